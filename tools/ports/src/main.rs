//! Prints the digest of the games, on a processor that can run a program.

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let (code, nodes) = (arguments.next(), arguments.next().and_then(|nodes| nodes.parse().ok()));
    let (Some(code @ ("vector" | "scalar")), Some(nodes)) = (code.as_deref(), nodes) else {
        eprintln!("usage: ports vector|scalar NODES");
        return ExitCode::FAILURE;
    };
    println!("{}", same_games::digest(code == "vector", nodes));
    ExitCode::SUCCESS
}
