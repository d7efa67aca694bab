//! The game inside an Android activity, whose Java half is in `android/app`.
//!
//! The activity reports everything, touches and keys too, on its own thread. The game's thread
//! sleeps in miniquad's blocking loop until a report arrives or the app wants another frame.

mod inbox;
mod jni;
mod pacer;
mod reports;
mod requests;

use std::{mem, time::Instant};

use macroquad::conf::UpdateTrigger;

pub(super) use self::jni::Java;
use self::{
    inbox::{Inbox, STARTED},
    pacer::Pacer,
};
use super::{
    folder::FolderStore,
    host::{Host, Waker},
};
use crate::{
    app::{Abilities, Effect, Pace},
    game::Thinker,
    profile::Store,
    ui::{access::AccessTree, input::Input, viewport::Viewport},
};

/// Without one, quad-snd would follow the null pointers that OpenSL ES gives it.
pub(super) fn has_audio_device() -> bool {
    Inbox::lock().reports.has_speaker
}

/// Called by miniquad, on the activity's thread, once there is a surface.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    let mut conf = super::window_conf();
    // The activity arranges the system bars, and miniquad has no `setFullScreen` to call.
    conf.miniquad_conf.fullscreen = false;
    // This becomes the least `EGL_SAMPLES`: 1 would demand multisampling, which not every GPU has.
    conf.miniquad_conf.sample_count = 0;
    conf.miniquad_conf.platform.blocking_event_loop = true;
    conf.update_on = Some(UpdateTrigger::default());
    super::run(conf, Android::new);
}

struct Android {
    java: Java,
    pacer: Pacer,
    started: Instant,
    /// Pixels to a layout unit in the current frame.
    scale: f32,
    had_input: bool,
    /// The screen as the activity last heard of it.
    mirrored: Vec<String>,
}

impl Android {
    fn new() -> Self {
        STARTED.call_once(|| ());
        Self {
            java: Java::new(),
            pacer: Pacer::new(),
            started: Instant::now(),
            scale: 1.0,
            had_input: false,
            mirrored: Vec::new(),
        }
    }
}

impl Host for Android {
    fn store(&mut self) -> Box<dyn Store> {
        Box::new(FolderStore::new(Inbox::lock().reports.folder.clone()))
    }

    fn waker(&mut self) -> Waker {
        Box::new(Inbox::wake)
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
        self.java.free_references();
        let reports = &mut Inbox::lock().reports;
        if mem::take(&mut reports.new_activity) {
            self.mirrored.clear();
        }
        reports.collect(inputs);
        self.had_input = !inputs.is_empty();
    }

    fn apply(&mut self, effect: Effect) {
        if let Some(words) = requests::for_effect(effect) {
            self.java.send(&words);
        }
    }

    fn mirror(&mut self, tree: impl FnOnce() -> AccessTree) {
        let words = requests::for_screen(tree(), self.scale);
        if words != self.mirrored {
            self.java.send(&words);
            self.mirrored = words;
        }
    }

    fn rest(&mut self, pace: Pace, thinker: Option<Thinker>) {
        match thinker {
            Some(thinker) => self.pacer.think(pace, &thinker, self.had_input),
            None => self.pacer.rest(pace),
        }
    }
}
