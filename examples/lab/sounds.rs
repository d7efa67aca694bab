//! Writes the sounds to files, and measures what a WAV reader finds there.

use std::{fs, path::Path};

use crate::Outcome;

pub fn write(folder: &Path) -> Outcome {
    println!("file          seconds  peak dBFS  clipped  first  last  largest in the last ms");
    for (name, wav) in cattail::lab::sounds() {
        let path = folder.join(&name).with_extension("wav");
        fs::write(&path, wav)?;

        let reader = hound::WavReader::open(&path)?;
        let rate = reader.spec().sample_rate as usize;
        let samples = reader.into_samples().collect::<Result<Vec<i16>, _>>()?;
        let peak =
            |part: &[i16]| part.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0);
        println!(
            "{name:12} {:8.2} {:10.1} {:8} {:6} {:5} {:5}",
            samples.len() as f32 / rate as f32,
            20.0 * (f32::from(peak(&samples)) / 32768.0).log10(),
            samples.iter().filter(|sample| sample.unsigned_abs() >= 32767).count(),
            samples[0],
            samples[samples.len() - 1],
            peak(&samples[samples.len() - rate / 1000..]),
        );
    }
    println!("The files are in {}", folder.display());
    Ok(())
}
