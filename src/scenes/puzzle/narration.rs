//! A try at a puzzle, in Percival's words.

use super::attempt::{Attempt, Phase};
use crate::{
    coach::Allowed,
    game::Look,
    rules::{Move, Outcome},
    scenes::parts::{caption::Caption, wording},
    ui::{
        element::Figure,
        theme::{Icon, RED_INK},
        view::place_keys,
    },
    words::say,
};

/// How many ways he has to praise a solution.
const PRAISES: usize = 5;

/// `look` is the solver's, and `owner` the name of whoever missed this win in a game. `variety`
/// picks the praise.
pub(super) fn caption(
    attempt: &Attempt,
    look: Look,
    owner: Option<String>,
    variety: usize,
) -> Caption {
    let task = |sentences| Caption {
        sign: Some(Figure::Mark(look)),
        ..Caption::new(say!("puzzle-task", count = attempt.moves_left), sentences)
    };
    match &attempt.phase {
        Phase::Solving => {
            let marker = look.marker.name();
            let opening = match (attempt.is_begun(), owner) {
                (false, Some(name)) => say!("puzzle-begin-own", name = name, marker = marker),
                (false, None) => say!("puzzle-begin", marker = marker),
                (true, _) if attempt.took_a_detour => say!("puzzle-slower"),
                (true, _) => say!("puzzle-good"),
            };
            let place = wording::where_to_play(attempt.game.position());
            let unseen = attempt.game.moves().last().map(|&last| {
                let (board, square) = place_keys(last);
                say!("puzzle-played", board = board, square = square)
            });
            Caption { unseen, ..task([opening].into_iter().chain(place).collect()) }
        }
        Phase::Advising(_) | Phase::Judging { .. } => task(vec![say!("puzzle-thinking")]),
        Phase::Advised(hint) => {
            let (board, square) = place_keys(hint.best);
            let unseen = Some(say!("puzzle-hint-spoken", board = board, square = square));
            Caption { unseen, ..task(vec![hint.sentence.clone()]) }
        }
        &Phase::Refuted { refutation, allowed } => Caption {
            ink: RED_INK,
            ..Caption::new(say!("puzzle-wrong"), vec![refutation_in_words(refutation, allowed)])
        },
        Phase::Solved => {
            let praise = say!("puzzle-praise", line = variety % PRAISES + 1);
            let sign = Some(Figure::Icon(Icon::Tick));
            Caption { sign, ..Caption::new(say!("puzzle-solved"), vec![praise]) }
        }
    }
}

fn refutation_in_words(refutation: Option<Move>, allowed: Allowed) -> String {
    let Some((board, square)) = refutation.map(place_keys) else {
        return match allowed {
            Allowed::End(Outcome::Won(_)) => say!("puzzle-ends-lost"),
            _ => say!("puzzle-ends-drawn"),
        };
    };
    match allowed {
        Allowed::Win(1) => say!("puzzle-answer-wins", board = board, square = square),
        Allowed::Win(moves) => {
            say!("puzzle-answer-wins-later", board = board, square = square, count = moves - 1)
        }
        Allowed::Draw => say!("puzzle-answer-draws", board = board, square = square),
        _ => say!("puzzle-answer-escapes", board = board, square = square),
    }
}
