//! Asks before scores are wiped.

use super::{Layout, Scene, Transition, World};
use crate::{
    game::Seat,
    profile::Change,
    ui::{button::Button, sheet::Sheet},
};

pub(crate) enum Confirm {
    CurrentScore,
    Everything,
}

#[derive(Clone, Copy, Hash, PartialEq)]
pub(crate) enum Answer {
    Keep,
    Reset,
}

impl Scene for Confirm {
    type Action = Answer;

    fn layout(&self, world: &World) -> Layout<Answer> {
        let (title, question) = match self {
            Self::CurrentScore => {
                let [one, two] = Seat::BOTH.map(|seat| world.name(seat));
                let rest = "goes back to nil. Statistics and high scores stay.";
                ("Reset the score?", format!("The score between {one} and {two} {rest}"))
            }
            Self::Everything => (
                "Reset everything?",
                "Every player’s scores, statistics and high scores will be wiped for good."
                    .to_owned(),
            ),
        };
        let mut sheet = Sheet::note(title, world.viewport());
        sheet.paragraph(&question);
        sheet.footer(Button::new("Reset"), Answer::Reset);
        sheet.footer(Button::new("Keep").primary(), Answer::Keep);
        sheet.home(Answer::Keep);
        sheet.into()
    }

    fn act(&mut self, answer: Answer, world: &mut World) -> Transition {
        if answer == Answer::Reset {
            let (names, opponent) = (world.settings().names(), world.game().terms().opponent);
            world.profile.score(match self {
                Self::CurrentScore => Change::ResetCurrentScore(names, opponent),
                Self::Everything => Change::ResetEverything,
            });
        }
        Transition::Close
    }
}
