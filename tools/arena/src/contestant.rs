//! An engine in a process of its own.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::str::FromStr;
use std::time::Duration;
use std::{env, fmt};

use anyhow::{Context, Result, bail, ensure};
use cattail::rules::{Move, Record, Rules};

use crate::{cpu, players};

/// An engine and what follows `go`, written as `cattail: ms 100`.
#[derive(Clone, Debug)]
pub struct Entry {
    engine: String,
    limit: String,
}

impl FromStr for Entry {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (engine, limit) = text.rsplit_once(':').unwrap_or((text, "ms 100"));
        ensure!(!engine.trim().is_empty(), "the engine's name is missing");
        Ok(Self { engine: engine.trim().to_owned(), limit: limit.trim().to_owned() })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.engine, self.limit)
    }
}

pub struct Contestant {
    entry: Entry,
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Contestant {
    pub fn launch(entry: &Entry) -> Result<Self> {
        let mut command;
        if players::is_built_in(&entry.engine) {
            command = Command::new(env::current_exe()?);
            command.args(["serve", &entry.engine]);
        } else {
            let mut words = entry.engine.split_whitespace();
            command = Command::new(words.next().unwrap_or_default());
            command.args(words);
        }
        let launched = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = launched.with_context(|| format!("cannot start {}", entry.engine))?;
        let input = process.stdin.take().context("the engine has no input")?;
        let output = BufReader::new(process.stdout.take().context("the engine has no output")?);
        Ok(Self { entry: entry.clone(), process, input, output })
    }

    /// Seeds the engine, and lets it build its tables off the clock.
    pub fn new_game(&mut self, rules: Rules, seed: u64) -> Result<()> {
        self.ask(&format!("seed {seed}"), "ok")?;
        if self.entry.limit.starts_with("ms") {
            self.ask(&format!("position {rules}"), "ok")?;
            self.ask("go ms 1", "move")?;
        }
        Ok(())
    }

    /// Its move, and the processor time that it really took.
    pub fn choose(&mut self, game: &Record) -> Result<(Move, Duration)> {
        self.ask(&format!("position {game}"), "ok")?;
        let started = cpu::of_process(self.process.id())?;
        let reply = self.ask(&format!("go {}", self.entry.limit), "move")?;
        let time = cpu::of_process(self.process.id())? - started;
        let chosen = reply.split_whitespace().nth(1).unwrap_or_default().parse();
        Ok((chosen.with_context(|| format!("{} answered \"{reply}\"", self.entry.engine))?, time))
    }

    fn ask(&mut self, line: &str, expected: &str) -> Result<String> {
        let engine = &self.entry.engine;
        let mut reply = String::new();
        let sent = self.input.write_all(format!("{line}\n").as_bytes());
        if !matches!(sent.and_then(|()| self.output.read_line(&mut reply)), Ok(1..)) {
            bail!("{engine} stopped before answering \"{line}\"");
        }
        let reply = reply.trim();
        ensure!(reply.starts_with(expected), "{engine} answered \"{line}\" with \"{reply}\"");
        Ok(reply.to_owned())
    }
}

impl Drop for Contestant {
    fn drop(&mut self) {
        let _already_gone = self.process.kill().and_then(|()| self.process.wait());
    }
}
