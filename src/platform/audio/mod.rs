//! Plays cues. Nothing is opened or synthesised until the first one.

#![warn(clippy::undocumented_unsafe_blocks)]

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod quad;

use std::collections::HashMap;

use crate::{
    sound,
    ui::{cue::Cue, input::Input},
};
#[cfg(target_os = "linux")]
use alsa::Output;
#[cfg(not(target_os = "linux"))]
use quad::Output;

#[derive(Default)]
pub(super) struct Speaker {
    /// Looked for again at every cue until there is one, since headphones can be plugged in later.
    output: Option<Output>,
    times_played: HashMap<Cue, usize>,
}

impl Speaker {
    pub(super) fn play(&mut self, cue: Cue) {
        let times_played = self.times_played.entry(cue).or_default();
        let take = *times_played % sound::takes(cue);
        *times_played += 1;
        self.output = self.output.take().or_else(Output::open);
        if let Some(output) = &mut self.output {
            output.play(cue, take);
        }
    }

    pub(super) fn silence(&self) {
        if let Some(output) = &self.output {
            output.silence();
        }
    }

    /// Android's audio would go on mixing silence in the background.
    pub(super) fn follow(&mut self, inputs: &[Input]) {
        #[cfg(target_os = "android")]
        for input in inputs {
            if let (Input::Visible(visible), Some(output)) = (input, &mut self.output) {
                output.set_running(*visible);
            }
        }
        #[cfg(not(target_os = "android"))]
        let _ = inputs;
    }
}
