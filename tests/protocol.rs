//! The engine protocol, line by line.

use std::io::{self, BufRead, BufReader, Read};
use std::time::Duration;

/// The replies to `input`, by a clock that gains a tenth of a millisecond each time it is read.
fn replies_from(input: impl BufRead) -> Vec<String> {
    let (mut output, mut now) = (Vec::new(), Duration::ZERO);
    let clock = || {
        now += Duration::from_micros(100);
        now
    };
    cattail::protocol::serve(input, &mut output, 1, clock).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

fn replies(input: &str) -> Vec<String> {
    replies_from(input.as_bytes())
}

fn last_reply(input: &str) -> String {
    replies(input).pop().unwrap()
}

fn nodes(reply: &str) -> u64 {
    reply.rsplit_once(" nodes ").unwrap().1.parse().unwrap()
}

#[test]
fn it_describes_a_position() {
    assert_eq!(
        replies("perft 1\nposition standard 55\nlegal\nresult\nperft 0\nperft 2\nperft 1000"),
        [
            "perft 81",
            "ok",
            "legal 51 52 53 54 56 57 58 59",
            "result playing",
            "perft 1",
            "perft 72",
            "perft 0"
        ]
    );
}

#[test]
fn perft_refuses_what_would_take_over_a_year() {
    for refusal in replies("perft 19\nperft 30\nperft 81") {
        assert!(refusal.starts_with("error ") && refusal.contains("limit is 1e16"), "{refusal}");
    }
    let late = "standard 76 65 52 23 38 85 51 13 37 73 39 94 49 97 74 47 75 54 48 83 96 69 92 29 \
                91 12 22 26 61 19 95 58 82 16 67 59 98 84 46 64 41 86 68";
    let answers =
        replies(&format!("position classic\nperft 9\nperft 30\nposition {late}\nperft 5"));
    assert_eq!(answers[..4], ["ok", "perft 127872", "perft 0", "ok"]);
    assert!(answers[4].starts_with("perft "), "{answers:?}");
}

#[test]
fn a_level_plays_as_its_rung_does() {
    for (rules, level, rung) in [
        ("classic", "gentle", 2),
        ("classic", "steady", 4),
        ("classic", "sharp", 5),
        ("standard", "gentle", 3),
        ("standard", "steady", 6),
    ] {
        let moves = |go: String| replies(&format!("position {rules}\n{}", go.repeat(8)));
        assert_eq!(moves(format!("go level {level}\n")), moves(format!("go rung {rung}\n")));
    }
}

#[test]
fn analysis_gives_every_legal_move_best_first() {
    assert_eq!(
        replies("position classic 1 4 2 5\nanalyse nodes 0")[1],
        "analyse 3 1.000 6 0.500 7 0.000 8 0.000 9 0.000"
    );
    for (game, nodes) in [("standard", 0), ("standard", 30_000), ("most-boards 55 51", 5000)] {
        let ask = format!("analyse nodes {nodes}");
        let answers = replies(&format!("position {game}\nlegal\n{ask}\ngo nodes 9000\n{ask}"));
        assert_eq!(answers[2], answers[4]);
        let words: Vec<_> = answers[2].split(' ').skip(1).collect();
        let mut moves: Vec<_> = words.iter().step_by(2).copied().collect();
        moves.sort_unstable();
        assert_eq!(format!("legal {}", moves.join(" ")), answers[1]);
        let chances: Vec<f32> = words.chunks(2).map(|pair| pair[1].parse().unwrap()).collect();
        assert!(chances.is_sorted_by(|a, b| a >= b), "{chances:?}");
        assert!(chances[0] < 0.9 && chances[0] > chances[chances.len() - 1], "{chances:?}");
    }
}

#[test]
fn a_finished_game_has_a_result_and_no_moves() {
    for (moves, result) in [("1 4 2 5 3", "x"), ("1 4 2 5 9 6", "o"), ("1 2 3 5 4 6 8 7 9", "draw")]
    {
        let answers = replies(&format!(
            "position classic {moves}\nresult\nlegal\ngo ms 5\ngo nodes 5\ngo level sharp\n\
             go rung 1\nanalyse nodes 5"
        ));
        assert_eq!(answers[1..3], [format!("result {result}"), "legal".to_owned()]);
        assert_eq!(answers[3..], ["error the game is over, so there is no move"; 5]);
    }
}

#[test]
fn go_names_a_legal_move_without_playing_it() {
    for game in ["classic 5", "standard 55 53", "last-mark", "most-boards 11"] {
        for limit in ["ms 0", "ms 30", "nodes 0", "nodes 2000", "level gentle", "level steady"] {
            let answers = replies(&format!("position {game}\nlegal\ngo {limit}\nlegal\n"));
            let ["move", chosen, "nodes", _] = answers[2].split(' ').collect::<Vec<_>>()[..] else {
                panic!("go {limit} in {game} gave {answers:?}");
            };
            assert!(answers[1].split(' ').any(|legal| legal == chosen), "{answers:?}");
            assert_eq!(answers[1], answers[3]);
        }
    }
}

#[test]
fn go_ms_follows_the_clock_it_is_given() {
    let [short, long] = [30, 90].map(|time| nodes(&last_reply(&format!("go ms {time}"))));
    assert!(0 < short && 2 * short < long, "{short} nodes, then {long}");
}

#[test]
fn a_seed_repeats_searches_whatever_came_before() {
    let searches = "seed 9\nposition standard 55 51\ngo level gentle\ngo level steady\ngo nodes 5000\ngo nodes 5000\n";
    let fresh = replies(searches);
    assert_eq!(fresh[4], fresh[5]);
    assert_eq!(replies(&format!("position standard 55\ngo ms 50\n{searches}"))[2..], fresh);
}

#[test]
fn a_bad_line_names_its_cause_and_keeps_the_position() {
    for (line, cause) in [
        ("", "empty"),
        ("dance", "\"dance\" is not a command"),
        ("position", "rule set is missing"),
        ("position chess", "\"chess\" is not a rule set"),
        ("position standard 55 11", "move 2, \"11\", is not legal"),
        ("position classic 5 x", "move 2, \"x\", cannot be read"),
        ("legal now", "takes nothing"),
        ("perft", "one number"),
        ("perft -1", "not \"-1\""),
        ("seed 18446744073709551616", "whole number"),
        ("go", "go takes"),
        ("go rung 6", "\"6\" is not a rung: classic has 1 to 5"),
        ("go rung 0", "not a rung"),
        ("go rung 257", "not a rung"),
        ("analyse", "analyse takes nodes N"),
        ("analyse nodes -1", "not \"-1\""),
        ("go ms 1 2", "go takes"),
        ("go nodes many", "not \"many\""),
        ("go level hard", "\"hard\" is not a level"),
        ("\u{1b}[2J", "\"?[2j\" is not a command"),
    ] {
        let answers = replies(&format!("position classic 1 2 3\n{line}\nlegal\n"));
        assert!(answers[1].starts_with("error ") && answers[1].contains(cause), "{answers:?}");
        assert_eq!(answers[2..], ["legal 4 5 6 7 8 9"]);
    }
}

#[test]
fn it_reads_what_other_systems_write() {
    assert_eq!(replies("\u{feff}POSITION Standard 5-5,5-3\r\n\tperft  1 \r\n"), ["ok", "perft 9"]);
    let answers = replies_from(&b"\xff\xfe\nresult"[..]);
    assert_eq!(answers, ["error the line is not UTF-8 text", "result playing"]);
}

#[test]
fn a_line_may_be_four_kilobytes_and_no_more() {
    for line_break in ["\n", "\r\n"] {
        for length in 4094..4101 {
            let answers = replies(&format!("{:length$}{line_break}perft 1", "result"));
            assert_eq!(answers[0].contains("too long"), length > 4096, "{length}");
            assert_eq!(answers[1..], ["perft 81"]);
        }
    }
    let endless = io::repeat(b'5').take(50_000_000).chain(&b"\nresult\n"[..]);
    assert_eq!(replies_from(BufReader::new(endless))[1..], ["result playing"]);
}
