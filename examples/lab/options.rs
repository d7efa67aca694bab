//! The command line.

use std::path::PathBuf;

use cattail::lab::{System, state_names};
use lexopt::{Arg, Parser, ValueExt};

use crate::Outcome;

/// The sizes that the porch is composed for, and the smallest that it must be usable at.
const SIZES: [(u32, u32); 7] =
    [(320, 480), (360, 640), (390, 844), (844, 390), (768, 1024), (1280, 720), (2560, 1440)];

pub struct Options {
    pub command: String,
    pub states: Vec<&'static str>,
    sizes: Option<Vec<(u32, u32)>>,
    pub ratios: Vec<f32>,
    pub system: System,
    pub grey: bool,
    pub frames: usize,
    pub out: PathBuf,
}

impl Options {
    pub fn parse() -> Outcome<Self> {
        let mut options = Self {
            command: String::new(),
            states: state_names().collect(),
            sizes: None,
            ratios: vec![1.0],
            system: System::default(),
            grey: false,
            frames: 3000,
            out: "target/lab".into(),
        };
        let mut parser = Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Value(word) if options.command.is_empty() => {
                    options.command = word.string()?
                }
                Arg::Long("state") => options.states = list(&mut parser, states)?.concat(),
                Arg::Long("size") => options.sizes = Some(list(&mut parser, size)?),
                Arg::Long("ratio") => options.ratios = list(&mut parser, ratio)?,
                Arg::Long("language") => options.system.language = Some(parser.value()?.string()?),
                Arg::Long("text-size") => options.system.text_scale = parser.value()?.parse()?,
                Arg::Long("clear") => options.system.more_contrast = true,
                Arg::Long("grey") => options.grey = true,
                Arg::Long("frames") => options.frames = parser.value()?.parse::<usize>()?.max(1),
                Arg::Long("out") => options.out = parser.value()?.into(),
                Arg::Long("help") | Arg::Short('h') => break,
                _ => return Err(argument.unexpected().into()),
            }
        }
        Ok(options)
    }

    pub fn sizes(&self) -> &[(u32, u32)] {
        self.sizes.as_deref().unwrap_or(&SIZES)
    }

    pub fn window_size(&self) -> (u32, u32) {
        self.sizes.as_ref().map_or((1280, 720), |sizes| sizes[0])
    }
}

fn list<T>(parser: &mut Parser, read: fn(&str) -> Outcome<T>) -> Outcome<Vec<T>> {
    parser.value()?.string()?.split(',').map(read).collect()
}

fn states(pattern: &str) -> Outcome<Vec<&'static str>> {
    let start = pattern.strip_suffix('*');
    let matches = |name: &&str| start.map_or(*name == pattern, |start| name.starts_with(start));
    let found: Vec<_> = state_names().filter(matches).collect();
    if found.is_empty() {
        return Err(format!("there is no state '{pattern}': 'states' lists them").into());
    }
    Ok(found)
}

fn size(text: &str) -> Outcome<(u32, u32)> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=4096).contains(side));
    let size = text.split_once('x').and_then(|(width, height)| side(width).zip(side(height)));
    Ok(size.ok_or_else(|| format!("'{text}' is not a size such as 390x844"))?)
}

fn ratio(text: &str) -> Outcome<f32> {
    let ratio = text.parse().ok().filter(|ratio| (1.0..=4.0).contains(ratio));
    Ok(ratio.ok_or_else(|| format!("'{text}' is not a pixel ratio from 1 to 4"))?)
}
