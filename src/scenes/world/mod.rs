//! What every scene reads, and the only code that changes it.

mod feedback;
mod opening;
mod playing;
mod receiving;
mod sending;

use super::{Command, Transition, percival::Percival};
use crate::{
    engine::Rung,
    game::{Game, GameId, Games, Kind, Moment, Opponent, Seat},
    profile::{HighScore, Note, Notebook, Profile, Scores, Settings, name},
    ui::{
        cue::Cue,
        effect::{Abilities, Effect},
        lanterns::Lanterns,
        stage::Stage,
        viewport::Viewport,
    },
    words::{Language, say},
};

pub(crate) struct World {
    pub(crate) profile: Profile,
    pub(crate) stage: Stage,
    pub(crate) percival: Percival,
    pub(crate) abilities: Abilities,
    pub(crate) system: System,
    /// The keyboard was used last, so the focus should show.
    pub(crate) by_keyboard: bool,
    /// The bottom screen is the board, and not the title card.
    pub(crate) at_board: bool,
    /// The game of the topmost screen that shows one.
    pub(crate) on_show: Option<GameId>,
    /// Ultimate has just been chosen for the first time.
    pub(crate) offering_lessons: bool,
    /// Why the last tap was refused. It stands until the next action or move.
    pub(crate) refusal: Option<Message>,
    /// Asks for the rest of a move that is half typed.
    pub(crate) prompt: Option<String>,
    /// A message laid over whatever is on screen.
    pub(crate) notice: Option<Message>,
    /// What came of the game on the board, if it has just ended there.
    pub(crate) ending: Option<Ending>,
    /// The board has yet to show the last move, which has just come by message.
    pub(crate) arriving: bool,
    /// The game that is on the board, or would be. It is always in the profile.
    current: GameId,
    /// The game that this window's players would give up by starting another.
    under_way: Option<GameId>,
    /// The settings when the current game came to the board.
    settings_then: Settings,
    /// What to say once the host has copied some text.
    when_copied: Option<String>,
    seed: u64,
    effects: Vec<Effect>,
}

/// What the host has reported.
#[derive(Default)]
pub(crate) struct System {
    pub(crate) clock: Moment,
    pub(crate) fullscreen: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) more_contrast: bool,
    pub(crate) language: Option<Language>,
    pub(crate) storage_nearly_full: bool,
}

pub(crate) struct Message {
    pub(crate) words: String,
    /// Seconds since it was made.
    pub(crate) age: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub(crate) high_score: Option<HighScore>,
    /// The player's rung before and after, if the result moved it.
    pub(crate) climb: Option<(Rung, Rung)>,
    /// Seconds since the last move.
    pub(crate) age: f32,
}

impl World {
    pub(crate) fn new(
        profile: Profile,
        viewport: Viewport,
        abilities: Abilities,
        seed: u64,
    ) -> Self {
        let household = &profile.household;
        let mut world = Self {
            current: household.current.unwrap_or_default(),
            under_way: household.under_way,
            settings_then: household.settings.clone(),
            profile,
            stage: Stage::new(viewport),
            percival: Percival::new(seed),
            abilities,
            system: System::default(),
            by_keyboard: false,
            at_board: false,
            on_show: None,
            offering_lessons: false,
            refusal: None,
            prompt: None,
            notice: None,
            ending: None,
            arriving: false,
            when_copied: None,
            seed,
            effects: Vec::new(),
        };
        world.replace_missing_game();
        world
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.profile.household.settings
    }

    pub(crate) fn scores(&self) -> &Scores {
        self.profile.scores()
    }

    pub(crate) fn puzzles(&self) -> &Notebook {
        &self.profile.household.puzzles
    }

    pub(crate) fn games(&self) -> &Games {
        &self.profile.games
    }

    /// The game on the board.
    pub(crate) fn game(&self) -> &Game {
        self.games().get(self.current).expect("a missing game is replaced at once")
    }

    /// The game that Continue leads to.
    pub(crate) fn to_continue(&self) -> Option<&Game> {
        let under_way = self.under_way.and_then(|id| self.games().get(id));
        [self.game()].into_iter().chain(under_way).find(|game| game.can_continue())
    }

    /// The first seat's rung, for a game that starts now.
    pub(crate) fn rung(&self, game: Kind) -> Rung {
        self.scores().rung(&self.settings().names()[0], game)
    }

    /// The player's climb, for the porch to show while the ladder is being played or is chosen.
    pub(crate) fn lanterns(&self) -> Option<Lanterns> {
        let (terms, [player, _]) = match self.at_board {
            true => (self.game().terms(), self.game().names()),
            false => (self.next_terms(), self.settings().names()),
        };
        let lit = self.scores().rung(&player, Kind::of(terms.rules)).number();
        let risen =
            |ending: &Ending| self.at_board && ending.climb.is_some_and(|(from, to)| to > from);
        (terms.opponent == Opponent::Ladder).then(|| Lanterns {
            age: self.ending.filter(risen).map_or(Lanterns::SETTLED, |ending| ending.age),
            reduced_motion: self.reduced_motion(),
            ..Lanterns::still(lit, Rung::top(terms.rules).number())
        })
    }

