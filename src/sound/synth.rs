//! Struck things, each a sum of fading sine waves.

use std::f32::consts::{PI, TAU};

use super::SAMPLE_RATE;

const RATE: f32 = SAMPLE_RATE as f32;
/// A mode is dropped after this many of its lifetimes, when it is too faint for 16 bits.
const LIFETIMES: f32 = 11.0;
/// Seconds after which the porch's roof and walls answer.
const REFLECTIONS: [f32; 4] = [0.029, 0.047, 0.071, 0.113];

pub(super) struct Instrument {
    /// Seconds from silence to full strength.
    pub(super) attack: f32,
    /// Each way that it rings: a multiple of the pitch, a strength, and a lifetime in seconds.
    pub(super) modes: &'static [(f32, f32, f32)],
}

pub(super) struct Track(Vec<f32>);

impl Track {
    pub(super) fn new(seconds: f32) -> Self {
        Self(vec![0.0; samples(seconds)])
    }

    /// Strikes notes, each given as its start in seconds, its pitch in hertz and its strength.
    pub(super) fn play(mut self, instrument: &Instrument, notes: &[(f32, f32, f32)]) -> Self {
        let attack = samples(instrument.attack);
        for &(start, pitch, force) in notes {
            for &(multiple, strength, lifetime) in instrument.modes {
                // A point that turns and shrinks a little at each sample.
                let (sine, cosine) = (TAU * pitch * multiple / RATE).sin_cos();
                let shrink = (-1.0 / (lifetime * RATE)).exp();
                let (mut x, mut y) = (force * strength, 0.0);
                let ringing = self.0.iter_mut().skip(samples(start));
                for (age, sample) in ringing.take(samples(LIFETIMES * lifetime)).enumerate() {
                    *sample += y * swell(age, attack);
                    (x, y) = (shrink * (x * cosine - y * sine), shrink * (x * sine + y * cosine));
                }
            }
        }
        self
    }

    pub(super) fn echo(mut self, strength: f32) -> Self {
        for delay in REFLECTIONS.map(samples) {
            for index in delay..self.0.len() {
                self.0[index] += strength * self.0[index - delay];
            }
        }
        self
    }

    /// The samples, scaled to `peak` and with their last quarter faded to nothing.
    pub(super) fn finish(mut self, peak: f32) -> Vec<f32> {
        let loudest = self.0.iter().fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
        let fade = self.0.len() / 4;
        for (left, sample) in self.0.iter_mut().rev().enumerate() {
            *sample *= peak / loudest * swell(left, fade);
        }
        self.0
    }
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// Rises smoothly from 0 to 1 over `length` samples.
fn swell(age: usize, length: usize) -> f32 {
    if age >= length { 1.0 } else { 0.5 - 0.5 * (PI * age as f32 / length as f32).cos() }
}
