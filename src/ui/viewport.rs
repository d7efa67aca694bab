use super::geometry::{Rect, Vec2};

/// The smallest window that the layouts are made for, short side first.
const SMALLEST: Vec2 = Vec2::new(320.0, 480.0);
/// The largest window that is laid out one to one; larger ones are magnified.
const ROOMIEST: Vec2 = Vec2::new(640.0, 900.0);

/// The window, in layout units.
///
/// A unit is a logical pixel on phones and small windows, and more than one on large screens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub(crate) size: Vec2,
    /// The part that no notch or system bar covers.
    pub(crate) safe: Rect,
    /// Physical pixels to a layout unit.
    pub(crate) scale: f32,
    /// How much larger than usual words should be where they have room, from 1 to 2.
    pub(crate) text_scale: f32,
}

impl Viewport {
    /// A window of `physical` pixels, `pixel_ratio` of them to a logical pixel.
    pub(crate) fn new(physical: Vec2, pixel_ratio: f32) -> Self {
        Self::with_safe_area(physical, pixel_ratio, Rect::new(0.0, 0.0, physical.x, physical.y))
    }

    /// As [`Viewport::new`], with controls kept inside `safe`, given in physical pixels.
    pub(crate) fn with_safe_area(physical: Vec2, pixel_ratio: f32, safe: Rect) -> Self {
        let usable = safe.size().max(Vec2::ONE);
        let sides = Vec2::new(usable.min_element(), usable.max_element());
        let scale =
            pixel_ratio.clamp((sides / ROOMIEST).min_element(), (sides / SMALLEST).min_element());
        let (corner, usable) = (safe.point() / scale, usable / scale);
        let safe = Rect::new(corner.x, corner.y, usable.x, usable.y);
        Self { size: physical.max(Vec2::ONE) / scale, safe, scale, text_scale: 1.0 }
    }

    /// How far it could be magnified before it had less room than the layouts are made for.
    pub(super) fn slack(self) -> f32 {
        let usable = self.safe.size();
        (Vec2::new(usable.min_element(), usable.max_element()) / SMALLEST).min_element()
    }

    /// A point given in physical pixels, in layout units.
    pub(crate) fn to_layout(self, physical: Vec2) -> Vec2 {
        physical / self.scale
    }

    pub(crate) fn bounds(self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }
}