    /// In days since 1 January 1970.
    pub(crate) fn today(&self) -> u32 {
        self.system.clock.day
    }

    pub(crate) fn viewport(&self) -> Viewport {
        self.stage.viewport
    }

    pub(crate) fn reduced_motion(&self) -> bool {
        self.system.reduced_motion || self.settings().reduced_motion
    }

    pub(crate) fn large_and_clear(&self) -> bool {
        self.settings().large_and_clear.unwrap_or(self.system.more_contrast)
    }

    pub(crate) fn language(&self) -> Language {
        let chosen = self.settings().language.as_deref().and_then(Language::matching);
        chosen.or(self.system.language).unwrap_or(Language::ENGLISH)
    }

    /// Carries out a command, and returns the changes of screen that go with it.
    pub(crate) fn obey(&mut self, command: Command) -> Vec<Transition> {
        let now = self.now();
        match command {
            Command::Go(transition) => return vec![transition],
            Command::Request(effect) => self.request(effect),
            Command::Cue(cue) => self.cue(cue),
            Command::Refuse(words) => self.refuse(words),
            Command::ClearRefusal => self.refusal = None,
            Command::Hand(effect, words) => self.hand(effect, words),
            Command::Feel(mood) => self.percival.feel(mood),
            Command::Watch => self.percival.watch(),
            Command::Ponder(thinking) => self.percival.ponder(thinking),

            Command::Change(settings) => self.change_settings(settings),
            Command::ChooseGame(kind) => self.choose_game(kind),
            Command::PickRung(kind, rung) => {
                let [player, _] = self.settings().names();
                self.profile.pick_rung(player, kind, rung, now);
            }

            Command::NewGame => return self.start(self.game_from_settings()),
            Command::PlayAgain => return self.start(self.rematch()),
            Command::Resume(id) => return self.resume(id),
            Command::Practise { record, against, of } => return self.practise(record, against, of),
            Command::Paste(text) => return self.paste(&text),
            Command::Play(chosen) => self.play(chosen),
            Command::Undo => self.undo(),
            Command::Restart => self.restart(),

            Command::Assist(id) => self.assist(id),
            Command::Reviewed { game, summary, missed } => {
                self.profile.household.puzzles.apply(Note::Missed(game, missed));
                self.profile.games.change(game, |game| {
                    (game.summary, game.searched) = (summary.or(game.summary), true);
                });
            }
            Command::Copy(id) => self.copy(id.or(self.on_show).unwrap_or(self.current)),
            Command::Send(id) => self.send(id),
            Command::SendPuzzle(puzzle) => self.send_puzzle(&puzzle),
            Command::ShowArrival => self.show_arrival(),
            Command::Delete(id) => self.profile.games.delete(id),
            Command::Undelete(game) => drop(self.profile.games.merge(*game)),
            Command::Puzzles(note) => self.profile.household.puzzles.apply(note),
            Command::ResetCurrentScore => {
                self.profile.reset_current_score(self.game().names(), self.game().opponent, now);
            }
            Command::ResetEverything => self.profile.reset_everything(),
            Command::UndoReset(wiped) => self.profile.put_back(wiped),
            // The app makes backups, as it has the save.
            Command::BackUp => {}
        }
        self.replace_missing_game();
        Vec::new()
    }

    fn now(&self) -> Moment {
        self.profile.after_everything(self.system.clock)
    }

    fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.profile.household.settings, settings.clone());
        if settings.sound != old.sound {
            self.request(if settings.sound { Effect::Sound(Cue::Knock) } else { Effect::Silence });
        }
        // A game keeps its players, but those at the board may change how their marks look.
        let (game, players) = (self.game(), settings.players());
        let restyled = Seat::BOTH.iter().any(|&seat| settings.look(seat) != old.look(seat));
        if !game.has_moves() && game.replaced.is_none() && game.opponent != Opponent::Faraway {
            self.profile.games.change(self.current, |game| game.players = players);
        } else if restyled && self.at_board && !game.is_over() {
            self.profile.games.change(self.current, |game| {
                game.players.iter_mut().zip(players).for_each(|(own, new)| own.look = new.look);
            });
        }
    }

    fn choose_game(&mut self, kind: Kind) {
        let settings = &mut self.profile.household.settings;
        settings.game = kind;
        self.offering_lessons =
            kind == Kind::Ultimate && (self.offering_lessons || !settings.lessons_offered);
        settings.lessons_offered |= self.offering_lessons;
    }

    fn copy(&mut self, id: GameId) {
        match self.games().get(id).filter(|game| game.has_moves()) {
            Some(game) => self.hand(Effect::Copy(game.record.to_string()), say!("game-copied")),
            None => self.notify(say!("nothing-to-copy")),
        }
    }
}

/// Who sits in `seat`, as the screens call them.
pub(crate) fn name_in(game: &Game, seat: Seat) -> String {
    match game.terms().is_percival(seat) {
        true => say!("percival"),
        false => name::shown(&game.player(seat).name),
    }
}
