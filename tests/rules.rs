//! The rules against known answers and against a plain reference implementation.

use std::collections::HashSet;

use cattail::rules::{IllegalMove, Move, Outcome, Position, Record, Rules, Side, Square};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

fn result_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "playing",
        Some(Outcome::Won(Side::X)) => "x",
        Some(Outcome::Won(Side::O)) => "o",
        Some(Outcome::Draw) => "draw",
    }
}

#[test]
fn known_answers() {
    let rows: Vec<_> =
        include_str!("data/rules.txt").lines().filter(|row| !row.starts_with('#')).collect();
    assert_eq!(rows.len(), 20);
    for row in rows {
        let [rules, _, moves, result, counts] =
            row.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("malformed row: {row}");
        };
        let record: Record = format!("{rules} {moves}").parse().unwrap();
        assert_eq!(result_name(record.position().outcome()), result, "{row}");
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(record.position().perft(depth).to_string(), count, "depth {depth} of {row}");
        }
    }
}

#[test]
fn classic_has_the_known_numbers_of_positions_and_games() {
    fn visit(position: Position, seen: &mut HashSet<Position>, results: &mut Vec<&str>) {
        seen.insert(position);
        if position.outcome().is_some() {
            results.push(result_name(position.outcome()));
        }
        for legal in position.legal_moves() {
            let mut next = position;
            next.play(legal).unwrap();
            visit(next, seen, results);
        }
    }
    let (mut seen, mut results) = (HashSet::new(), Vec::new());
    visit(Position::new(Rules::Classic), &mut seen, &mut results);
    let count = |name| results.iter().filter(|&&result| result == name).count();
    assert_eq!(seen.len(), 5_478);
    assert_eq!([count("x"), count("o"), count("draw")], [131_184, 77_904, 46_080]);
}

/// Ultimate as a rule book would put it: arrays of letters, and no shortcuts.
struct Reference {
    rules: Rules,
    squares: [[char; 9]; 9],
    boards: [char; 9],
    sent_to: Option<usize>,
    turn: char,
}

fn three_in_a_row(grid: &[char; 9], side: char) -> bool {
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]
        .iter()
        .any(|line| line.iter().all(|&place| grid[place] == side))
}

impl Reference {
    fn new(rules: Rules) -> Self {
        let sent_to = (rules == Rules::LastMark).then_some(4);
        Self { rules, squares: [[' '; 9]; 9], boards: [' '; 9], sent_to, turn: 'x' }
    }

    fn result(&self) -> &'static str {
        let count = |side| self.boards.iter().filter(|&&board| board == side).count();
        let by_count = self.rules == Rules::MostBoards;
        match () {
            () if three_in_a_row(&self.boards, 'x') => "x",
            () if three_in_a_row(&self.boards, 'o') => "o",
            () if self.boards.contains(&' ') => "playing",
            () if by_count && count('x') > count('o') => "x",
            () if by_count && count('o') > count('x') => "o",
            () => "draw",
        }
    }

    fn allows(&self, board: usize, square: usize) -> bool {
        self.result() == "playing"
            && self.boards[board] == ' '
            && self.squares[board][square] == ' '
            && self.sent_to.is_none_or(|sent_to| sent_to == board || self.boards[sent_to] != ' ')
    }

    fn play(&mut self, board: usize, square: usize) {
        self.squares[board][square] = self.turn;
        if three_in_a_row(&self.squares[board], self.turn) {
            self.boards[board] = self.turn;
        } else if !self.squares[board].contains(&' ') {
            self.boards[board] = if self.rules == Rules::LastMark { self.turn } else { '-' };
        }
        self.sent_to = Some(square);
        self.turn = if self.turn == 'x' { 'o' } else { 'x' };
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 900,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Each of `choices` picks a legal move, and there are enough to finish any game.
    #[test]
    fn random_games_agree_with_the_reference(
        rules in select(Rules::ULTIMATE),
        choices in prop::collection::vec(any::<Index>(), 82),
    ) {
        let (mut record, mut reference) = (Record::new(rules), Reference::new(rules));
        for choice in choices {
            let position = *record.position();
            let mut allowed = Vec::new();
            for (board, square) in (0..81).map(|cell| (cell / 9, cell % 9)) {
                let tried = Move::ultimate(Square::ALL[board], Square::ALL[square]);
                let (mut next, is_allowed) = (position, reference.allows(board, square));
                prop_assert_eq!(next.play(tried).is_ok(), is_allowed, "{}: {}", record, tried);
                prop_assert_eq!(next != position, is_allowed, "{}: {}", record, tried);
                allowed.extend(is_allowed.then_some(tried));
            }
            prop_assert_eq!(&position.legal_moves().collect::<Vec<_>>(), &allowed, "{}", record);
            prop_assert_eq!(result_name(position.outcome()), reference.result(), "{}", record);
            if allowed.is_empty() {
                break;
            }
            let chosen = *choice.get(&allowed);
            record.play(chosen).unwrap();
            reference.play(chosen.board().unwrap().index(), chosen.square().index());
        }
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    }
}

