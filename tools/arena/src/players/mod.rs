//! The built-in engines, each behind the line protocol.

mod peers;
mod simple;

use std::fs;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use cattail::engine::{Engine, lab};
use cattail::protocol;
use cattail::rules::{Move, Record, Rules};
use fastrand::Rng;

use crate::cpu;

const NAMES: [&str; 6] =
    ["cattail", "hand-written", "board-game", "ai-ultimate-tictactoe", "novice", "random"];

pub fn is_built_in(name: &str) -> bool {
    NAMES.contains(&name) || name.ends_with(".net") && !name.contains(char::is_whitespace)
}

pub fn serve(name: &str) -> Result<()> {
    let engine = match name {
        "cattail" => Engine::new(0),
        "hand-written" => lab::hand_written(0),
        "board-game" => return serve_player(peers::Paced::new(peers::BoardGame)),
        "ai-ultimate-tictactoe" => {
            return serve_player(peers::Paced::new(peers::AiUltimate::default()));
        }
        "novice" => return serve_player(simple::Novice),
        "random" => return serve_player(simple::Random),
        _ if is_built_in(name) => {
            let file = fs::read(name).with_context(|| format!("cannot read {name}"))?;
            lab::with_weights(file, 0).with_context(|| format!("{name} is not a weights file"))?
        }
        _ => bail!("\"{name}\" is not a .net file or one of {}", NAMES.join(", ")),
    };
    Ok(protocol::serve_with(engine, io::stdin().lock(), io::stdout().lock(), cpu::of_this_thread)?)
}

#[derive(Clone, Copy)]
enum Budget {
    Time(Duration),
    Nodes(u64),
}

/// An engine other than ours.
trait Player {
    fn new_game(&mut self) {}

    /// Its move in a game that is not over, and how many nodes or iterations that took.
    fn choose(&mut self, game: &Record, budget: Budget, rng: &mut Rng) -> Result<(Move, u64)>;
}

/// Speaks as much of the protocol as a match needs.
fn serve_player(mut player: impl Player) -> Result<()> {
    let (mut game, mut rng) = (Record::new(Rules::Standard), Rng::with_seed(0));
    let mut answer = |line: &str| -> Result<String> {
        let budget = match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["position", ref words @ ..] => {
                game = words.join(" ").parse()?;
                return Ok("ok".to_owned());
            }
            ["seed", seed] => {
                rng.seed(seed.parse()?);
                player.new_game();
                return Ok("ok".to_owned());
            }
            ["go", ..] if game.position().outcome().is_some() => bail!("the game is over"),
            ["go", "ms", time] => Budget::Time(Duration::from_millis(time.parse()?)),
            ["go", "nodes", nodes] => Budget::Nodes(nodes.parse()?),
            _ => bail!("this engine knows only position, seed, go ms and go nodes"),
        };
        let (chosen, nodes) = player.choose(&game, budget, &mut rng)?;
        Ok(format!("move {chosen} nodes {nodes}"))
    };
    for line in io::stdin().lines() {
        let reply = answer(&line?).unwrap_or_else(|cause| format!("error {cause}"));
        writeln!(io::stdout(), "{reply}")?;
    }
    Ok(())
}
