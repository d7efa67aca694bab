//! The game in words, for the status slip and for screen readers.

use crate::{
    game::{Opponent, Seat},
    profile::{Contest, HighScore, Ranking},
    rules::{Move, Side},
    scenes::{World, parts::wording},
    ui::{element::Words, text::Font, view::square_name},
};

const STATUS: Font = Font::regular(17.0);
/// The share of the status slip's width that a name may take.
const NAME_SHARE: f32 = 0.6;

pub(super) fn status(world: &World, honour: Option<HighScore>) -> Words {
    let short_name =
        |seat: Seat| STATUS.ellipsize(&world.name(seat), world.stage.status.w * NAME_SHARE);
    match world.table.hint() {
        Some(hint) => Words::new(&hint.sentence, Font::italic(16.0)),
        None if world.table.is_advising() => Words::new("Percival is looking for a hint…", STATUS),
        None => {
            let font = if world.game().to_move().is_some() { STATUS } else { Font::bold(20.0) };
            Words::new(sentences(world, honour, short_name).join("\n"), font)
        }
    }
}

/// Whose turn it is and where they must play, or how the game ended.
pub(super) fn situation(world: &World, honour: Option<HighScore>) -> String {
    sentences(world, honour, |seat| world.name(seat)).join(" ")
}

fn sentences(
    world: &World,
    honour: Option<HighScore>,
    name: impl Fn(Seat) -> String,
) -> Vec<String> {
    let game = world.game();
    let alone = game.terms().opponent != Opponent::Friend;
    let headline = match (game.to_move(), game.winner()) {
        _ if game.awaits_percival() => "Percival is thinking…".to_owned(),
        (Some(_), _) if game.standing.practice_from.is_some() => "Practice: your turn.".to_owned(),
        (Some(_), _) if alone => "Your turn.".to_owned(),
        (Some(seat), _) => format!("{}’s turn.", name(seat)),
        (None, Some(Seat::One)) if alone => "You win!".to_owned(),
        (None, Some(seat)) => format!("{} wins{}", name(seat), if alone { '.' } else { '!' }),
        (None, None) => "It is a draw.".to_owned(),
    };
    let detail = match game.to_move() {
        Some(_) => wording::where_to_play(game.position()).filter(|_| !game.awaits_percival()),
        None => honour.map(|honour| high_score(world, honour)).or_else(|| board_count(world)),
    };
    [headline].into_iter().chain(detail).collect()
}

fn high_score(world: &World, HighScore { ranking, figure }: HighScore) -> String {
    let unbeaten = Contest::of(world.game().terms()).counts_unbeaten();
    match ranking {
        Ranking::QuickestWin => format!("High score: {}!", wording::count(figure, "move")),
        Ranking::Streak if unbeaten => format!("High score: {figure} unbeaten!"),
        Ranking::Streak => format!("High score: {figure} in a row!"),
    }
}

/// Explains a win that has no line to show for it.
fn board_count(world: &World) -> Option<String> {
    let position = world.game().position();
    let [x, o] = [Side::X, Side::O].map(|side| position.claimed(side).len());
    let by_count = world.game().winner().is_some() && position.winning_line().is_none();
    by_count.then(|| format!("{} to {}.", wording::count(x.max(o), "board"), x.min(o)))
}

pub(super) fn spoken_move(world: &World, mover: Seat, played: Move, won_a_board: bool) -> String {
    let is_you = world.game().terms().is_percival(mover.other());
    let who = if is_you { "You".to_owned() } else { world.name(mover) };
    let place = if played.board().is_some() {
        square_name(played)
    } else {
        played.square().name().to_owned()
    };
    format!("{who} played {place}{}.", if won_a_board { ", and won that board" } else { "" })
}

pub(super) fn spoken_hint(world: &World) -> String {
    let spoken = world
        .table
        .hint()
        .map(|hint| format!("Hint: {}. {}", square_name(hint.best), hint.sentence));
    spoken.unwrap_or_default()
}
