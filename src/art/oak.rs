//! Oak: the timber of the board, the shelf and the porch.

use super::{
    brush::{
        noise::{chance, mottle, split, waver},
        pigment::{Pigment, hex},
    },
    ease::{smooth, span},
};
use crate::ui::{
    geometry::{Vec2, vec2},
    theme::Color,
};

/// Growth rings to a unit, a unit being about the width of the board.
const RINGS: f32 = 52.0;
const KNOT_RADIUS: f32 = 0.017;

/// A finish: the colours of the pale wood and of the grain in it.
#[derive(Clone, Copy)]
pub(super) struct Oak {
    pub(super) pale: Color,
    pub(super) dark: Color,
}

impl Oak {
    /// Oiled, for the playing surface.
    pub(super) const HONEY: Self = Self { pale: hex(0xe0b273), dark: hex(0xa06a35) };
    /// Stained, for frames and ledges.
    pub(super) const FUMED: Self = Self { pale: hex(0x9c6535), dark: hex(0x4f2c14) };

    /// The colour at a point of a plank whose grain runs along y. Detail finer than `pixel` is
    /// left out, so that small paintings do not sparkle.
    pub(super) fn plank(self, point: Vec2, knots: &[Vec2], pixel: f32) -> Color {
        let (mut across, mut stain) = (point.x, 0.0);
        for &knot in knots {
            let from_knot = (point - knot) * vec2(1.0, 0.5) / KNOT_RADIUS;
            let squared = from_knot.length_squared();
            // The grain parts round a knot like water round a stone.
            across -= KNOT_RADIUS * 1.5 * from_knot.x / (1.0 + squared * 0.5);
            if squared < 4.0 {
                let distance = squared.sqrt();
                stain += smooth(1.7, 0.2, distance) * (0.5 + 0.2 * waver(distance * 7.0, 3));
            }
        }
        let drift = mottle(across * 4.0, point.y * 1.7);
        across += 0.022 * drift + 0.0022 * mottle(across * 21.0, point.y * 13.0);

        // The saw cuts the tree's rings at a slant, which draws arches down the plank.
        let from_pith = vec2(across - 0.43, 0.05 + 0.085 * point.y.abs()).length();
        let (ring, through) = split(from_pith * RINGS + 1.1 * waver(from_pith * 17.0, 5));
        let late_wood = through * through * smooth(1.0, 0.84, through);
        let line = late_wood * (0.35 + 0.65 * chance(ring, 1)) * span(0.02, 0.005, pixel);

        let fibre = mottle(across * 330.0, point.y * 16.0) * span(0.007, 0.002, pixel);
        let pore = smooth(0.35, 0.9, fibre) * (0.1 + 0.5 * late_wood);
        let ray = smooth(0.7, 0.95, mottle(across * 120.0 + point.y * 25.0, point.y * 42.0));
        let tone = 0.2 + 0.1 * drift + 0.07 * waver(across * 27.0, 9) + 0.05 * fibre;
        self.pale.mix(self.dark, tone + 0.6 * line + pore + stain - 0.16 * ray)
    }
}
