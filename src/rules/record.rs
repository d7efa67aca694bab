use std::{error::Error, fmt, str::FromStr};

use super::{IllegalMove, Move, NotAMove, Position, Rules, UnknownRules};

/// A game as its rule set and its moves, all of them legal.
///
/// Reading forgives what happens to text on its way through chats and editors: commas, line
/// breaks, any letter case, quotation marks, typographic dashes and invisible characters.
///
/// ```
/// use cattail::rules::Record;
///
/// let game: Record = "Standard 5-5, 5-3,\n31".parse()?;
/// assert_eq!(game.to_string(), "standard 55 53 31");
/// # Ok::<(), cattail::rules::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    moves: Vec<Move>,
    position: Position,
}

impl Record {
    /// A game with no moves yet.
    pub fn new(rules: Rules) -> Self {
        Self { moves: Vec::new(), position: Position::new(rules) }
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Adds a move.
    ///
    /// # Errors
    /// Says why the move is illegal, and leaves the game as it was.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.position.play(chosen)?;
        self.moves.push(chosen);
        Ok(())
    }

    pub(crate) fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The same game, cut short after at most `count` moves.
    pub(crate) fn first(&self, count: usize) -> Self {
        let moves = self.moves[..count.min(self.moves.len())].to_vec();
        let position = moves.iter().copied().fold(Position::new(self.rules()), Position::after);
        Self { moves, position }
    }

    /// The moves without the rule set, such as `55 53`.
    pub(crate) fn moves_text(&self) -> String {
        self.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Plays the moves written in `text`, and keeps those before the first bad one.
    pub(crate) fn play_text(&mut self, text: &str) -> Result<(), ReadError> {
        words(text).try_for_each(|word| self.play_word(&word))
    }

    fn play_word(&mut self, word: &str) -> Result<(), ReadError> {
        let number = self.moves.len() + 1;
        let unreadable = |NotAMove| ReadError::Unreadable { number, text: super::excerpt(word) };
        let refused = word.parse().map_err(unreadable)?;
        self.play(refused).map_err(|why| ReadError::Illegal { number, refused, why })
    }
}

/// Splits text into words, without the decoration that messengers and editors add.
fn words(text: &str) -> impl Iterator<Item = String> {
    let separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '，' | '、');
    let invisible = |c: &char| matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}');
    let plain_dash = |c: char| if matches!(c, '\u{2010}'..='\u{2015}' | '−') { '-' } else { c };
    let wrapping = |c: char| "\"'`“”‘’«».:".contains(c);
    text.split(separator)
        .map(move |word| {
            let plain: String = word.chars().filter(|c| !invisible(c)).map(plain_dash).collect();
            plain.trim_matches(wrapping).to_owned()
        })
        .filter(|word| !word.is_empty())
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules().fmt(f)?;
        self.moves.iter().try_for_each(|played| write!(f, " {played}"))
    }
}

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut words = words(text);
        let rules = words.next().unwrap_or_default().parse().map_err(ReadError::Rules)?;
        let mut record = Self::new(rules);
        words.try_for_each(|word| record.play_word(&word))?;
        Ok(record)
    }
}

/// The first thing wrong with a game written as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// It does not start with a rule set.
    Rules(UnknownRules),
    /// A word is not a move.
    Unreadable {
        /// Which move, counted from 1.
        number: usize,
        /// The word, shortened if it is long.
        text: String,
    },
    /// A move breaks the rules.
    Illegal {
        /// Which move, counted from 1.
        number: usize,
        /// The move.
        refused: Move,
        /// The rule that it breaks.
        why: IllegalMove,
    },
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(unknown) => unknown.fmt(f),
            Self::Unreadable { number, text } => {
                write!(f, "move {number}, \"{text}\", cannot be read: {NotAMove}")
            }
            Self::Illegal { number, refused, why } => {
                write!(f, "move {number}, \"{refused}\", is not legal: {why}")
            }
        }
    }
}

impl Error for ReadError {}
