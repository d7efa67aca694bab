//! Each sound is measured as a separate WAV reader finds it.

use super::*;

fn heard(cue: Cue, take: usize) -> Vec<f32> {
    let file = record(cue, take);
    let reader = hound::WavReader::new(file.as_slice()).unwrap();
    assert_eq!((reader.spec().sample_rate, reader.spec().channels), (44_100, 1));
    reader.into_samples::<i16>().map(|sample| sample.unwrap() as f32 / 32768.0).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
fn no_sound_clips_clicks_or_is_too_faint_to_hear() {
    for cue in Cue::ALL {
        for take in 0..takes(cue) {
            let samples = heard(cue, take);
            let (start, end) = (&samples[..4], &samples[samples.len() - 44..]);
            assert!((0.2..0.5).contains(&peak(&samples)), "{cue:?}");
            assert!(start[0] == 0.0 && peak(start) < 0.01, "{cue:?} starts with a click");
            assert_eq!(peak(end), 0.0, "{cue:?} ends with a click");
            let steps: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
            assert!(peak(&steps) < 0.1, "{cue:?} has a jump");
            assert!((samples.iter().sum::<f32>() / samples.len() as f32).abs() < 0.002);
        }
    }
}

#[test]
fn the_sounds_of_a_last_move_cannot_clip_together() {
    let loudest = |cue| peak(&heard(cue, 0));
    for result in [Cue::Win, Cue::Draw, Cue::Loss] {
        assert!(loudest(Cue::Knock) + loudest(Cue::Chime) + loudest(result) < 1.0);
    }
}

#[test]
fn every_knock_differs_from_the_next() {
    let knocks = takes(Cue::Knock);
    assert!(
        (0..knocks).all(|take| heard(Cue::Knock, take) != heard(Cue::Knock, (take + 1) % knocks))
    );
}
