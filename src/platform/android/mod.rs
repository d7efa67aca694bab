//! The game inside an Android activity, whose Java half is in `android/app`.
//!
//! The activity reports everything, touches and keys too, on its own thread. The game's thread
//! sleeps in miniquad's blocking loop until a report arrives or the app wants another frame.

mod jni;
mod messages;

use std::{
    sync::{LazyLock, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

use macroquad::{conf::UpdateTrigger, miniquad::window};

use self::messages::Reports;
use super::{folder::FolderStore, host::Host};
use crate::{
    app::{Abilities, Effect, Pace},
    game::Thinker,
    profile::Store,
    ui::{access::AccessTree, input::Input, viewport::Viewport},
};

const AMBIENT_FRAME: Duration = Duration::from_millis(40);

/// What the activity's thread and the game's share.
struct Inbox {
    reports: Reports,
    /// True from the start, for miniquad cannot be asked for a frame before it has drawn one.
    frame_due: bool,
}

impl Inbox {
    fn lock() -> MutexGuard<'static, Self> {
        static INBOX: LazyLock<Mutex<Inbox>> =
            LazyLock::new(|| Mutex::new(Inbox { reports: Reports::default(), frame_due: true }));
        INBOX.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn receive(&mut self, words: &[&str]) {
        let was_visible = self.reports.visible;
        assert!(self.reports.read(words).is_some(), "the activity sent an unreadable report");
        // One last frame lets the app pause and fall silent.
        if was_visible || self.reports.visible {
            self.ask_for_frame();
        }
    }

    /// While hidden there may be no surface to draw on.
    fn ask_for_frame_if_visible(&mut self) {
        if self.reports.visible {
            self.ask_for_frame();
        }
    }

    fn ask_for_frame(&mut self) {
        if !std::mem::replace(&mut self.frame_due, true) {
            window::schedule_update();
        }
    }
}

/// Called by miniquad, on the activity's thread, once there is a surface.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    let mut conf = super::window_conf();
    // The activity arranges the system bars, and miniquad has no `setFullScreen` to call.
    conf.miniquad_conf.fullscreen = false;
    conf.miniquad_conf.platform.blocking_event_loop = true;
    conf.update_on = Some(UpdateTrigger::default());
    super::run(conf, Android::new);
}

struct Android {
    started: Instant,
    /// Asks for a frame a little later, without holding up the one just drawn.
    alarm: mpsc::SyncSender<()>,
    /// Pixels to a layout unit in the current frame.
    scale: f32,
    /// The outline as the activity last heard it.
    mirrored: Vec<String>,
}

impl Android {
    fn new() -> Self {
        let (alarm, set) = mpsc::sync_channel(1);
        thread::spawn(move || {
            for () in set {
                thread::sleep(AMBIENT_FRAME);
                Inbox::lock().ask_for_frame_if_visible();
            }
        });
        Self { started: Instant::now(), alarm, scale: 1.0, mirrored: Vec::new() }
    }
}

impl Host for Android {
    fn store(&mut self) -> Box<dyn Store> {
        Box::new(FolderStore::new(Inbox::lock().reports.folder.clone()))
    }

    fn abilities(&self) -> Abilities {
        Abilities { fullscreen: true, system_text_fields: true, address: None }
    }

    /// A frame begins here, so any later report needs another.
    fn viewport(&mut self) -> Viewport {
        let mut inbox = Inbox::lock();
        inbox.frame_due = false;
        self.scale = inbox.reports.viewport.scale;
        inbox.reports.viewport
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) {
        let reports = &mut Inbox::lock().reports;
        if std::mem::take(&mut reports.new_activity) {
            self.mirrored.clear();
        }
        inputs.append(&mut reports.inputs);
    }

    fn apply(&mut self, effect: Effect) {
        if let Some(words) = messages::request(effect) {
            jni::send(&words);
        }
    }

    fn mirror(&mut self, outline: impl FnOnce() -> AccessTree) {
        let words = messages::describe(outline(), self.scale);
        if words != self.mirrored {
            jni::send(&words);
            self.mirrored = words;
        }
    }

    fn rest(&mut self, pace: Pace, _: Option<Thinker>) {
        match pace {
            Pace::Busy => Inbox::lock().ask_for_frame_if_visible(),
            // A full channel means that the alarm is set already.
            Pace::Ambient => _ = self.alarm.try_send(()),
            Pace::Settled => {}
        }
    }
}
