//! The rules in words.

use crate::rules::{IllegalMove, Position, Rules};

/// "1 win", "2 wins".
pub(crate) fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Where the side to move must play. Classic needs no telling.
pub(crate) fn where_to_play(position: &Position) -> Option<String> {
    position.rules().is_ultimate().then(|| match position.sent_to() {
        Some(board) => format!("Play in the {} board.", board.name()),
        None => "Play in any lit board.".to_owned(),
    })
}

/// What to tell a player whose tap broke the rules.
pub(crate) fn refusal(why: IllegalMove) -> String {
    match why {
        IllegalMove::WrongBoard { sent_to } => {
            format!("Not there. Play in the {} board.", sent_to.name())
        }
        IllegalMove::BoardClosed => "That board is closed. Play in any lit board.".to_owned(),
        IllegalMove::SquareTaken | IllegalMove::WrongGame => "That square is taken.".to_owned(),
        IllegalMove::GameOver => "This game is over.".to_owned(),
    }
}

pub(crate) fn rule_set_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "Classic",
        Rules::Standard => "Standard",
        Rules::LastMark => "Last mark",
        Rules::MostBoards => "Most boards",
    }
}

/// What sets one of ultimate's rule sets apart.
pub(crate) fn rule_set_summary(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic | Rules::Standard => {
            "Open anywhere. A small board that fills with no line counts for nobody. \
             If every board closes with no big line, the game is drawn."
        }
        Rules::LastMark => {
            "Open in the centre board. A small board that fills with no line goes to whoever \
             filled it, which can win the game. With no big line, it is a draw."
        }
        Rules::MostBoards => {
            "Open anywhere. A tied small board counts for nobody. If every board closes with \
             no big line, whoever has more boards wins; level is a draw."
        }
    }
}
