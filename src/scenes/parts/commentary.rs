//! The game on the board in words, for the status slip and for screen readers.

use super::wording;
use crate::{
    game::{Game, Seat},
    profile::{Contest, HighScore, Ranking},
    rules::{Move, Side},
    scenes::{Ending, World, name_in},
    ui::{element::Words, text::Font},
    words::say,
};

pub(crate) const STATUS: Font = Font::regular(17.0);
/// The share of the status slip's width that a name may take.
const NAME_SHARE: f32 = 0.6;

pub(crate) fn status(world: &World) -> Words {
    let game = world.game();
    let short_name =
        |seat: Seat| STATUS.ellipsize(&name_in(game, seat), world.stage.status.w * NAME_SHARE);
    let font = if game.is_over() { Font::bold(20.0) } else { STATUS };
    Words::new(sentences(world, short_name).join("\n"), font)
}

/// Whose turn it is and where they must play, or how the game ended.
pub(crate) fn situation(world: &World) -> String {
    sentences(world, |seat| name_in(world.game(), seat)).join(" ")
}

fn sentences(world: &World, name: impl Fn(Seat) -> String) -> Vec<String> {
    let game = world.game();
    let headline = match game.to_move() {
        _ if game.awaits_percival() => say!("status-thinking"),
        Some(_) if game.practice.is_some() => say!("status-practice-turn"),
        Some(_) if game.has_unsent_move() => say!("status-send"),
        Some(seat) if game.awaits_reply() => say!("status-waiting", name = name(seat)),
        Some(_) if game.opponent.is_percival() || game.is_by_message() => say!("status-your-turn"),
        Some(seat) => say!("status-turn", name = name(seat)),
        None => match game.winner() {
            Some(Seat::One) if game.opponent.is_percival() => say!("status-you-win"),
            Some(Seat::Two) if game.opponent.is_percival() => say!("status-percival-wins"),
            Some(seat) => say!("status-wins", name = name(seat)),
            None => say!("status-draw"),
        },
    };
    let detail = match game.to_move() {
        Some(_) if game.awaits_reply() => None,
        None if game.has_unsent_move() => Some(say!("status-send")),
        Some(_) => wording::where_to_play(game.position()).filter(|_| !game.awaits_percival()),
        None if game.practice.is_some() => Some(say!("status-was-practice")),
        None => world.ending.and_then(|ending| reward(game, ending)).or_else(|| board_count(game)),
    };
    [headline].into_iter().chain(detail).collect()
}

fn reward(game: &Game, ending: Ending) -> Option<String> {
    let unbeaten = Contest::of(game.terms()).counts_unbeaten();
    Some(match (ending.climb, ending.high_score) {
        (Some((from, to)), _) if to > from => say!("status-rung-up", rung = to.number()),
        (Some((_, to)), _) => say!("status-rung-down", rung = to.number()),
        (None, high_score) => match high_score? {
            HighScore { ranking: Ranking::QuickestWin, figure } => {
                say!("high-score-moves", count = figure)
            }
            HighScore { figure, .. } if unbeaten => say!("high-score-unbeaten", count = figure),
            HighScore { figure, .. } => say!("high-score-streak", count = figure),
        },
    })
}

/// Explains a win that has no line to show for it.
fn board_count(game: &Game) -> Option<String> {
    let position = game.position();
    let [x, o] = [Side::X, Side::O].map(|side| position.claimed(side).len());
    let by_count = game.winner().is_some() && position.winning_line().is_none();
    by_count.then(|| say!("status-board-count", count = x.max(o), other = x.min(o)))
}

pub(crate) fn spoken_move(game: &Game, mover: Seat, played: Move, won_a_board: bool) -> String {
    let who = if game.terms().is_percival(mover.other()) { "you" } else { "other" };
    let (name, square) = (name_in(game, mover), played.square().key());
    match played.board().map(|board| board.key()) {
        None => say!("played-classic", who = who, name = name, square = square),
        Some(board) if won_a_board => {
            say!("played-and-won", who = who, name = name, board = board, square = square)
        }
        Some(board) => {
            say!("played-ultimate", who = who, name = name, board = board, square = square)
        }
    }
}

pub(crate) fn spoken_hint(best: Move) -> String {
    match best.board() {
        Some(board) => say!("hint-at-ultimate", board = board.key(), square = best.square().key()),
        None => say!("hint-at-classic", square = best.square().key()),
    }
}
