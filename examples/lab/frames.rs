//! The frame benchmark's report.

use std::fs;

use cattail::lab::{Frame, time_frames};
use cpu_time::ThreadTime;

use crate::{Outcome, options::Options};

pub fn time(options: &Options) -> Outcome {
    let folder = options.out.join("frames-save");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let (width, height) = options.window_size();
    let cpu = || ThreadTime::now().as_duration().as_secs_f64();
    let timings = time_frames(options.frames, (width, height), folder, cpu);

    println!("Milliseconds of the main thread's CPU time, at {width}x{height}");
    println!("{:44} {:>6} {:>7} {:>7} {:>7}", "", "frames", "median", "99th", "most");
    let row = |name: &str, time: &dyn Fn(&Frame) -> Option<f64>| {
        let mut times: Vec<f64> = timings.frames.iter().filter_map(time).collect();
        times.sort_by(f64::total_cmp);
        let at = |share: f64| {
            let rank = (share * times.len() as f64).ceil() as usize;
            times.get(rank.saturating_sub(1)).map_or(f64::NAN, |seconds| 1000.0 * seconds)
        };
        println!("{name:44} {:6} {:7.2} {:7.2} {:7.2}", times.len(), at(0.5), at(0.99), at(1.0));
    };
    let whole = |frame: &Frame| frame.update - frame.slice.unwrap_or(0.0) + frame.draw;
    row("update and draw, less any slice", &|frame| Some(whole(frame)));
    row("  of those, with no search", &|frame| frame.slice.is_none().then(|| whole(frame)));
    row("  of those, with new art to paint", &|frame| frame.painted.then(|| whole(frame)));
    row("update with Percival's slice", &|frame| frame.slice.map(|_| frame.update));

    let answered = timings.answered.iter().filter(|&&answered| answered).count();
    let pressed = timings.answered.len();
    println!(
        "Keys pressed while he thought, and answered in the next frame: {answered} of {pressed}"
    );
    Ok(())
}
