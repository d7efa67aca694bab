use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Tile, Vectors, WEIGHT_BITS};
use crate::engine::net::forward::{Inputs, forward};
use crate::engine::net::weights::Head;
use crate::engine::score::Score;

/// Exists only on a processor with AVX2, which is what makes its methods safe.
#[derive(Clone, Copy)]
pub(crate) struct Native(());

impl Native {
    pub(crate) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[inline]
    pub(in crate::engine::net) fn forward(self, head: &Head, inputs: &Inputs) -> Score {
        #[target_feature(enable = "avx2")]
        fn with_avx2(vectors: Native, head: &Head, inputs: &Inputs) -> Score {
            forward(vectors, head, inputs)
        }
        unsafe { with_avx2(self, head, inputs) }
    }
}

impl Vectors for Native {
    type Sums = __m256i;

    #[inline(always)]
    fn multiply(self, left: [i16; 16], right: [i16; 16]) -> [i16; 16] {
        unsafe {
            let [left, right] = transmute::<[[i16; 16]; 2], [__m256i; 2]>([left, right]);
            transmute(_mm256_mulhrs_epi16(left, right))
        }
    }

    #[inline(always)]
    fn sums(self, start: [i32; 8]) -> __m256i {
        unsafe { transmute(start) }
    }

    #[inline(always)]
    fn add_products(self, sums: __m256i, pair: [i16; 2], tile: &Tile) -> __m256i {
        unsafe {
            let pair = _mm256_set1_epi32(transmute::<[i16; 2], i32>(pair));
            _mm256_add_epi32(sums, _mm256_madd_epi16(pair, transmute::<Tile, __m256i>(*tile)))
        }
    }

    #[inline(always)]
    fn activate(self, sums: __m256i) -> [i16; 8] {
        unsafe {
            let scaled = _mm256_srai_epi32::<WEIGHT_BITS>(sums);
            let [low, high] = transmute::<__m256i, [__m128i; 2]>(scaled);
            transmute(_mm_max_epi16(_mm_packs_epi32(low, high), _mm_setzero_si128()))
        }
    }
}
