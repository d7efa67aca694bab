//! Sounds, notices and announcements, and the host's word on how an effect turned out.

use super::{Message, World};
use crate::{
    ui::{cue::Cue, effect::Effect, input::Answer},
    words::say,
};

impl World {
    pub(super) fn cue(&mut self, cue: Cue) {
        if self.settings().sound {
            self.request(Effect::Sound(cue));
        }
    }

    pub(crate) fn announce(&mut self, words: String) {
        self.request(Effect::Announce(words));
    }

    pub(super) fn refuse(&mut self, words: String) {
        self.cue(Cue::Thud);
        self.refusal = Some(self.message(words));
    }

    pub(crate) fn notify(&mut self, words: String) {
        self.notice = Some(self.message(words));
    }

    fn message(&mut self, words: String) -> Message {
        self.announce(words.clone());
        Message { words, age: 0.0 }
    }

    pub(super) fn hand(&mut self, effect: Effect, when_copied: String) {
        self.request(effect);
        self.when_copied = Some(when_copied);
    }

    /// Says that something has been done only now that it has.
    pub(crate) fn hear(&mut self, answer: &Answer) {
        let when_copied = self.when_copied.take();
        let words = match answer {
            Answer::Copied => when_copied,
            Answer::CopyFailed => Some(say!("copy-failed")),
            Answer::PasteFailed => Some(say!("paste-failed")),
            Answer::BackedUp(None) => Some(say!("backup-made")),
            Answer::BackedUp(Some(path)) => Some(say!("backup-made-at", path = path)),
            Answer::FileFailed(cause) => Some(say!("file-failed", cause = cause)),
            Answer::Shared | Answer::Cancelled => None,
        };
        words.into_iter().for_each(|words| self.notify(words));
    }

    pub(crate) fn request(&mut self, effect: Effect) {
        // A screen reader would drop all but the last of several announcements in one frame.
        let earlier = self.effects.iter_mut().find(|effect| matches!(effect, Effect::Announce(_)));
        match (earlier, effect) {
            (Some(Effect::Announce(earlier)), Effect::Announce(words)) => {
                *earlier += &format!(" {words}")
            }
            (_, effect) => self.effects.push(effect),
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
