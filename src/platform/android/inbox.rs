//! What the activity's threads and the game's share.

use std::sync::{LazyLock, Mutex, MutexGuard, Once, PoisonError};

use macroquad::miniquad::window;

use super::reports::Reports;

/// Done once the game's thread has begun its first frame. Until then miniquad takes no requests.
pub(super) static STARTED: Once = Once::new();

pub(super) struct Inbox {
    pub(super) reports: Reports,
    /// A frame has been asked for and has not begun. The first comes unasked.
    pub(super) frame_due: bool,
}

impl Inbox {
    pub(super) fn lock() -> MutexGuard<'static, Self> {
        static INBOX: LazyLock<Mutex<Inbox>> =
            LazyLock::new(|| Mutex::new(Inbox { reports: Reports::default(), frame_due: true }));
        INBOX.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the reports, and brings on a frame for the game to hear of it.
    pub(super) fn deliver(change: impl FnOnce(&mut Reports)) {
        let mut inbox = Self::lock();
        let was_visible = inbox.reports.visible;
        change(&mut inbox.reports);
        // One last frame lets the app pause, fall silent and finish saving.
        if was_visible || inbox.reports.visible {
            inbox.ask_for_frame();
        }
    }

    /// Brings on a frame, unless the game is hidden: there may then be no surface to draw on.
    pub(super) fn wake() {
        Self::deliver(|_| ());
    }

    fn ask_for_frame(&mut self) {
        if !std::mem::replace(&mut self.frame_due, true) {
            window::schedule_update();
        }
    }
}
