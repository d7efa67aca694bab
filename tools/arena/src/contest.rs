//! A match between two engines.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cattail::rules::{Outcome, Record, Rules, Side};
use clap::Args;
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};

use crate::contestant::{Contestant, Entry};
use crate::tally::{Game, Tally};

#[derive(Args)]
pub struct Contest {
    /// ENGINE: LIMIT, such as "cattail: ms 100". The engine is cattail, hand-written, board-game,
    /// ai-ultimate-tictactoe, novice, random, a .net file or a command; the limit follows `go`
    pub first: Entry,
    /// Its opponent, in the same form
    pub second: Entry,
    /// Rounded up to an even number
    #[arg(long, default_value_t = 400)]
    pub games: usize,
    #[arg(long, default_value = "standard")]
    pub rules: Rules,
    /// Random moves at the start of each pair of games
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(..=16))]
    pub opening: u8,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Stops once a sequential test tells a gain of this many Elo from no gain
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..))]
    pub test: Option<u16>,
    /// Keeps the games in this file, and carries on from those already there
    #[arg(long)]
    pub log: Option<PathBuf>,
}

impl Contest {
    pub fn report(&self) -> Result<()> {
        let tally = self.play()?;
        let [first, second] = tally.milliseconds_a_move();
        println!("{}\n{tally}", self.title());
        println!("processor time a move: {first:.1} ms against {second:.1} ms");
        if let Some(gain) = self.test {
            let verdict = match tally.verdict(gain.into()) {
                Some(true) => "passed",
                Some(false) => "failed",
                None => "undecided",
            };
            println!("sequential test for {gain} Elo: {verdict}");
        }
        Ok(())
    }

    fn title(&self) -> String {
        let Self { first, second, rules, opening, seed, .. } = self;
        format!("{first} against {second}; {rules}, {opening} random moves, seed {seed}")
    }

    pub fn play(&self) -> Result<Tally> {
        let mut tally = Tally::default();
        let mut log = self.log.as_deref().map(|path| self.resume(path, &mut tally)).transpose()?;
        let mut contestants = [Contestant::launch(&self.first)?, Contestant::launch(&self.second)?];
        let games = self.games.next_multiple_of(2);
        let style = ProgressStyle::with_template("{bar:24} {pos}/{len}, {eta} left: {msg}")?;
        let progress = ProgressBar::new(games as u64).with_style(style);
        let decided =
            |tally: &Tally| self.test.is_some_and(|gain| tally.verdict(gain.into()).is_some());
        while tally.games.len() < games && !decided(&tally) {
            let (game, record) = self.play_game(tally.games.len() as u64, &mut contestants)?;
            if let Some(log) = &mut log {
                log.write_all(format!("{game}\t{record}\n").as_bytes())?;
            }
            tally.games.push(game);
            progress.set_position(tally.games.len() as u64);
            if !progress.is_hidden() {
                progress.set_message(tally.to_string());
            }
        }
        progress.finish_and_clear();
        Ok(tally)
    }

    /// Counts the games already in the log, and opens it for more.
    fn resume(&self, path: &Path, tally: &mut Tally) -> Result<File> {
        let shown = path.display();
        let opened = File::options().create(true).append(true).open(path);
        let mut log = opened.with_context(|| format!("cannot open {shown}"))?;
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {shown}"))?;
        let mut lines = text.lines();
        match lines.next() {
            Some(title) => ensure!(title == self.title(), "{shown} is another match: {title}"),
            None => writeln!(log, "{}", self.title())?,
        }
        for (line, number) in lines.zip(2..) {
            tally.games.push(line.parse().with_context(|| format!("{shown}, line {number}"))?);
        }
        Ok(log)
    }

    /// The first engine is X in the even games.
    fn play_game(&self, number: u64, contestants: &mut [Contestant; 2]) -> Result<(Game, Record)> {
        let mut rng = Rng::with_seed((self.seed << 32) + number / 2);
        let mut record = Record::new(self.rules);
        for _ in 0..self.opening {
            if let Some(chosen) = rng.choice(record.position().legal_moves().collect::<Vec<_>>()) {
                record.play(chosen)?;
            }
        }
        for contestant in contestants.iter_mut() {
            contestant.new_game(self.rules, rng.u64(..) ^ (number % 2))?;
        }

        let first_plays = if number.is_multiple_of(2) { Side::X } else { Side::O };
        let mut game = Game::default();
        game.half_points = loop {
            match record.position().outcome() {
                Some(Outcome::Won(side)) => break 2 * u8::from(side == first_plays),
                Some(Outcome::Draw) => break 1,
                None => {}
            }
            let mover = usize::from(record.position().turn() != first_plays);
            let (chosen, time) = contestants[mover].choose(&record)?;
            record.play(chosen).with_context(|| format!("{chosen} was played after {record}"))?;
            game.microseconds[mover] += time.as_micros() as u64;
            game.moves[mover] += 1;
        };
        Ok((game, record))
    }
}
