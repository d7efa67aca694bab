//! Settings, players, scores and the save that keeps them.

mod look;
pub(crate) mod name;
mod notebook;
mod save;
mod scores;
mod settings;
mod store;

pub(crate) use look::{Colour, Look, Marker};
pub(crate) use notebook::{Note, Unread};
pub(crate) use save::Keeper;
pub(crate) use scores::{Career, Change, Contest, HighScore, Ranking, Scores, Tally};
pub(crate) use settings::{OpponentKind, Settings, Starter};
pub(crate) use store::{LARGEST_BACKUP, LARGEST_SAVE, Store};

/// Everything that is remembered about the household.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub(crate) settings: Settings,
    scores: Scores,
    /// Changes not yet saved, to be made again on top of whatever another window has saved.
    unsaved: Vec<Change>,
}

impl Profile {
    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Changes the scores, and returns any new place in the high scores.
    pub(crate) fn score(&mut self, change: Change) -> Option<HighScore> {
        let honour = self.scores.apply(&change);
        self.unsaved.push(change);
        honour
    }
}
