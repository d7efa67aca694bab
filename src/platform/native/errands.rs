//! Work that may be slow, done on a thread of its own so that no frame waits for it.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender, TryIter},
    },
    thread,
};

use crate::{platform::host::Waker, ui::input::Input, words::Language};

pub(super) struct Errands {
    sender: Sender<Input>,
    answers: Receiver<Input>,
    waker: Arc<Mutex<Waker>>,
}

impl Errands {
    pub(super) fn new(waker: Waker) -> Self {
        let (sender, answers) = mpsc::channel();
        Self { sender, answers, waker: Arc::new(Mutex::new(waker)) }
    }

    /// Whatever `errand` returns comes in at the next frame, which it brings on.
    pub(super) fn run<Answers: IntoIterator<Item = Input>>(
        &self,
        errand: impl FnOnce() -> Answers + Send + 'static,
    ) {
        let (sender, waker) = (self.sender.clone(), self.waker.clone());
        let language = Language::current();
        thread::spawn(move || {
            language.make_current();
            for answer in errand() {
                // The window's side is closed only once the window is.
                if let (Ok(()), Ok(wake)) = (sender.send(answer), waker.lock()) {
                    wake();
                }
            }
        });
    }

    pub(super) fn answers(&self) -> TryIter<'_, Input> {
        self.answers.try_iter()
    }
}

/// Keeps a second errand of one kind from starting while the first is out.
#[derive(Default)]
pub(super) struct OneAtATime(Arc<()>);

impl OneAtATime {
    /// The turn lasts until it is dropped.
    pub(super) fn take_turn(&self) -> Option<Arc<()>> {
        (Arc::strong_count(&self.0) == 1).then(|| self.0.clone())
    }
}
