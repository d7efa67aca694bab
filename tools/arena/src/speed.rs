//! Speed, slices and memory, all in processor time.

use std::fs;
use std::hint::black_box;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use board_game::games::sttt::STTTBoard;
use board_game::util::game_stats::perft_naive;
use cattail::engine::{Engine, Level, Limit};
use cattail::rules::{Position, Rules};

use crate::cpu;

const PERFT_DEPTH: u32 = 8;
const PERFT_RUNS: usize = 5;

pub fn run() -> Result<()> {
    whole_games()?;
    perft()
}

/// Both sides count the moves of the last ply without making them, and neither caches.
fn perft() -> Result<()> {
    let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
    for _ in 0..PERFT_RUNS {
        let (count, time) =
            cpu::timed(|| black_box(Position::new(Rules::Standard)).perft(PERFT_DEPTH));
        let (their_count, their_time) =
            cpu::timed(|| perft_naive(&black_box(STTTBoard::default()), PERFT_DEPTH));
        ensure!(count == their_count, "perft gives {count}, but board-game gives {their_count}");
        (ours, theirs) = (ours.min(time), theirs.min(their_time));
    }
    let ratio = theirs.div_duration_f64(ours);
    println!(
        "perft {PERFT_DEPTH}, best of {PERFT_RUNS}: {ours:.0?} against board-game's {theirs:.0?}, {ratio:.2} times as fast"
    );
    Ok(())
}

/// Sharp plays himself at both games with one cold engine, and every step is timed.
fn whole_games() -> Result<()> {
    let memory_before = peak_kilobytes()?;
    let (mut engine, creation) = cpu::timed(|| Engine::new(0));
    let (mut nodes, mut thinking, mut longest_move) = (0, Duration::ZERO, Duration::ZERO);
    // Steps of each whole number of microseconds; a list of them would count as memory.
    let mut steps = vec![0_u64; 10_000];
    for rules in [Rules::Classic, Rules::Standard] {
        let mut position = Position::new(rules);
        while position.outcome().is_none() {
            let started = cpu::of_this_thread();
            engine.start(&position, Limit::Level(Level::Sharp));
            let (mut finished, mut before) = (false, started);
            while !finished {
                finished = engine.step();
                let now = cpu::of_this_thread();
                steps[((now - before).as_micros() as usize).min(9_999)] += 1;
                before = now;
            }
            let report = engine.report().context("a finished search has a report")?;
            position.play(report.best)?;
            nodes += report.nodes;
            thinking += before - started;
            longest_move = longest_move.max(before - started);
        }
    }

    let millions = nodes as f64 / thinking.as_secs_f64() / 1e6;
    println!(
        "Sharp: {millions:.1} million nodes a second, and {longest_move:.2?} for his longest move"
    );
    let [median, most, nearly_all, longest] =
        [0.5, 0.99, 0.9999, 1.0].map(|share| percentile(&steps, share));
    println!(
        "a step: {median} µs at the median, {most} µs at 99%, {nearly_all} µs at 99.99%, {longest} µs at most"
    );
    let megabytes = (peak_kilobytes()? - memory_before) / 1024.0;
    println!("memory: {megabytes:.1} MB at its peak; Engine::new takes {creation:.0?}");
    Ok(())
}

fn percentile(counts: &[u64], share: f64) -> usize {
    let wanted = (counts.iter().sum::<u64>() as f64 * share).ceil() as u64;
    let running_totals = counts.iter().scan(0, |total, count| {
        *total += count;
        Some(*total)
    });
    running_totals.take_while(|&total| total < wanted).count() + 1
}

fn peak_kilobytes() -> Result<f64> {
    let status = fs::read_to_string("/proc/self/status").context("measuring memory needs Linux")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.context("the kernel reports no peak memory")?.trim().parse()?)
}
