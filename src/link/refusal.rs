//! Why a text was refused, in the player's words.

use super::Fault;
use crate::{
    rules::{
        IllegalMove, ReadError,
        text::PasteError::{self, *},
    },
    words::say,
};

pub(super) fn sentence(fault: &Fault) -> String {
    match fault {
        Fault::Empty => say!("paste-empty"),
        Fault::TooLong => say!("paste-too-long"),
        Fault::Damaged => say!("link-damaged"),
        Fault::Newer => say!("link-newer"),
        Fault::Text(error) => of_paste(error),
    }
}

fn of_paste(error: &PasteError) -> String {
    match error {
        Read(error) => of_moves(error),
        NoGame => say!("paste-no-game"),
        TwoGames => say!("paste-two-games"),
        Position => say!("paste-position"),
        NeedsRules => say!("paste-needs-rules"),
        MaybeAMove(text) => say!("paste-maybe-a-move", text = text),
        WrongResult => say!("paste-wrong-result"),
    }
}

fn of_moves(error: &ReadError) -> String {
    match error {
        ReadError::Rules(unknown) => say!("paste-unknown-rules", text = unknown.text()),
        ReadError::Unreadable { number, text } => {
            say!("paste-unreadable", number = *number, text = text)
        }
        ReadError::Illegal { number, refused, why } => illegal(*number, &refused.to_string(), *why),
        ReadError::CutShort => say!("paste-cut-short"),
        ReadError::Misnumbered => say!("paste-misnumbered"),
    }
}

fn illegal(number: usize, text: &str, why: IllegalMove) -> String {
    match why {
        IllegalMove::GameOver => say!("paste-game-over", number = number, text = text),
        IllegalMove::WrongGame => say!("paste-wrong-game", number = number, text = text),
        IllegalMove::WrongBoard { sent_to } => {
            say!("paste-wrong-board", number = number, text = text, board = sent_to.key())
        }
        IllegalMove::BoardClosed => say!("paste-board-closed", number = number, text = text),
        IllegalMove::SquareTaken => say!("paste-square-taken", number = number, text = text),
    }
}