#[test]
fn a_refusal_says_why() {
    let sent_to = Square::CENTRE;
    for (game, tried, why) in [
        ("classic 5", "5", IllegalMove::SquareTaken),
        ("classic", "55", IllegalMove::WrongGame),
        ("classic 1 4 2 5 3", "9", IllegalMove::GameOver),
        ("standard", "5", IllegalMove::WrongGame),
        ("standard 55", "55", IllegalMove::SquareTaken),
        ("standard 55", "11", IllegalMove::WrongBoard { sent_to }),
        ("last-mark", "11", IllegalMove::WrongBoard { sent_to }),
        ("standard 28 82 25 52 22", "21", IllegalMove::BoardClosed),
    ] {
        let mut record: Record = game.parse().unwrap();
        assert_eq!(record.play(tried.parse().unwrap()), Err(why), "{game}");
        assert_eq!(record.to_string(), game);
    }
}

#[test]
fn text_as_people_send_it_reads_the_same() {
    for text in [
        "last-mark 55 53 31",
        "LAST-MARK 5-5 5-3 3-1",
        "\u{feff}Last-Mark\r\n55,53,31\r\n",
        "  last‑mark:\t55; 53;\u{a0}31.",
        "“last-mark 5–5, 5–3, 3–1”",
        "`\u{200e}last-mark 55 53 31\u{200b}`",
        "„last mark ５５ ５３ ３１“",
        "last-mark 1. 5-5 5-3 2. 3-1",
    ] {
        assert_eq!(text.parse::<Record>().unwrap().to_string(), "last-mark 55 53 31", "{text:?}");
    }
}

#[test]
fn bad_text_names_the_first_bad_move() {
    for (text, expected) in [
        ("", "the rule set is missing"),
        ("55 53", "\"55\" is not a rule set"),
        ("standard 55 5x 00", "move 2, \"5x\", cannot be read"),
        ("standard 55 50", "move 2, \"50\", cannot be read"),
        ("standard 55 53 11 zz", "move 3, \"11\", is not legal: it must be played in board 3"),
        ("classic 5 5", "move 2, \"5\", is not legal: that square is taken"),
        ("classic 12345678901234567890", "move 1, \"1234567890123456…\""),
        ("most-bords 55", "\"most-bords\" is not a rule set"),
        ("standard 55 good luck", "move 2, \"good\", cannot be read"),
        ("standard 55 ?", "move 2, \"?\", cannot be read"),
        ("standard 55 53 31...", "the text was cut short"),
        ("classic 1. 5 3. 9", "the move numbers do not count up from 1"),
    ] {
        let message = text.parse::<Record>().unwrap_err().to_string();
        assert!(message.starts_with(expected), "{text:?} gave {message:?}");
    }
}

#[test]
fn move_numbers_are_not_moves() {
    for (text, game) in
        [("classic 1. 5 2. 9", "classic 5 9"), ("classic 5. 1. 9.", "classic 5 1 9")]
    {
        assert_eq!(text.parse::<Record>().unwrap().to_string(), game);
    }
}

#[test]
fn a_message_shows_an_invisible_character_by_its_code() {
    let message = "stan\u{ad}dard".parse::<Rules>().unwrap_err().to_string();
    assert!(message.starts_with("\"stan<U+00AD>dard\" is not a rule set"), "{message}");
}
