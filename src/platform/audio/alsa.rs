//! Sound on Linux. ALSA is loaded if it is there, so the game builds and plays without it.
//!
//! quad-snd and its peers link to ALSA, which needs its development files on every builder.

use std::{
    collections::HashMap,
    ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void},
    mem, ptr,
    sync::{
        Arc, LazyLock,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use libloading::Library;

use crate::{sound, ui::cue::Cue};

const DEVICES: [&CStr; 2] = [c"default", c"pipewire"];
const PLAYBACK: c_int = 0;
const FLOAT: c_int = if cfg!(target_endian = "little") { 14 } else { 15 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 60_000;
/// Samples written between looks for a new cue: 10 ms.
const CHUNK: usize = sound::SAMPLE_RATE as usize / 100;

static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(Alsa::load);

enum Order {
    Play(Arc<[f32]>),
    Silence,
}

pub(super) struct Output {
    orders: Sender<Order>,
    /// By cue and take.
    sounds: HashMap<(Cue, usize), Arc<[f32]>>,
}

impl Output {
    pub(super) fn open() -> Option<Self> {
        let (orders, received) = mpsc::channel();
        thread::Builder::new().spawn(move || serve(&received)).ok()?;
        Some(Self { orders, sounds: HashMap::new() })
    }

    pub(super) fn play(&mut self, cue: Cue, take: usize) {
        let synthesise = || sound::synthesise(cue, take).into();
        let samples = self.sounds.entry((cue, take)).or_insert_with(synthesise);
        _ = self.orders.send(Order::Play(samples.clone()));
    }

    pub(super) fn silence(&self) {
        _ = self.orders.send(Order::Silence);
    }
}

/// Sleeps while there is nothing to play. A device that fails is looked for again at the next cue.
fn serve(orders: &Receiver<Order>) {
    let mut device = None;
    for order in orders {
        let mut mix = Mix::default();
        mix.obey(order);
        device = device.or_else(Device::open).and_then(|device| {
            while let Some(chunk) = mix.next_chunk() {
                device.write(&chunk)?;
                orders.try_iter().for_each(|order| mix.obey(order));
            }
            device.finish();
            Some(device)
        });
    }
}

/// The sum of all that has yet to be played.
#[derive(Default)]
struct Mix(Vec<f32>);

impl Mix {
    fn obey(&mut self, order: Order) {
        match order {
            Order::Play(samples) => {
                self.0.resize(self.0.len().max(samples.len()), 0.0);
                self.0.iter_mut().zip(&*samples).for_each(|(sum, sample)| *sum += sample);
            }
            Order::Silence => self.0.clear(),
        }
    }

    /// As left and right, since not every device takes one channel.
    fn next_chunk(&mut self) -> Option<Vec<[f32; 2]>> {
        let chunk = self.0.drain(..CHUNK.min(self.0.len()));
        (chunk.len() > 0).then(|| chunk.map(|sample| [sample.clamp(-1.0, 1.0); 2]).collect())
    }
}

type Pcm = *mut c_void;

/// The `snd_pcm_` functions, as `alsa/pcm.h` declares them.
struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Pcm) -> c_int,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

impl Alsa {
    fn load() -> Option<Self> {
        // SAFETY: ALSA's initialisers ask nothing of the program that loads it.
        let library = unsafe { Library::new("libasound.so.2") }.ok()?;
        // It is never unloaded: its plugins start threads, and the functions below are kept.
        let library = mem::ManuallyDrop::new(library);

        // By default ALSA reports a missing card on standard error, at length.
        extern "C" fn say_nothing() {}
        type SetHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
        // SAFETY: it only stores the handler. C's calling convention lets that ignore its arguments.
        unsafe { library.get::<SetHandler>(b"snd_lib_error_set_handler").ok()?(say_nothing) };

        // SAFETY: each field has the type of the function that it is named after.
        unsafe {
            Some(Self {
                open: *library.get(b"snd_pcm_open").ok()?,
                set_params: *library.get(b"snd_pcm_set_params").ok()?,
                writei: *library.get(b"snd_pcm_writei").ok()?,
                recover: *library.get(b"snd_pcm_recover").ok()?,
                drain: *library.get(b"snd_pcm_drain").ok()?,
                prepare: *library.get(b"snd_pcm_prepare").ok()?,
                close: *library.get(b"snd_pcm_close").ok()?,
            })
        }
    }
}

/// `pcm` is open until this is dropped.
struct Device {
    alsa: &'static Alsa,
    pcm: Pcm,
}

impl Device {
    fn open() -> Option<Self> {
        DEVICES.into_iter().find_map(|name| Self::open_named(ALSA.as_ref()?, name))
    }

    fn open_named(alsa: &'static Alsa, name: &CStr) -> Option<Self> {
        let mut pcm = ptr::null_mut();
        // SAFETY: it reads a C string, and writes the handle to a local.
        if unsafe { (alsa.open)(&mut pcm, name.as_ptr(), PLAYBACK, 0) } < 0 {
            return None;
        }
        let device = Self { alsa, pcm };
        let (channels, rate, may_resample) = (2, sound::SAMPLE_RATE, 1);
        let latency = LATENCY_MICROSECONDS;
        // SAFETY: the handle has just been opened, and the rest are plain numbers.
        let status = unsafe {
            (alsa.set_params)(pcm, FLOAT, INTERLEAVED, channels, rate, may_resample, latency)
        };
        (status >= 0).then_some(device)
    }

    /// `None` if the device has gone.
    fn write(&self, mut frames: &[[f32; 2]]) -> Option<()> {
        while !frames.is_empty() {
            let count = frames.len() as c_ulong;
            // SAFETY: the device was set to frames of two floats, and is given `count` of them.
            let written = unsafe { (self.alsa.writei)(self.pcm, frames.as_ptr().cast(), count) };
            if let Ok(written) = usize::try_from(written) {
                frames = frames.get(written..)?;
                continue;
            }
            // SAFETY: the handle is open, and this is the error that it has just returned.
            if unsafe { (self.alsa.recover)(self.pcm, written as c_int, 1) } < 0 {
                return None;
            }
        }
        Some(())
    }

    /// Plays out what has been written, and makes ready for more.
    fn finish(&self) {
        // SAFETY: the handle is open, and in a wrong state both only return an error.
        unsafe {
            (self.alsa.drain)(self.pcm);
            (self.alsa.prepare)(self.pcm);
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: nothing else has the handle, and it is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_cue_is_added_to_what_is_left_and_silence_ends_both() {
        let mut mix = Mix::default();
        mix.obey(Order::Play(vec![0.25; 4 * CHUNK].into()));
        assert_eq!(mix.next_chunk(), Some(vec![[0.25; 2]; CHUNK]));
        mix.obey(Order::Play([0.5, 1.0].into()));
        assert_eq!(mix.next_chunk().unwrap()[..3], [[0.75; 2], [1.0; 2], [0.25; 2]]);
        mix.obey(Order::Silence);
        assert_eq!(mix.next_chunk(), None);
    }
}
