//! The operations that compilers do not vectorise well on their own, for each kind of
//! processor. [`Scalar`] defines them, and the others give exactly its results.
//!
//! The `unsafe` here is of two kinds: reading an array of integers as a vector of the same size,
//! which is always sound, and using instructions that the processor is known to have.

#[cfg_attr(target_arch = "x86_64", path = "avx2.rs")]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd128.rs")]
mod native;

use super::weights::{SECOND, Tile, WEIGHT_ONE};
pub(super) use native::Native;

const WEIGHT_BITS: i32 = WEIGHT_ONE.ilog2() as i32;

pub(super) trait Vectors: Copy {
    /// Eight running totals.
    type Sums: Copy;

    /// Rounded products less their low fifteen bits. No input is negative.
    fn multiply(self, left: [i16; 16], right: [i16; 16]) -> [i16; 16];
    fn sums(self, start: [i32; 8]) -> Self::Sums;
    /// Adds what a pair of inputs, neither negative, gives to each of eight outputs.
    fn add_products(self, sums: Self::Sums, pair: [i16; 2], tile: &Tile) -> Self::Sums;
    /// Takes the weights' scale out of the totals, and keeps them from zero to `i16::MAX`.
    fn activate(self, sums: Self::Sums) -> [i16; 8];

    /// The sum of the products. Only wasm needs a version of its own.
    #[inline(always)]
    fn dot(self, signals: &[i16; SECOND], weights: &[i16; SECOND]) -> i32 {
        let products = signals.iter().zip(weights).map(|(&a, &b)| i32::from(a) * i32::from(b));
        products.fold(0, i32::wrapping_add)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Vectors for Scalar {
    type Sums = [i32; 8];

    #[inline(always)]
    fn multiply(self, left: [i16; 16], right: [i16; 16]) -> [i16; 16] {
        std::array::from_fn(|at| {
            ((i32::from(left[at]) * i32::from(right[at]) + (1 << 14)) >> 15) as i16
        })
    }

    #[inline(always)]
    fn sums(self, start: [i32; 8]) -> [i32; 8] {
        start
    }

    #[inline(always)]
    fn add_products(self, sums: [i32; 8], pair: [i16; 2], tile: &Tile) -> [i32; 8] {
        let product =
            |at: usize, input: usize| i32::from(pair[input]) * i32::from(tile.0[at][input]);
        std::array::from_fn(|at| sums[at].wrapping_add(product(at, 0) + product(at, 1)))
    }

    #[inline(always)]
    fn activate(self, sums: [i32; 8]) -> [i16; 8] {
        sums.map(|sum| (sum >> WEIGHT_BITS).clamp(0, i16::MAX.into()) as i16)
    }
}
