//! Both players' name plates, with the current score.

use crate::{
    game::{Game, Seat},
    scenes::{World, name_in, parts::wording},
    ui::{
        element::{Figure, Voice, Words},
        geometry::{Carve, Rect, Vec2, vec2},
        page::{Action, Page},
        text::Font,
        theme::{SOFT_INK, Surface},
    },
    words::say,
};

const DRAWS_WIDTH: f32 = 56.0;
const LINE: f32 = 19.0;
const SMALL: Font = Font::regular(14.0);

pub(super) fn add<A: Action>(page: &mut Page<A>, world: &World) {
    let (mut row, game) = (world.stage.players, world.game());
    let score = world.scores().current(&game.names(), game.opponent);
    let width = (row.w - DRAWS_WIDTH) / 2.0 - 4.0;
    plate(page, row.cut_left(width, 4.0), game, Seat::One, score.won);
    plate(page, row.cut_right(width, 4.0), game, Seat::Two, score.lost);

    page.surface(row, Surface::Plate { lit: false });
    let mut inside = row.centred(vec2(row.w - 6.0, 2.0 * LINE));
    let spoken = Voice::Instead(say!("plate-draws-spoken", count = score.drawn));
    page.words(
        inside.cut_top(LINE, 0.0),
        Words::new(say!("plate-draws"), SMALL).centred().voiced(spoken),
    );
    let count = Words::new(score.drawn.to_string(), SMALL).centred().coloured(SOFT_INK);
    page.words(inside, count.voiced(Voice::Silent));
}

fn plate<A: Action>(page: &mut Page<A>, rect: Rect, game: &Game, seat: Seat, wins: u32) {
    let (look, name) = (game.player(seat).look, name_in(game, seat));
    page.surface(rect, Surface::Plate { lit: game.to_move().or(game.winner()) == Some(seat) });

    let won = say!("wins", count = wins);
    let level = game.terms().is_percival(seat).then(|| wording::opponent_in(game));
    let with_level =
        |tally: &str| level.as_ref().map_or(tally.to_owned(), |level| format!("{level} · {tally}"));
    let mut inside = rect.centred(vec2(rect.w - 18.0, 2.0 * LINE));
    let beside = (inside.w >= 104.0).then(|| inside.cut_left(30.0, 6.0));
    let mut first_line = inside.cut_top(LINE, 0.0);
    // On a narrow plate the mark makes way for Percival's level.
    let line = if level.is_some() { &mut first_line } else { &mut inside };
    let mark = beside.unwrap_or_else(|| line.cut_left(LINE, 3.0));
    page.figure(mark.centred(Vec2::splat(mark.w)), Figure::Mark(look));

    let spoken =
        say!("plate-spoken", name = &name, marker = look.marker.name(), score = with_level(&won));
    page.words(first_line, Words::new(name, Font::bold(15.0)).voiced(Voice::Instead(spoken)));
    let figure = wins.to_string();
    let shown = [with_level(&won), with_level(&figure)].into_iter().chain(level.clone());
    let tally = shown.into_iter().find(|text| SMALL.width(text) <= inside.w).unwrap_or(figure);
    page.words(inside, Words::new(tally, SMALL).coloured(SOFT_INK).voiced(Voice::Silent));
}
