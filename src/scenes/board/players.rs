//! Both players' name plates, with the current score.

use crate::{
    game::{Opponent, Seat},
    scenes::{
        World,
        parts::{choices, wording::count},
    },
    ui::{
        button::Button,
        element::{Figure, Voice, Words},
        geometry::{Carve, Rect, Vec2, vec2},
        page::{Action, Page},
        text::Font,
        theme::{SOFT_INK, Surface},
    },
};

const DRAWS_WIDTH: f32 = 56.0;
const LINE: f32 = 19.0;
const SMALL: Font = Font::regular(14.0);

/// Pressing the draws between the plates is the way to `reset` the score.
pub(super) fn add<A: Action>(page: &mut Page<A>, world: &World, reset: A) {
    let mut row = world.stage.players;
    let score =
        world.profile.scores().current(&world.settings().names(), world.game().terms().opponent);
    let width = (row.w - DRAWS_WIDTH) / 2.0 - 4.0;
    plate(page, row.cut_left(width, 4.0), world, Seat::One, score.won);
    plate(page, row.cut_right(width, 4.0), world, Seat::Two, score.lost);
    let label = format!("Draws {}. Reset the score", score.drawn);
    page.button(row, Button::new(label).caption(format!("Draws\n{}", score.drawn)), reset);
}

fn plate<A: Action>(page: &mut Page<A>, rect: Rect, world: &World, seat: Seat, wins: u32) {
    let (game, look, name) = (world.game(), world.settings().look(seat), world.name(seat));
    page.surface(rect, Surface::Plate { lit: game.to_move().or(game.winner()) == Some(seat) });

    let mut inside = rect.centred(vec2(rect.w - 18.0, 2.0 * LINE));
    let roomy = inside.w >= 104.0;
    let beside = roomy.then(|| inside.cut_left(30.0, 6.0));
    let first_line = inside.cut_top(LINE, 0.0);
    let mark = beside.unwrap_or_else(|| inside.cut_left(LINE, 3.0));
    page.figure(mark.centred(Vec2::splat(mark.w)), Figure::Mark(look));

    let won = count(wins, "win");
    let with_level = match game.terms().opponent {
        Opponent::Percival(level) if seat == Seat::Two => {
            format!("{} · {won}", choices::level_name(level))
        }
        _ => won.clone(),
    };
    let spoken = Voice::Instead(format!("{name}, playing {}: {with_level}", look.marker.name()));
    let shown = [with_level, won].into_iter().find(|text| SMALL.width(text) <= inside.w);
    page.words(first_line, Words::new(name, Font::bold(15.0)).voiced(spoken));
    let tally = Words::new(shown.unwrap_or_else(|| wins.to_string()), SMALL);
    page.words(inside, tally.coloured(SOFT_INK).voiced(Voice::Silent));
}
