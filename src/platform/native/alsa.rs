//! The ALSA functions that quad-snd links to, supplied here so that the game needs no ALSA.
//!
//! The real library is loaded if it is there. quad-snd panics at any error, so none is reported:
//! when there is no device, or it goes away, the audio thread sleeps for good and play is silent.

use std::{
    ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr, slice, thread,
    time::Duration,
};

use libloading::Library;

const DEVICES: [&CStr; 2] = [c"default", c"pipewire"];
const PLAYBACK: c_int = 0;
const FLOAT_LE: c_int = 14;
const INTERLEAVED: c_int = 3;
/// What quad-snd mixes.
const CHANNELS: usize = 2;
const RATE: c_uint = 44_100;
const LATENCY_MICROSECONDS: c_uint = 60_000;
/// Silence is not sent to the device. Instead the mixer is asked again after this long.
const QUIET: Duration = Duration::from_millis(20);

type Pcm = *mut c_void;

struct Device {
    library: Library,
    pcm: Pcm,
    sounding: bool,
}

/// Calls an ALSA function, or returns `None` if the library lacks it.
macro_rules! call {
    ($library:expr, $name:ident($($value:expr => $kind:ty),*) -> $returns:ty) => {
        // SAFETY: each use gives the function's signature as ALSA's headers declare it.
        unsafe {
            type Function = unsafe extern "C" fn($($kind),*) -> $returns;
            $library.get::<Function>(stringify!($name).as_bytes()).ok()?($($value),*)
        }
    };
}

impl Device {
    fn open() -> Option<Self> {
        // By default ALSA reports a missing card on standard error, at length.
        extern "C" fn say_nothing() {}

        // SAFETY: loading ALSA runs no code that needs anything of us.
        let library = unsafe { Library::new("libasound.so.2") }.ok()?;
        call!(library, snd_lib_error_set_handler(say_nothing => extern "C" fn()) -> c_int);
        let mut pcm = ptr::null_mut();
        DEVICES.iter().find_map(|name| {
            let status = call!(library, snd_pcm_open(
                &mut pcm => *mut Pcm, name.as_ptr() => *const c_char, PLAYBACK => c_int, 0 => c_int
            ) -> c_int);
            (status >= 0).then_some(())
        })?;
        let status = call!(library, snd_pcm_set_params(
            pcm => Pcm, FLOAT_LE => c_int, INTERLEAVED => c_int, CHANNELS as c_uint => c_uint,
            RATE => c_uint, 1 => c_int, LATENCY_MICROSECONDS => c_uint
        ) -> c_int);
        (status >= 0).then_some(Self { library, pcm, sounding: false })
    }

    fn play(&mut self, mut samples: &[f32]) -> Option<()> {
        let Self { library, pcm, sounding } = self;
        if samples.iter().all(|&sample| sample == 0.0) {
            if std::mem::take(sounding) {
                call!(library, snd_pcm_drain(*pcm => Pcm) -> c_int);
                call!(library, snd_pcm_prepare(*pcm => Pcm) -> c_int);
            }
            thread::sleep(QUIET);
            return Some(());
        }
        *sounding = true;
        while !samples.is_empty() {
            let frames = (samples.len() / CHANNELS) as c_ulong;
            let written = call!(library, snd_pcm_writei(
                *pcm => Pcm, samples.as_ptr() => *const f32, frames => c_ulong
            ) -> c_long);
            if written >= 0 {
                samples = &samples[written as usize * CHANNELS..];
            } else if call!(library, snd_pcm_recover(
                *pcm => Pcm, written as c_int => c_int, 1 => c_int
            ) -> c_int)
                < 0
            {
                return None;
            }
        }
        Some(())
    }
}

fn fall_silent() -> ! {
    loop {
        thread::park();
    }
}

#[unsafe(no_mangle)]
extern "C" fn snd_pcm_open(
    handle: &mut *mut Device,
    _name: *const c_char,
    _stream: c_int,
    _mode: c_int,
) -> c_int {
    *handle = Box::into_raw(Box::new(Device::open().unwrap_or_else(|| fall_silent())));
    0
}

#[unsafe(no_mangle)]
unsafe extern "C" fn snd_pcm_writei(
    device: &mut Device,
    mix: *const f32,
    frames: c_ulong,
) -> c_long {
    // SAFETY: quad-snd passes a buffer of that many frames.
    let samples = unsafe { slice::from_raw_parts(mix, frames as usize * CHANNELS) };
    device.play(samples).unwrap_or_else(|| fall_silent());
    frames as c_long
}

/// `Device` does the setting up, waiting and recovering, so these have only to succeed.
macro_rules! succeed {
    ($($name:ident($($kind:ty),*) -> $returns:ty;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($(_: $kind),*) -> $returns {
            Default::default()
        }
    )*};
}

type Unread = *mut c_void;

succeed! {
    snd_pcm_hw_params(Unread, Unread) -> c_int;
    snd_pcm_hw_params_any(Unread, Unread) -> c_int;
    snd_pcm_hw_params_free(Unread) -> ();
    snd_pcm_hw_params_malloc(Unread) -> c_int;
    snd_pcm_hw_params_set_access(Unread, Unread, c_uint) -> c_int;
    snd_pcm_hw_params_set_buffer_size(Unread, Unread, c_ulong) -> c_int;
    snd_pcm_hw_params_set_channels(Unread, Unread, c_uint) -> c_int;
    snd_pcm_hw_params_set_format(Unread, Unread, c_int) -> c_int;
    snd_pcm_hw_params_set_rate_near(Unread, Unread, Unread, Unread) -> c_int;
    snd_pcm_prepare(Unread) -> c_int;
    snd_pcm_recover(Unread, c_int, c_int) -> c_int;
    snd_pcm_sw_params(Unread, Unread) -> c_int;
    snd_pcm_sw_params_current(Unread, Unread) -> c_int;
    snd_pcm_sw_params_free(Unread) -> ();
    snd_pcm_sw_params_malloc(Unread) -> c_int;
    snd_pcm_sw_params_set_start_threshold(Unread, Unread, c_ulong) -> c_int;
    snd_pcm_wait(Unread, c_int) -> c_int;
}
