//! The players' paints.

use crate::{
    art::brush::pigment::{Pigment, hex},
    profile::Colour,
    ui::theme::Color,
};

/// They differ in lightness as well as in hue, which is what keeps them apart for every eye.
pub(crate) fn colour(colour: Colour) -> Color {
    hex(match colour {
        Colour::Red => 0xb32216,
        Colour::Blue => 0x1c4ca8,
        Colour::Cream => 0xfffce7,
        Colour::Black => 0x1e1b20,
        Colour::Green => 0x229a66,
        Colour::Yellow => 0xf7c61a,
        Colour::Sky => 0x77d9ff,
        Colour::Pink => 0xe268be,
    })
}

/// The dark line round a mark, which lets pale paints show on oak and on paper.
pub(super) fn keyline(paint: Colour) -> Color {
    colour(paint).times(0.3).mix(hex(0x24130c), 0.5)
}
