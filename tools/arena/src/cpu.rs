//! Processor time, which unlike the wall clock does not depend on what else the machine is doing.

use std::time::Duration;

use anyhow::{Context, Result};
use nix::time::{ClockId, clock_getcpuclockid};
use nix::unistd::Pid;

pub fn of_this_thread() -> Duration {
    ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("every thread has a clock").into()
}

pub fn of_process(id: u32) -> Result<Duration> {
    let time = clock_getcpuclockid(Pid::from_raw(id as i32)).and_then(ClockId::now);
    Ok(time.context("cannot read the engine's processor time")?.into())
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = of_this_thread();
    (work(), of_this_thread() - started)
}
