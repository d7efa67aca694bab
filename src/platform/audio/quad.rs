//! Sound through quad-snd, everywhere but on Linux.

use std::collections::HashMap;

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use crate::{sound, ui::cue::Cue};

pub(super) struct Output {
    context: AudioContext,
    /// By cue and take.
    sounds: HashMap<(Cue, usize), Sound>,
}

impl Output {
    /// quad-snd aborts the program if there is no device, so the system is asked first.
    pub(super) fn open() -> Option<Self> {
        has_device().then(|| Self { context: AudioContext::new(), sounds: HashMap::new() })
    }

    pub(super) fn play(&mut self, cue: Cue, take: usize) {
        let load = || Sound::load(&self.context, &sound::record(cue, take));
        let sound = self.sounds.entry((cue, take)).or_insert_with(load);
        sound.play(&self.context, PlaySoundParams::default());
    }

    pub(super) fn silence(&self) {
        self.sounds.values().for_each(|sound| sound.stop(&self.context));
    }

    #[cfg(target_os = "android")]
    pub(super) fn set_running(&mut self, running: bool) {
        if running { self.context.resume() } else { self.context.pause() }
    }
}

/// Opens the default device and closes it again, which also fails if another program has it alone.
#[cfg(windows)]
fn has_device() -> bool {
    use windows_sys::Win32::Media::Audio::{
        CALLBACK_NULL, WAVE_FORMAT_PCM, WAVE_MAPPER, WAVEFORMATEX, waveOutClose, waveOutOpen,
    };

    let format = WAVEFORMATEX {
        wFormatTag: WAVE_FORMAT_PCM as u16,
        nChannels: 2,
        nSamplesPerSec: sound::SAMPLE_RATE,
        nAvgBytesPerSec: 4 * sound::SAMPLE_RATE,
        nBlockAlign: 4,
        wBitsPerSample: 16,
        cbSize: 0,
    };
    let mut device = std::ptr::null_mut();
    // SAFETY: both pointers are to locals, and the device is closed only if it was opened.
    unsafe {
        waveOutOpen(&mut device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) == 0
            && waveOutClose(device) == 0
    }
}

/// Asks Core Audio for the default output device, which is 0 if there is none.
#[cfg(target_os = "macos")]
fn has_device() -> bool {
    use std::{ffi::c_void, ptr};

    #[link(name = "CoreAudio", kind = "framework")]
    unsafe extern "C" {
        fn AudioObjectGetPropertyData(
            object: u32,
            selector_scope_and_element: &[u32; 3],
            qualifier_size: u32,
            qualifier: *const c_void,
            size: &mut u32,
            value: &mut u32,
        ) -> i32;
    }
    const SYSTEM: u32 = 1;
    const DEFAULT_OUTPUT: [u32; 3] =
        [u32::from_be_bytes(*b"dOut"), u32::from_be_bytes(*b"glob"), 0];

    let (mut size, mut device) = (size_of::<u32>() as u32, 0);
    // SAFETY: the property is one `u32`, `size` says so, and it takes no qualifier.
    let status = unsafe {
        AudioObjectGetPropertyData(SYSTEM, &DEFAULT_OUTPUT, 0, ptr::null(), &mut size, &mut device)
    };
    status == 0 && device != 0
}

#[cfg(target_os = "android")]
use crate::platform::android::has_audio_device as has_device;

#[cfg(not(any(windows, target_os = "macos", target_os = "android")))]
fn has_device() -> bool {
    true
}
