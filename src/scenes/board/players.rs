//! Both players' name plates, with the current score.

use crate::{
    game::{Game, Seat},
    profile::Tally,
    scenes::{World, name_in, parts::wording},
    ui::{
        element::{Figure, Voice, Words},
        geometry::{Carve, Rect, Vec2, vec2},
        page::{Action, Page},
        text::Font,
        theme::{Icon, SOFT_INK, Surface},
    },
    words::say,
};

/// The width of the draws plate with its word, and with only its sign.
const DRAWS_WIDTH: f32 = 56.0;
const NARROW_DRAWS: f32 = 32.0;
const LINE: f32 = 19.0;
const SMALL: Font = Font::regular(14.0);

pub(super) fn add<A: Action>(page: &mut Page<A>, world: &World) {
    let (mut row, game) = (world.stage.players, world.game());
    let score = match game.is_by_message() {
        true => score_by_message(world, game),
        false => world.scores().current(&game.names(), game.opponent),
    };
    let word = say!("plate-draws");
    let has_word = row.w >= 260.0 && SMALL.width(&word) <= DRAWS_WIDTH - 6.0;
    let width = (row.w - if has_word { DRAWS_WIDTH } else { NARROW_DRAWS }) / 2.0 - 4.0;
    plate(page, row.cut_left(width, 4.0), game, Seat::One, score.won);
    plate(page, row.cut_right(width, 4.0), game, Seat::Two, score.lost);

    page.surface(row, Surface::Plate { lit: false });
    let mut inside = row.centred(vec2(row.w - 6.0, 2.0 * LINE));
    let spoken = Voice::Instead(say!("plate-draws-spoken", count = score.drawn));
    let above = inside.cut_top(LINE, 0.0);
    if has_word {
        page.words(above, Words::new(word, SMALL).centred().voiced(Voice::Silent));
    } else {
        page.figure(above.centred(Vec2::splat(LINE)), Figure::Icon(Icon::Draw));
    }
    let count = Words::new(score.drawn.to_string(), SMALL).centred().coloured(SOFT_INK);
    page.words(inside, count.voiced(spoken));
}

/// Games by message are not in the scores, so the two friends' kept games are counted.
fn score_by_message(world: &World, game: &Game) -> Tally {
    let names = game.names();
    let counts = |other: &&Game| other.is_by_message() && other.is_over() && other.names() == names;
    let mut score = Tally::default();
    for other in world.games().kept().filter(counts) {
        match other.winner() {
            Some(Seat::One) => score.won += 1,
            Some(Seat::Two) => score.lost += 1,
            None => score.drawn += 1,
        }
    }
    score
}

fn plate<A: Action>(page: &mut Page<A>, rect: Rect, game: &Game, seat: Seat, wins: u32) {
    let (look, name) = (game.player(seat).look, name_in(game, seat));
    page.surface(rect, Surface::Plate { lit: game.to_move().or(game.winner()) == Some(seat) });

    let won = say!("wins", count = wins);
    let level = game.terms().is_percival(seat).then(|| wording::opponent_in(game));
    let with_level =
        |tally: &str| level.as_ref().map_or(tally.to_owned(), |level| format!("{level} · {tally}"));
    let mut inside =
        rect.centred(vec2(rect.w - if rect.w < 100.0 { 10.0 } else { 18.0 }, 2.0 * LINE));
    let beside = (inside.w >= 120.0).then(|| inside.cut_left(30.0, 6.0));
    let mut first_line = inside.cut_top(LINE, 0.0);
    // On a narrow plate the mark makes way for Percival's level.
    let name_fits = Font::bold(SMALL.size).width(&name) <= first_line.w - LINE - 3.0;
    let line = if level.is_some() && name_fits { &mut first_line } else { &mut inside };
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
