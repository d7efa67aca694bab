use super::{contrast, easel};
use crate::{
    art::furniture,
    ui::{
        canvas::Canvas,
        geometry::{Carve, Rect},
        theme::{ButtonState, ButtonStyle, Color, INK, RED_INK, SOFT_INK, Surface},
    },
};

const PIECE: Rect = Rect { x: 20.0, y: 20.0, w: 120.0, h: 44.0 };

/// The least contrast of `ink` with any painted pixel that words could lie on.
fn least_contrast(ink: Color, words: Rect, draw: impl FnOnce(&mut Canvas)) -> f32 {
    let mut canvas = easel::canvas(160.0, 84.0);
    draw(&mut canvas);
    easel::render(&canvas, words).into_iter().map(|pixel| contrast(ink, pixel)).fold(21.0, f32::min)
}

#[test]
fn every_ink_can_be_read_on_every_paper() {
    let plates = [true, false].map(|lit| Surface::Plate { lit });
    for surface in
        [Surface::Card, Surface::Slip, Surface::Speech { overhead: true }].into_iter().chain(plates)
    {
        for ink in [INK, SOFT_INK, RED_INK] {
            let draw = |canvas: &mut Canvas| furniture::surface(canvas, PIECE, surface);
            let least = least_contrast(ink, PIECE.inset(7.0), draw);
            assert!(least >= 4.5, "{ink:?} has a contrast of {least} on {surface:?}");
        }
    }
}

#[test]
fn every_button_can_be_read_in_every_state() {
    use ButtonStyle::{Choice, Field, Plain, Primary, Tool};
    let rest = ButtonState::default();
    for style in [Primary, Plain, Choice { chosen: true }, Choice { chosen: false }, Tool, Field] {
        for state in [
            rest,
            ButtonState { hovered: true, focused: true, ..rest },
            ButtonState { hovered: true, pressed: true, ..rest },
            ButtonState { disabled: true, ..rest },
        ] {
            let words =
                if style == Tool { PIECE.centred([22.0; 2].into()) } else { PIECE.inset(8.0) };
            let draw = |canvas: &mut Canvas| furniture::button(canvas, PIECE, style, state);
            let least = least_contrast(style.ink(state), words, draw);
            assert!(least >= 4.5, "{style:?} has a contrast of {least} when {state:?}");
        }
    }
}
