//! Checks on what the paintings look like, made on frames from the game's own renderer.

mod board;
mod contrast;
mod easel;
mod furniture;
mod porch;

use macroquad::math::{Vec3, vec3};

use crate::ui::theme::Color;

pub(super) fn linear(colour: Color) -> Vec3 {
    let channel = |v: f32| if v <= 0.04045 { v / 12.92 } else { ((v + 0.055) / 1.055).powf(2.4) };
    vec3(channel(colour.r), channel(colour.g), channel(colour.b))
}

fn luminance(colour: Color) -> f32 {
    linear(colour).dot(vec3(0.2126, 0.7152, 0.0722))
}

/// The WCAG contrast ratio, from 1 to 21.
pub(super) fn contrast(a: Color, b: Color) -> f32 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}
