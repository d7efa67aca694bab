use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Tile, Vectors, WEIGHT_BITS};
use crate::engine::net::forward::{Inputs, forward};
use crate::engine::net::weights::Head;
use crate::engine::score::Score;

/// Exists only in a build for processors with NEON, which is what makes its methods safe.
#[derive(Clone, Copy)]
pub(crate) struct Native(());

impl Native {
    pub(crate) fn detect() -> Option<Self> {
        cfg!(all(target_feature = "neon", target_endian = "little")).then_some(Self(()))
    }

    #[inline]
    pub(in crate::engine::net) fn forward(self, head: &Head, inputs: &Inputs) -> Score {
        forward(self, head, inputs)
    }
}

impl Vectors for Native {
    /// Each output keeps a total for either input of the pairs, and the two meet only at the end.
    type Sums = [int32x4_t; 4];

    #[inline(always)]
    fn multiply(self, left: [i16; 16], right: [i16; 16]) -> [i16; 16] {
        unsafe {
            let [a, b, c, d] = transmute::<[[i16; 16]; 2], [int16x8_t; 4]>([left, right]);
            transmute([vqrdmulhq_s16(a, c), vqrdmulhq_s16(b, d)])
        }
    }

    #[inline(always)]
    fn sums(self, start: [i32; 8]) -> Self::Sums {
        unsafe { transmute(start.map(|sum| [sum, 0])) }
    }

    #[inline(always)]
    fn add_products(self, [a, b, c, d]: Self::Sums, pair: [i16; 2], tile: &Tile) -> Self::Sums {
        unsafe {
            let pairs = vreinterpretq_s16_s32(vdupq_n_s32(transmute::<[i16; 2], i32>(pair)));
            let [low, high] = transmute::<Tile, [int16x8_t; 2]>(*tile);
            [
                vmlal_s16(a, vget_low_s16(low), vget_low_s16(pairs)),
                vmlal_high_s16(b, low, pairs),
                vmlal_s16(c, vget_low_s16(high), vget_low_s16(pairs)),
                vmlal_high_s16(d, high, pairs),
            ]
        }
    }

    #[inline(always)]
    fn activate(self, [a, b, c, d]: Self::Sums) -> [i16; 8] {
        unsafe {
            let low = vqshrn_n_s32::<WEIGHT_BITS>(vpaddq_s32(a, b));
            let both = vqshrn_high_n_s32::<WEIGHT_BITS>(low, vpaddq_s32(c, d));
            transmute(vmaxq_s16(both, vdupq_n_s16(0)))
        }
    }
}
