//! The WAV file that every quad-snd back end can read: one channel of 16 bits.

use super::SAMPLE_RATE;

pub(super) fn encode(samples: &[f32]) -> Vec<u8> {
    const PCM: u16 = 1;
    const CHANNELS: u16 = 1;
    const BYTES: u16 = 2;
    let length = samples.len() as u32 * u32::from(BYTES);
    let mut file = [
        b"RIFF".as_slice(),
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &PCM.to_le_bytes(),
        &CHANNELS.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * u32::from(BYTES)).to_le_bytes(),
        &BYTES.to_le_bytes(),
        &(8 * BYTES).to_le_bytes(),
        b"data",
        &length.to_le_bytes(),
    ]
    .concat();
    let levels = samples.iter().map(|sample| (sample * f32::from(i16::MAX)).round() as i16);
    file.extend(levels.flat_map(i16::to_le_bytes));
    file
}
