//! Asks before scores are wiped.

use super::{Command, Commands, Layout, Scene, World, name_in};
use crate::{
    game::Seat,
    ui::{button::Button, sheet::Sheet},
    words::say,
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
        let [one, two] = Seat::BOTH.map(|seat| name_in(world.game(), seat));
        let (title, question) = match self {
            Self::CurrentScore => {
                (say!("reset-score-title"), say!("reset-score-text", one = one, two = two))
            }
            Self::Everything => (say!("reset-all-title"), say!("reset-all-text")),
        };
        let mut sheet = Sheet::note(&title, world.viewport());
        sheet.paragraph(&question);
        sheet.footer(Button::new(say!("reset-confirm")), Answer::Reset);
        sheet.footer(Button::new(say!("reset-keep")).primary(), Answer::Keep);
        sheet.home(Answer::Keep);
        sheet.into()
    }

    fn act(&mut self, answer: Answer, _: &World, out: &mut Commands) {
        if answer == Answer::Reset {
            out.push(match self {
                Self::CurrentScore => Command::ResetCurrentScore,
                Self::Everything => Command::ResetEverything,
            });
        }
        out.close();
    }
}
