//! Points and rectangles in layout units, and ways to divide them.

pub(crate) use macroquad::math::{Rect, Vec2, vec2};

/// Layout by cutting strips off a rectangle.
pub(crate) trait Carve: Sized {
    /// Shrunk by `margin` on every side; a negative margin grows it.
    fn inset(self, margin: f32) -> Self;
    /// A rectangle of `size` with the same centre.
    fn centred(self, size: Vec2) -> Self;
    /// Removes a strip and the `gap` beside it, and returns the strip.
    fn cut_top(&mut self, height: f32, gap: f32) -> Self;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Self;
    fn cut_left(&mut self, width: f32, gap: f32) -> Self;
    fn cut_right(&mut self, width: f32, gap: f32) -> Self;
    /// Equal parts, side by side.
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self>;
    /// Equal parts, one below another.
    fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Self>;
}

impl Carve for Rect {
    fn inset(self, margin: f32) -> Self {
        self.centred(self.size() - 2.0 * margin)
    }

    fn centred(self, size: Vec2) -> Self {
        let corner = self.center() - size / 2.0;
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { h: height, ..*self };
        self.y += height + gap;
        self.h -= height + gap;
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { y: self.bottom() - height, h: height, ..*self };
        self.h -= height + gap;
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { w: width, ..*self };
        self.x += width + gap;
        self.w -= width + gap;
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { x: self.right() - width, w: width, ..*self };
        self.w -= width + gap;
        strip
    }

    fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let width = (self.w + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_left(width, gap))
    }

    fn rows(mut self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let height = (self.h + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_top(height, gap))
    }
}
