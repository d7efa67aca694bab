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
fn a_finished_game_has_a_result_and_no_moves() {
    for (moves, result) in [("1 4 2 5 3", "x"), ("1 4 2 5 9 6", "o"), ("1 2 3 5 4 6 8 7 9", "draw")]
    {
        let answers = replies(&format!(
            "position classic {moves}\nresult\nlegal\ngo ms 5\ngo nodes 5\ngo level sharp"
        ));
        assert_eq!(answers[1..3], [format!("result {result}"), "legal".to_owned()]);
        assert_eq!(answers[3..], ["error the game is over, so there is no move"; 3]);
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
