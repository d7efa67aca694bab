//! A program that uses every public item of release 0.1.0 (commit `2774fa1`) as strictly as any
//! could: exact signatures, `const`, exhaustive matches, and every trait. A change that would break
//! another program stops this one compiling. Add each release's new items, and never edit a line.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    io,
    panic::{RefUnwindSafe, UnwindSafe},
    path::Path,
    process::ExitCode,
    str::FromStr,
    time::Duration,
};

use cattail::{
    Driver, Key,
    engine::{Engine, Level, Limit, Proof, Report, UnknownLevel},
    protocol,
    rules::{
        IllegalMove, Move, NotAMove, Outcome, Position, ReadError, Record, Rules, Side, Square,
        UnknownRules,
    },
};

macro_rules! implement {
    ($($name:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$name>();)+
        };
    };
}

implement!(
    IllegalMove, Key, Level, Limit, Move, NotAMove, Outcome, Position, Proof, ReadError, Record,
    Report, Rules, Side, Square, UnknownLevel, UnknownRules
    => Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
);
implement!(IllegalMove, Key, Limit, NotAMove, Proof, UnknownLevel => Copy + Eq);
implement!(Level, Move, Outcome, Position, Rules, Side, Square => Copy + Eq + Hash);
implement!(ReadError, Record, UnknownRules => Eq);
implement!(Level, Move, Square => Ord);
implement!(Level, Move, Record, Rules, Square => Display);
implement!(IllegalMove, NotAMove, ReadError, UnknownLevel, UnknownRules => Error);
implement!(Level => FromStr<Err = UnknownLevel>);
implement!(Move => FromStr<Err = NotAMove>);
implement!(Record => FromStr<Err = ReadError>);
implement!(Rules => FromStr<Err = UnknownRules>);
implement!(Engine => Debug + Send + Unpin + 'static);
implement!(Driver => Unpin + 'static);

const _: fn() -> ExitCode = cattail::main;
const _: fn(u64) -> Driver = Driver::new;
const _: fn(&Path, u64) -> Driver = Driver::in_folder;
const _: fn(&mut Driver, f32, f32) = Driver::resize;
const _: [fn(&mut Driver, &str); 3] = [Driver::press, Driver::type_text, Driver::paste];
const _: fn(&mut Driver, Move) = Driver::tap_square;
const _: fn(&mut Driver, Key) = Driver::key;
const _: fn(&mut Driver, f32) = Driver::wait;
const _: fn(&mut Driver) = Driver::settle;
const _: fn(&Driver) -> &Record = Driver::record;
const _: fn(&Driver) -> Vec<String> = Driver::labels;
const _: fn(&Driver, &str) -> bool = Driver::shows;
const _: fn(&Driver) -> Option<String> = Driver::focus;
const _: fn(&Driver) -> Option<&str> = Driver::clipboard;

const _: fn(u64) -> Engine = Engine::new;
const _: fn(&mut Engine, &Position, Limit) = Engine::start;
const _: fn(&mut Engine) -> bool = Engine::step;
const _: fn(&Engine) -> Option<Report> = Engine::report;

const _: fn(Rules) -> Position = Position::new;
const _: fn(&Position) -> Rules = Position::rules;
const _: fn(&Position) -> Side = Position::turn;
const _: fn(&Position) -> Option<Outcome> = Position::outcome;
const _: fn(&Position, Move) -> Option<Side> = Position::mark;
const _: fn(&Position, Square) -> Option<Side> = Position::owner;
const _: fn(&Position, Square) -> bool = Position::is_closed;
const _: fn(&Position) -> Option<Square> = Position::sent_to;
const _: fn(&mut Position, Move) -> Result<(), IllegalMove> = Position::play;
const _: fn(&Position, u32) -> u64 = Position::perft;
const _: fn(&Position) -> Box<dyn Iterator<Item = Move> + Send + Sync> =
    |position| Box::new(position.legal_moves());
const _: fn(Rules) -> Record = Record::new;
const _: fn(&Record) -> &[Move] = Record::moves;
const _: fn(&Record) -> &Position = Record::position;
const _: fn(&mut Record, Move) -> Result<(), IllegalMove> = Record::play;

// Whatever was `const` is called in a constant.
const _: [Square; 9] = Square::ALL;
const _: Option<Square> = Square::from_digit(1u8);
const _: (usize, &str) = (Square::CENTRE.index(), Square::CENTRE.name());
const _: Option<Square> = Move::ultimate(Square::CENTRE, Square::CENTRE).board();
const _: Square = Move::classic(Square::CENTRE).square();
const _: [&[Rules]; 2] = [Rules::ALL, Rules::ULTIMATE];
const _: (&str, bool) = (Rules::Classic.name(), Rules::Classic.is_ultimate());
const _: Side = Side::X.other();
const _: ([Level; 3], &str) = (Level::ALL, Level::Sharp.name());

// These may gain variants or fields, and lose none.
const _: [Limit; 2] = [Limit::Level(Level::Sharp), Limit::Nodes(1u64)];
const _: [Key; 13] = {
    use Key::*;
    [Char('a'), Left, Right, Up, Down, Enter, Escape, Back, Tab, Backspace, Delete, Home, End]
};
const _: [IllegalMove; 5] = {
    use IllegalMove::*;
    [GameOver, WrongGame, WrongBoard { sent_to: Square::CENTRE }, BoardClosed, SquareTaken]
};
const _: fn(UnknownRules, usize, String, Move, IllegalMove) -> [ReadError; 3] =
    |rules, number, text, refused, why| {
        let illegal = ReadError::Illegal { number, refused, why };
        [ReadError::Rules(rules), ReadError::Unreadable { number, text }, illegal]
    };
type Fields = (Move, u64, f32, Option<Proof>, Vec<Move>);
const _: fn(Report) -> Fields =
    |Report { best, nodes, win_chance, proof, line, .. }| (best, nodes, win_chance, proof, line);

// These never gain any.
const _: NotAMove = NotAMove;
const _: fn(Level, Outcome) =
    |(Level::Gentle | Level::Steady | Level::Sharp),
     (Outcome::Won(Side::X | Side::O) | Outcome::Draw)| {};
const _: fn(Proof) -> u8 = |proof| match proof {
    Proof::Win { plies } | Proof::Loss { plies } => plies,
    Proof::Draw => 0,
};

#[test]
fn variants_keep_their_numbers() {
    assert_eq!([Side::X as u8, Side::O as u8], [0, 1]);
    assert_eq!(Level::ALL.map(|level| level as u8), [0, 1, 2]);
    let rules = [Rules::Classic, Rules::Standard, Rules::LastMark, Rules::MostBoards];
    assert_eq!(rules.map(|rules| rules as u8), [0, 1, 2, 3]);
}

#[test]
fn the_protocol_takes_any_reader_writer_and_clock() {
    let (mut output, mut ticks) = (Vec::new(), std::rc::Rc::new(0));
    let clock = || {
        ticks = (*ticks + 1).into();
        Duration::from_millis(*ticks)
    };
    let served: io::Result<()> =
        protocol::serve(&b"position classic\nperft 2\n"[..], &mut output, 1u64, clock);
    served.unwrap();
    assert!(String::from_utf8(output).unwrap().contains("72"));
}

#[test]
fn the_driver_finds_controls_by_their_old_labels() {
    let mut game = Driver::new(1);
    for label in
        ["Settings", "He does", "Close", "Two players", "Play", "Draws 0. Reset the score", "Keep"]
    {
        game.press(label);
    }
    assert!(game.shows("Player 2’s turn."));
}
