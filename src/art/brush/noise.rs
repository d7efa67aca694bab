//! Irregularity that comes out the same every time.

use crate::art::ease::lerp;

/// A number from 0 to 1 that depends only on the two given.
#[inline]
pub(crate) fn chance(a: i32, b: i32) -> f32 {
    let mixed = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_add(0x632b_e5ab).wrapping_mul(0x2c1b_3c6d);
    (mixed >> 8) as i32 as f32 / (1 << 24) as f32
}

/// The whole number at or below `value`, and what is left over. Far quicker than `floor`.
#[inline]
pub(crate) fn split(value: f32) -> (i32, f32) {
    let whole = value as i32 - i32::from(value < 0.0);
    (whole, value - whole as f32)
}

/// Wanders smoothly between -1 and 1, turning about once a unit. Each `seed` wanders its own way.
#[inline]
pub(crate) fn waver(along: f32, seed: i32) -> f32 {
    let (cell, t) = split(along);
    let (here, next) = (chance(cell, seed), chance(cell.wrapping_add(1), seed));
    lerp(here, next, t * t * (3.0 - 2.0 * t)) * 2.0 - 1.0
}

/// Smooth blotches between -1 and 1, about a unit across.
#[inline]
pub(crate) fn mottle(x: f32, y: f32) -> f32 {
    let (row, t) = split(y);
    lerp(waver(x, row), waver(x, row.wrapping_add(1)), t * t * (3.0 - 2.0 * t))
}

/// A run of repeatable throws, for scattering things by hand.
pub(crate) struct Scatter {
    seed: i32,
    throws: i32,
}

impl Scatter {
    pub(crate) fn new(seed: i32) -> Self {
        Self { seed, throws: 0 }
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        self.throws += 1;
        let first = chance(self.throws, self.seed);
        lerp(low, high, chance((first * 1e6) as i32, self.throws))
    }
}
