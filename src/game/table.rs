use super::{Ending, Game, Opponent, Seat, Slice, Standing, Terms};
use crate::{
    coach::{Hint, HintSearch},
    engine::{Engine, Level, Limit},
    rules::{IllegalMove, Move, Record},
};

/// Seconds that Percival takes at least, so that his move is noticed.
const SHORTEST_TURN: f32 = 0.55;
/// Sharp moves after this many seconds, once he has had [`SHARP_SLICES`] as well.
const SHARP_TURN: f32 = 1.0;
const SHARP_SLICES: u32 = 50;
/// However few frames a slow device gives him, Sharp moves after this many seconds.
const LONGEST_TURN: f32 = 2.5;
/// And a hint comes after this many.
const LONGEST_HINT: f32 = 1.5;

/// The game on the porch, and the one search that may be running for it.
///
/// Every change to the game goes through here and drops that search, so no stale move can land.
pub(crate) struct Table {
    game: Game,
    engine: Engine,
    task: Task,
    rng: fastrand::Rng,
    endings: Vec<Ending>,
}

enum Task {
    None,
    Replying { waited: f32, slices: u32, finished: bool },
    Advising { search: Box<HintSearch>, waited: f32 },
    Advised(Hint),
}

/// What a slice of thinking came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Thought {
    PercivalMoved,
    HintReady,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    PercivalsTurn,
    Illegal(IllegalMove),
}

impl Table {
    pub(crate) fn new(game: Game, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        Self { game, engine: Engine::new(rng.u64(..)), task: Task::None, rng, endings: Vec::new() }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        match &self.task {
            Task::Advised(hint) => Some(hint),
            _ => None,
        }
    }

    pub(crate) fn is_advising(&self) -> bool {
        matches!(self.task, Task::Advising { .. })
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.is_advising() || self.game.awaits_percival()
    }

    /// The games finished or given up since the last call.
    pub(crate) fn take_endings(&mut self) -> Vec<Ending> {
        std::mem::take(&mut self.endings)
    }

    /// The engine, for a review or a puzzle. Percival starts his thinking afresh afterwards.
    pub(crate) fn lend_engine(&mut self) -> &mut Engine {
        self.task = Task::None;
        &mut self.engine
    }

    pub(crate) fn start(&mut self, terms: Terms) {
        let old = self.replace(
            Record::new(terms.rules),
            terms.opponent,
            terms.opener,
            Standing::default(),
        );
        self.endings.extend(old.abandon());
    }

    /// Takes up a pasted game; against Percival, on the side to move. If it is over it scores nothing.
    pub(crate) fn take_up(&mut self, record: Record, opponent: Opponent) {
        let scored = record.position().outcome().is_some();
        let swaps_sides = opponent != Opponent::Friend && !scored && record.moves().len() % 2 == 1;
        let opener = if swaps_sides { Seat::Two } else { Seat::One };
        let standing = Standing { assisted: true, scored, ..Standing::default() };
        let old = self.replace(record, opponent, opener, standing);
        // A slip of Ctrl+V must not cost a game.
        self.game.before_restart = old.into_under_way().map(Box::new);
    }

    /// Plays on from `record` against Percival, with the first seat to move and no score at stake.
    pub(crate) fn practise(&mut self, record: Record, level: Level) {
        let made = record.moves().len();
        let standing = Standing { scored: true, practice_from: Some(made), ..Standing::default() };
        let old = self.replace(record, Opponent::Percival(level), Seat::BOTH[made % 2], standing);
        self.endings.extend(old.abandon());
    }

    /// Puts a new game on the table, and returns the old one.
    fn replace(
        &mut self,
        record: Record,
        opponent: Opponent,
        opener: Seat,
        standing: Standing,
    ) -> Game {
        let game = Game::new(record, opponent, opener, Standing { id: self.next_id(), ..standing });
        std::mem::replace(self.change(), game)
    }

    /// Plays a player's move. `names` are who would answer for abandoning the game.
    pub(crate) fn play(&mut self, chosen: Move, names: [String; 2]) -> Result<(), Refusal> {
        if self.game.awaits_percival() {
            return Err(Refusal::PercivalsTurn);
        }
        self.commit(chosen).map_err(Refusal::Illegal)?;
        self.game.standing.played_by = Some(names);
        let restarted = self.game.before_restart.take().and_then(|old| old.abandon());
        self.endings.splice(0..0, restarted);
        Ok(())
    }

    fn commit(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.game.position().check(chosen)?;
        let ending = self.change().play(chosen)?;
        self.endings.extend(ending);
        Ok(())
    }

    pub(crate) fn undo(&mut self) {
        if self.game.can_undo() {
            self.change().undo();
        }
    }

    pub(crate) fn restart(&mut self) {
        if self.game.can_restart() {
            let id = self.next_id();
            self.change().restart(id);
        }
    }

    /// Builds on the last game's id, so that two launches with one seed still differ.
    fn next_id(&mut self) -> u32 {
        self.rng.u32(..).wrapping_add(self.game.standing.id)
    }

    fn change(&mut self) -> &mut Game {
        self.task = Task::None;
        &mut self.game
    }

    pub(crate) fn can_hint(&self) -> bool {
        self.game.to_move().is_some() && !self.game.awaits_percival()
    }

    pub(crate) fn ask_for_hint(&mut self) {
        if self.can_hint() && matches!(self.task, Task::None) {
            self.game.standing.assisted = true;
            let search = Box::new(HintSearch::new(self.game.position()));
            self.task = Task::Advising { search, waited: 0.0 };
        }
    }

    /// Puts away a hint, shown or on its way, and says whether there was one.
    pub(crate) fn clear_hint(&mut self) -> bool {
        let had_one = matches!(self.task, Task::Advising { .. } | Task::Advised(_));
        if had_one {
            self.task = Task::None;
        }
        had_one
    }

    /// Gives one slice to whichever search is due.
    pub(crate) fn think(&mut self, elapsed: f32, slice: Slice) -> Option<Thought> {
        if let Task::Advising { search, waited } = &mut self.task {
            *waited += elapsed;
            let finished = slice.run(|| search.step(&mut self.engine));
            let hurried = || (*waited >= LONGEST_HINT).then(|| search.best_so_far(&self.engine))?;
            self.task = Task::Advised(finished.or_else(hurried)?);
            return Some(Thought::HintReady);
        }
        let Opponent::Percival(level) = self.game.terms().opponent else { return None };
        if !self.game.awaits_percival() {
            return None;
        }
        let Task::Replying { waited, slices, finished } = &mut self.task else {
            self.engine.start(self.game.position(), Limit::Level(level));
            self.task = Task::Replying { waited: 0.0, slices: 0, finished: false };
            return None;
        };
        *waited += elapsed;
        *slices += 1;
        *finished = *finished || slice.run(|| self.engine.step().then_some(())).is_some();
        let timed_out = *waited >= SHARP_TURN && *slices >= SHARP_SLICES || *waited >= LONGEST_TURN;
        let on_the_clock = level == Level::Sharp && self.game.terms().rules.is_ultimate();
        if !(*finished && *waited >= SHORTEST_TURN || on_the_clock && timed_out) {
            return None;
        }
        let reply = self.engine.report()?.best;
        self.commit(reply).ok().map(|()| Thought::PercivalMoved)
    }
}
