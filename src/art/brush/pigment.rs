//! Mixing colours.

use crate::{
    art::ease::{lerp, span},
    ui::theme::Color,
};

pub(crate) const CLEAR: Color = Color::new(0.0, 0.0, 0.0, 0.0);
/// As a tint, it leaves a painting as it is.
pub(crate) const WHITE: Color = Color::new(1.0, 1.0, 1.0, 1.0);
/// Shadows at dusk are violet, never black.
pub(crate) const SHADOW: Color = hex(0x170f22);
/// The heart of the flame, and whatever catches it.
pub(crate) const GLEAM: Color = hex(0xfff6dc);

pub(crate) const fn hex(rgb: u32) -> Color {
    Color::from_hex(rgb)
}

pub(crate) trait Pigment {
    fn mix(self, other: Color, share: f32) -> Color;
    /// Brighter above 1, darker below.
    fn times(self, brightness: f32) -> Color;
    /// With that share of its opacity.
    fn thinned(self, opacity: f32) -> Color;
    /// As it looks under coloured light.
    fn under(self, light: Color) -> Color;
    /// Covering that share of something `behind` it, which may itself be translucent.
    fn over(self, behind: Color, cover: f32) -> Color;
}

impl Pigment for Color {
    #[inline]
    fn mix(self, other: Color, share: f32) -> Color {
        let channel = |from: f32, to: f32| lerp(from, to, share);
        let (r, g) = (channel(self.r, other.r), channel(self.g, other.g));
        Color::new(r, g, channel(self.b, other.b), channel(self.a, other.a))
    }

    #[inline]
    fn times(self, brightness: f32) -> Color {
        self.under(Color::new(brightness, brightness, brightness, 1.0))
    }

    #[inline]
    fn thinned(self, opacity: f32) -> Color {
        Color { a: self.a * opacity, ..self }
    }

    #[inline]
    fn under(self, light: Color) -> Color {
        Color::new(self.r * light.r, self.g * light.g, self.b * light.b, self.a)
    }

    #[inline]
    fn over(self, behind: Color, cover: f32) -> Color {
        let a = lerp(behind.a, self.a, cover);
        Color { a, ..behind.mix(self, self.a * cover / a.max(f32::EPSILON)) }
    }
}

/// The colour at `at` among `stops`, which are in ascending order.
#[inline]
pub(crate) fn ramp(stops: &[(f32, Color)], at: f32) -> Color {
    let next = stops.iter().position(|stop| stop.0 > at).unwrap_or(stops.len() - 1).max(1);
    let (from, to) = (stops[next - 1], stops[next]);
    from.1.mix(to.1, span(from.0, to.0, at))
}
