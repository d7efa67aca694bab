//! The desktop program: its command line and its window.

#![warn(clippy::undocumented_unsafe_blocks)]

mod arguments;
mod backups;
mod clipboard;
mod errands;
mod events;
mod keys;
#[cfg(target_os = "macos")]
mod macos;
mod pacing;
#[cfg(windows)]
mod win32;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::{
    env,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Instant,
};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use arguments::{Command, HELP};
#[cfg(target_os = "macos")]
use macos as system;
#[cfg(windows)]
use win32 as system;
#[cfg(target_os = "linux")]
use x11 as system;

const BAD_USAGE: u8 = 2;

/// Runs the game, or whatever else the command line asks for.
pub fn main() -> ExitCode {
    let command = arguments::parse(env::args_os().skip(1));
    #[cfg(windows)]
    match command {
        Ok(Command::Play { .. }) => {}
        Ok(Command::Engine) => win32::console::open_for_dialogue(),
        _ => win32::console::open_for_output(),
    }
    let outcome = match command {
        Ok(Command::Play { data_dir, opening }) => save_folder(data_dir)
            .and_then(|folder| window::open(folder, opening))
            .inspect_err(|problem| complain_of_window(problem)),
        Ok(Command::Engine) => serve_engine(),
        Ok(Command::Help) => print(HELP),
        Ok(Command::Version) => print(concat!("cattail ", env!("CARGO_PKG_VERSION"))),
        Err(error) => {
            complain(&format!("{error}; try 'cattail --help'"));
            return ExitCode::from(BAD_USAGE);
        }
    };
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Software OpenGL frees and takes back a few megabytes at every frame. By default glibc would
/// return them to the kernel each time, which costs more than all the rest of the frame.
pub(crate) fn keep_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes two numbers, and no other thread has been started yet.
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, 16 << 20);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 << 20);
        // One arena for all threads, or each that paints a picture would keep megabytes of its own.
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

fn save_folder(chosen: Option<PathBuf>) -> Result<PathBuf, String> {
    (chosen.or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("cattail"))))
        .ok_or_else(|| "you have no data folder to save in: name one with --data-dir DIR".into())
}

fn serve_engine() -> Result<(), String> {
    let start = Instant::now();
    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    unless_hung_up(crate::protocol::serve(input, output, super::seed(), || start.elapsed()))
}

fn print(text: &str) -> Result<(), String> {
    unless_hung_up(writeln!(io::stdout(), "{text}"))
}

/// A reader that has heard enough, such as `head`, is no failure.
fn unless_hung_up(outcome: io::Result<()>) -> Result<(), String> {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
    .inspect_err(|problem| complain(problem))
}

/// Whoever started the game from its icon has no terminal to read.
fn complain_of_window(problem: &str) {
    complain(problem);
    #[cfg(windows)]
    win32::console::alert(problem);
}

fn complain(problem: &str) {
    // With standard error closed too, only the exit status is left to tell it.
    _ = writeln!(io::stderr(), "cattail: {problem}");
}
