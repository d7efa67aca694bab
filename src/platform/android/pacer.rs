//! Decides when the next frame comes, and spends the wait on any search.

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use super::inbox::Inbox;
use crate::{app::Pace, game::Thinker};

const BUSY_FRAME: Duration = Duration::from_millis(16);
const AMBIENT_FRAME: Duration = Duration::from_millis(40);

pub(super) struct Pacer {
    /// Asks for a frame a little later, without holding up the one just drawn.
    alarm: mpsc::SyncSender<()>,
    last_rest_ended: Instant,
}

impl Pacer {
    pub(super) fn new() -> Self {
        let (alarm, set) = mpsc::sync_channel(1);
        thread::spawn(move || {
            for () in set {
                thread::sleep(AMBIENT_FRAME);
                Inbox::wake();
            }
        });
        Self { alarm, last_rest_ended: Instant::now() }
    }

    pub(super) fn rest(&mut self, pace: Pace) {
        match pace {
            Pace::Busy => Inbox::wake(),
            // A full channel means that the alarm is set already.
            Pace::Ambient => _ = self.alarm.try_send(()),
            Pace::Settled => {}
        }
        self.last_rest_ended = Instant::now();
    }

    /// Rests by thinking. `answers_input` says that the frame just drawn does so.
    pub(super) fn think(&mut self, pace: Pace, thinker: &Thinker, answers_input: bool) {
        // The frame is shown only after this, so an answer must not wait here.
        if !answers_input {
            let frame = self.last_rest_ended.elapsed();
            let allowed = match pace {
                Pace::Busy => BUSY_FRAME.saturating_sub(frame).max(frame),
                Pace::Ambient | Pace::Settled => AMBIENT_FRAME.max(frame),
            };
            let began = Instant::now();
            while began.elapsed() < allowed
                && is_undisturbed()
                && thinker.slice(&|| began.elapsed().as_secs_f64())
            {}
        }
        Inbox::wake();
        self.last_rest_ended = Instant::now();
    }
}

fn is_undisturbed() -> bool {
    let inbox = Inbox::lock();
    inbox.reports.visible && !inbox.frame_due
}
