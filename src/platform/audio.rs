//! Plays cues through quad-snd. Nothing is opened or synthesised until the first one.

use std::collections::HashMap;

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use crate::{
    sound,
    ui::{cue::Cue, input::Input},
};

#[derive(Default)]
pub(super) struct Speaker {
    context: Option<AudioContext>,
    /// By cue and take.
    sounds: HashMap<(Cue, usize), Sound>,
    times_played: HashMap<Cue, usize>,
}

impl Speaker {
    pub(super) fn play(&mut self, cue: Cue) {
        let context = self.context.get_or_insert_with(AudioContext::new);
        let times_played = self.times_played.entry(cue).or_default();
        let take = *times_played % sound::takes(cue);
        *times_played += 1;
        let load = || Sound::load(context, &sound::record(cue, take));
        let sound = self.sounds.entry((cue, take)).or_insert_with(load);
        sound.play(context, PlaySoundParams::default());
    }

    pub(super) fn silence(&self) {
        if let Some(context) = &self.context {
            self.sounds.values().for_each(|sound| sound.stop(context));
        }
    }

    /// Android's audio would go on mixing silence in the background.
    pub(super) fn follow(&mut self, inputs: &[Input]) {
        #[cfg(target_os = "android")]
        for input in inputs {
            match (input, &mut self.context) {
                (Input::Visible(false), Some(context)) => context.pause(),
                (Input::Visible(true), Some(context)) => context.resume(),
                _ => {}
            }
        }
        #[cfg(not(target_os = "android"))]
        let _ = inputs;
    }
}
