//! The system's clipboard. miniquad's waits for ever under X11, and does nothing on a Mac.

use std::{
    sync::{Arc, Mutex, mpsc},
    thread,
    time::Duration,
};

use super::errands::{Errands, OneAtATime};
use crate::ui::input::{Answer, Input};

/// It leaves room to show the notice within a second.
const PATIENCE: Duration = Duration::from_millis(800);

#[derive(Default)]
pub(super) struct Clipboard {
    /// Under X11, copied text lasts only as long as the handle that copied it.
    owner: Arc<Mutex<Option<arboard::Clipboard>>>,
    pasting: OneAtATime,
}

impl Clipboard {
    pub(super) fn copy(&self, text: String, errands: &Errands) {
        let owner = self.owner.clone();
        errands.run(|| {
            let copied = in_time(move || {
                let mut clipboard = arboard::Clipboard::new().ok()?;
                clipboard.set_text(text).ok()?;
                *owner.lock().ok()? = Some(clipboard);
                Some(Answer::Copied)
            });
            [Input::Answer(copied.unwrap_or(Answer::CopyFailed))]
        });
    }

    /// A request made while another is waiting shares its answer.
    pub(super) fn paste(&self, errands: &Errands) {
        let Some(turn) = self.pasting.take_turn() else { return };
        errands.run(|| {
            let text = in_time(|| match arboard::Clipboard::new().ok()?.get_text() {
                Err(arboard::Error::ContentNotAvailable) => Some(String::new()),
                text => text.ok(),
            });
            drop(turn);
            [text.map_or(Input::Answer(Answer::PasteFailed), Input::Paste)]
        });
    }
}

/// Work that overruns is left to finish on its own thread, and what it finds is thrown away.
fn in_time<T: Send + 'static>(work: impl FnOnce() -> Option<T> + Send + 'static) -> Option<T> {
    let (sender, outcome) = mpsc::channel();
    thread::spawn(move || sender.send(work()).is_ok());
    outcome.recv_timeout(PATIENCE).ok()?
}
