//! The analysis board's figures: a chip on each legal square, dark for the best move.

use crate::{
    art::{
        brush::pigment::{GLEAM, Pigment},
        icons,
    },
    ui::{
        board_view::{BoardView, Prospect},
        canvas::Canvas,
        element::SMALLEST_TEXT,
        geometry::{Carve, Rect, Vec2, vec2},
        grid::Grid,
        text::Font,
        theme::{Color, INK, Icon, NIGHT, SOFT_INK},
    },
};

const LARGEST_CHIP: f32 = 58.0;

pub(super) fn draw(canvas: &mut Canvas, grid: Grid, view: &BoardView) {
    for &(at, prospect) in &view.prospects {
        let square = grid.square(at);
        let chip = square.centred(Vec2::splat((square.w * 0.8).min(LARGEST_CHIP)));
        let is_best = view.best == Some(at);
        let (ground, ink) = if is_best { (NIGHT, GLEAM) } else { (GLEAM, INK) };
        let (radius, rim) = (chip.w * 0.2, if is_best { GLEAM } else { SOFT_INK.thinned(0.6) });
        canvas.rounded(chip.inset(if is_best { -2.0 } else { -0.8 }), radius + 1.0, rim);
        canvas.rounded(chip, radius, ground);
        let icon = match prospect {
            Prospect::Chance(chance) => {
                percentage(canvas, chip, chance, ink);
                continue;
            }
            Prospect::Win => Icon::Win,
            Prospect::Draw => Icon::Draw,
            Prospect::Loss => Icon::Loss,
        };
        icons::draw(canvas, chip.inset(chip.w * 0.12), icon, ink);
    }
}

/// A number over a gauge. It stops short of 0 and 100, which would pass for proofs.
fn percentage(canvas: &mut Canvas, chip: Rect, chance: f32, ink: Color) {
    let number = Prospect::percent(chance).to_string();
    let font = Font::bold((chip.w * 0.52).round().max(SMALLEST_TEXT));
    let start = chip.center() - vec2(font.width(&number) / 2.0, chip.h * 0.09);
    canvas.text(&number, font, start, ink);
    let gauge = chip.inset(chip.w * 0.12).cut_bottom(chip.h * 0.09, 0.0);
    canvas.rounded(gauge, 0.0, ink.thinned(0.22));
    canvas.rounded(Rect { w: gauge.w * chance.clamp(0.0, 1.0), ..gauge }, 0.0, ink);
}
