//! The command line.

use std::{ffi::OsString, path::PathBuf};

use lexopt::{Arg, Parser};

pub(super) const HELP: &str = "\
Cattail Landing Tic Tac Toe: classic and ultimate, against Percival the crane or a friend.

Usage:
  cattail [--data-dir DIR]   Play in a window
  cattail engine             Answer engine commands on standard input, with no window

Options:
      --data-dir DIR   Keep the save in DIR instead of your data folder
  -h, --help           Show this help
  -V, --version        Show the version

Engine commands, one a line:
  position classic|standard|last-mark|most-boards [MOVE...]
  legal, result, hint, perft N, seed N
  go ms N, go nodes N, go level gentle|steady|sharp";

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Play { data_dir: Option<PathBuf> },
    Engine,
    Help,
    Version,
}

/// Reads the arguments that follow the program's name.
pub(super) fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Command, lexopt::Error> {
    let mut parser = Parser::from_args(arguments);
    let (mut engine, mut data_dir) = (false, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Short('h') | Arg::Long("help") => return Ok(Command::Help),
            Arg::Short('V') | Arg::Long("version") => return Ok(Command::Version),
            Arg::Long("data-dir") => data_dir = Some(folder(&mut parser)?),
            Arg::Value(word) if word == "engine" && !engine => engine = true,
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(if engine { Command::Engine } else { Command::Play { data_dir } })
}

fn folder(parser: &mut Parser) -> Result<PathBuf, lexopt::Error> {
    // Unlike `value`, `values` does not mistake the next option for a folder.
    let folder = parser.values().ok().and_then(|mut values| values.next());
    let folder = folder.filter(|folder| !folder.is_empty());
    Ok(folder.ok_or("--data-dir needs the name of a folder")?.into())
}
