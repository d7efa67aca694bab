//! Short matches through the real program.

use std::fs;
use std::process::{Command, Output};

fn arena(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_arena")).arg("match").args(arguments).output().unwrap()
}

fn says(output: &[u8], words: &str) -> bool {
    String::from_utf8_lossy(output).contains(words)
}

#[test]
fn both_peers_play_whole_legal_games() {
    for peer in ["board-game: nodes 300", "ai-ultimate-tictactoe: nodes 2000"] {
        let output = arena(&[peer, "random: nodes 1", "--games", "4"]);
        assert!(says(&output.stdout, "+4 =0 -0"), "{output:?}");
    }
}

#[test]
fn a_log_is_carried_on_but_never_mixed_with_another_match() {
    let log = format!("{}/match.log", env!("CARGO_TARGET_TMPDIR"));
    let play = |first, games| arena(&[first, "random: nodes 1", "--games", games, "--log", &log]);
    let openings = || -> Vec<String> {
        let text = fs::read_to_string(&log).unwrap();
        let games = text.lines().skip(1).map(|line| line.rsplit('\t').next().unwrap());
        games.map(|game| game[.."standard 11 11 11 11".len()].to_owned()).collect()
    };
    fs::write(&log, "").unwrap();
    play("novice: nodes 1", "2");
    let earlier = fs::read_to_string(&log).unwrap();
    play("novice: nodes 1", "4");
    assert!(fs::read_to_string(&log).unwrap().starts_with(&earlier));
    assert!(matches!(&openings()[..], [a, b, c, d] if a == b && b != c && c == d));

    assert!(says(&play("random: nodes 1", "6").stderr, "is another match"));
    assert_eq!(openings().len(), 4);
}

#[test]
fn an_engine_that_fails_is_named() {
    assert!(says(&arena(&["no-such-engine", "random"]).stderr, "cannot start no-such-engine"));
    let refused = arena(&["board-game", "random", "--rules", "last-mark"]);
    assert!(says(&refused.stderr, "plays only standard"), "{refused:?}");
}
