//! Premultiplied pixels, worked on four channels at a time in one integer.

use crate::ui::theme::Color;

const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

/// Each channel has sixteen bits to itself, so multiplying by up to 256 cannot spill.
#[derive(Clone, Copy)]
pub(super) struct Pixel(u64);

impl Pixel {
    #[inline]
    pub(super) fn of(colour: Color) -> Self {
        // Adding 2^23 rounds a float and leaves it in the lowest bits, faster than a cast.
        const ROUNDER: f32 = 8_388_608.0;
        let opacity = colour.a.clamp(0.0, 1.0) * 255.0;
        let byte = |value: f32| (value.clamp(0.0, 1.0) * opacity + ROUNDER).to_bits() as u8;
        Self::read([byte(colour.r), byte(colour.g), byte(colour.b), byte(1.0)])
    }

    #[inline]
    pub(super) fn read(bytes: [u8; 4]) -> Self {
        let packed = u64::from(u32::from_le_bytes(bytes));
        Self((packed | packed << 24) & LOW_BYTES)
    }

    #[inline]
    pub(super) fn bytes(self) -> [u8; 4] {
        ((self.0 | self.0 >> 24) as u32).to_le_bytes()
    }

    /// `share` runs from 0 for this pixel to 256 for the other.
    #[inline]
    pub(super) fn mix(self, other: Self, share: u64) -> Self {
        Self(((self.0 * (256 - share) + other.0 * share) >> 8) & LOW_BYTES)
    }

    /// Lays this over the pixel `under` it, covering `cover` 255ths of that.
    #[inline]
    pub(super) fn lay(self, under: &mut [u8; 4], cover: u8) {
        if cover == u8::MAX && self.0 >> 48 == 255 {
            *under = self.bytes();
            return;
        }
        let laid = Self(0).mix(self, u64::from(cover) + u64::from(cover >> 7));
        let beneath = Self::read(*under).mix(Self(0), laid.0 >> 48);
        *under = Self(laid.0 + beneath.0).bytes();
    }
}
