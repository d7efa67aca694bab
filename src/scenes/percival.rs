//! Percival's manner: his mood, and his few remarks.

use std::collections::VecDeque;

use crate::{
    art::percival::{Mood, Pose},
    game::{Game, Opponent, Seat, Terms},
};

/// Seconds for which a gesture plays, and a remark stays up.
const GESTURE: f32 = 2.0;
const REMARK: f32 = 6.0;
/// One fewer than his shortest list has, so that he always has something new to say.
const REMEMBERED_EACH: usize = 3;

type Lines = [&'static str];

const GREETS: &Lines = &[
    "Good evening.",
    "A fine night for it.",
    "The fish can wait.",
    "Do make yourself at home.",
    "Shall we?",
];
const GREETS_FRIENDS: &Lines =
    &["I shall only watch.", "Pretend I am a reed.", "Not a word from me.", "I favour you both."];
const WINS: &Lines = &[
    "A close thing. Another?",
    "I had the longer view.",
    "Mostly luck. Mostly.",
    "Thank you for the game.",
    "Patience is my trade.",
];
const LOSES: &Lines = &[
    "Well played. Truly.",
    "I was watching a frog.",
    "My feathers will recover.",
    "Neatly done.",
    "I shall tell no heron.",
];
const DRAWS: &Lines =
    &["Honours even.", "Level as the lake.", "Neither of us blinked.", "A civil result."];
const APPLAUDS: &Lines =
    &["Handsomely won.", "I saw it all along.", "A pleasure to watch.", "Bravo, both."];
const TAKES_A_BOARD: &Lines =
    &["If I may.", "I shall look after it.", "A small catch.", "Pardon my bill."];
const LOSES_A_BOARD: &Lines = &["Ah.", "I was fond of that one.", "Duly noted.", "Quite right."];

pub(crate) struct Percival {
    mood: Mood,
    mood_age: f32,
    remark: Option<(&'static str, f32)>,
    said: VecDeque<&'static str>,
    rng: fastrand::Rng,
}

impl Percival {
    pub(super) fn new(seed: u64) -> Self {
        let rng = fastrand::Rng::with_seed(seed);
        Self { mood: Mood::Watching, mood_age: GESTURE, remark: None, said: VecDeque::new(), rng }
    }

    pub(crate) fn pose(&self, time: f32, reduced_motion: bool) -> Pose {
        Pose { mood: self.mood, age: self.mood_age, time, reduced_motion }
    }

    pub(crate) fn remark(&self) -> Option<&'static str> {
        self.remark.map(|(words, _)| words)
    }

    pub(crate) fn is_gesturing(&self) -> bool {
        self.mood_age < GESTURE
    }

    pub(crate) fn advance(&mut self, elapsed: f32) {
        self.mood_age += elapsed;
        self.remark =
            self.remark.map(|(words, age)| (words, age + elapsed)).filter(|&(_, age)| age < REMARK);
    }

    pub(crate) fn feel(&mut self, mood: Mood) {
        if std::mem::replace(&mut self.mood, mood) != mood {
            self.mood_age = 0.0;
        }
    }

    /// Falls silent and looks at the board.
    pub(crate) fn watch(&mut self) {
        self.feel(Mood::Watching);
        self.remark = None;
    }

    /// Tilts his head while `thinking`, and straightens up afterwards.
    pub(crate) fn ponder(&mut self, thinking: bool) {
        if thinking || self.mood == Mood::Thinking {
            self.feel(if thinking { Mood::Thinking } else { Mood::Watching });
        }
    }

    pub(super) fn greet(&mut self, terms: Terms) {
        self.watch();
        self.say(if terms.opponent == Opponent::Friend { GREETS_FRIENDS } else { GREETS });
    }

    /// Reacts to the move that `mover` has just made in `game`.
    pub(super) fn react(&mut self, game: &Game, mover: Seat, won_a_board: bool) {
        let terms = game.terms();
        let (playing, his_move) = (terms.opponent != Opponent::Friend, terms.is_percival(mover));
        if game.to_move().is_none() {
            let (mood, lines) = match game.winner() {
                None => (Mood::Bowing, DRAWS),
                Some(_) if !playing => (Mood::Bowing, APPLAUDS),
                Some(Seat::Two) => (Mood::Bowing, WINS),
                Some(Seat::One) => (Mood::Ruffled, LOSES),
            };
            self.feel(mood);
            return self.say(lines);
        }
        if his_move {
            self.feel(Mood::Moving);
        }
        if playing && won_a_board && self.rng.u8(..3) == 0 {
            self.say(if his_move { TAKES_A_BOARD } else { LOSES_A_BOARD });
        }
    }

    fn say(&mut self, lines: &Lines) {
        let recent: Vec<_> =
            self.said.iter().filter(|line| lines.contains(line)).take(REMEMBERED_EACH).collect();
        let fresh: Vec<_> = lines.iter().filter(|line| !recent.contains(line)).collect();
        let Some(&line) = self.rng.choice(fresh) else { return };
        self.said.retain(|&said| said != line);
        self.said.push_front(line);
        self.remark = Some((line, 0.0));
    }
}
