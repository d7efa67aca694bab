use super::{Route, Transition, percival::Percival};
use crate::{
    game::{Ending, Game, Kind, Seat, Table},
    profile::{Change, HighScore, Look, Note, Profile, Settings, Unread},
    rules::{Record, Side},
    ui::{
        cue::Cue,
        effect::{Abilities, Effect},
        stage::Stage,
        viewport::Viewport,
    },
};

/// What every scene shares.
pub(crate) struct World {
    pub(crate) profile: Profile,
    pub(crate) table: Table,
    pub(crate) stage: Stage,
    pub(crate) percival: Percival,
    pub(crate) abilities: Abilities,
    pub(crate) fullscreen: bool,
    pub(crate) system_reduced_motion: bool,
    /// The keyboard was used last, so the focus should show.
    pub(crate) by_keyboard: bool,
    /// In days since 1 January 1970.
    pub(crate) today: u32,
    /// Ultimate has just been chosen for the first time.
    pub(crate) offering_lessons: bool,
    /// Why the last tap was refused. It stands until the next action or move.
    pub(crate) refusal: Option<Remark>,
    /// Asks for the rest of a move that is half typed.
    pub(crate) prompt: Option<String>,
    /// A message laid over whatever is on screen.
    pub(crate) notice: Option<Remark>,
    effects: Vec<Effect>,
}

pub(crate) struct Remark {
    pub(crate) words: String,
    /// Seconds since it was made.
    pub(crate) age: f32,
}

impl World {
    pub(crate) fn new(
        profile: Profile,
        game: Game,
        viewport: Viewport,
        abilities: Abilities,
        seed: u64,
    ) -> Self {
        Self {
            profile,
            table: Table::new(game, seed),
            stage: Stage::new(viewport),
            percival: Percival::new(seed),
            abilities,
            fullscreen: false,
            system_reduced_motion: false,
            by_keyboard: false,
            today: 0,
            offering_lessons: false,
            refusal: None,
            prompt: None,
            notice: None,
            effects: Vec::new(),
        }
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub(crate) fn game(&self) -> &Game {
        self.table.game()
    }

    pub(crate) fn viewport(&self) -> Viewport {
        self.stage.viewport
    }

    pub(crate) fn reduced_motion(&self) -> bool {
        self.system_reduced_motion || self.settings().reduced_motion
    }

    /// Who sits in `seat` in the game on the table.
    pub(crate) fn name(&self, seat: Seat) -> String {
        match self.game().terms().is_percival(seat) {
            true => "Percival".to_owned(),
            false => self.settings().names()[seat.index()].clone(),
        }
    }

    /// The looks of the game on the table, by `Side::index`.
    pub(crate) fn looks(&self) -> [Look; 2] {
        self.settings().looks(self.game().terms().opener, Side::X)
    }

    pub(crate) fn choose_game(&mut self, kind: Kind) {
        let settings = &mut self.profile.settings;
        settings.game = kind;
        self.offering_lessons =
            kind == Kind::Ultimate && (self.offering_lessons || !settings.lessons_offered);
        settings.lessons_offered |= self.offering_lessons;
    }

    /// Starts a game on the terms in the settings.
    pub(crate) fn start_game(&mut self) -> Transition {
        self.table.start(self.settings().next_terms(self.game()));
        self.offering_lessons = false;
        self.percival.greet(self.table.game().terms());
        Transition::Switch(Route::Board)
    }

    /// Takes up a game sent as text, or says what is wrong with it.
    pub(crate) fn paste_game(&mut self, text: &str) -> Transition {
        match text.parse::<Record>() {
            Ok(record) => {
                // So that Play again means this game again.
                self.profile.settings.choose_rules(record.rules());
                self.table.take_up(record, self.settings().next_terms(self.game()).opponent);
                self.percival.watch();
                self.notice = None;
                if self.game().before_restart.is_some() {
                    self.notify("Pasted. Undo brings your old game back.");
                }
                return Transition::Switch(Route::Board);
            }
            Err(_) if text.trim().is_empty() => self.notify("There is no game on the clipboard."),
            Err(fault) => self.notify(format!("That game cannot be pasted: {fault}.")),
        }
        Transition::Stay
    }

    pub(crate) fn copy_game(&mut self) {
        self.request(Effect::Copy(self.game().record().to_string()));
        self.notify("The game is on the clipboard, ready to send.");
    }

    /// Enters finished and abandoned games in the scores, and returns any new high score.
    pub(crate) fn record_endings(&mut self) -> Option<HighScore> {
        let endings = self.table.take_endings();
        if endings.iter().any(|ending| matches!(ending, Ending::Finished { .. })) {
            let (game, terms) = (self.game().record().to_string(), self.game().terms());
            let unread = Unread {
                game,
                opener: terms.opener,
                against_percival: terms.is_percival(Seat::Two),
            };
            self.profile.score(Change::Puzzles(Note::Finished(unread)));
        }
        let record = |ending: Ending| {
            self.profile.score(Change::Ended(ending, self.profile.settings.names()))
        };
        endings.into_iter().filter_map(record).last()
    }

    pub(crate) fn set_sound(&mut self, on: bool) {
        self.profile.settings.sound = on;
        self.request(if on { Effect::Sound(Cue::Knock) } else { Effect::Silence });
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        if self.settings().sound {
            self.request(Effect::Sound(cue));
        }
    }

    pub(crate) fn announce(&mut self, words: impl Into<String>) {
        self.request(Effect::Announce(words.into()));
    }

    /// Shakes the board, and puts `words` in the status line.
    pub(crate) fn refuse(&mut self, words: impl Into<String>) {
        self.cue(Cue::Thud);
        self.refusal = Some(self.remark(words.into()));
    }

    pub(crate) fn notify(&mut self, words: impl Into<String>) {
        self.notice = Some(self.remark(words.into()));
    }

    fn remark(&mut self, words: String) -> Remark {
        self.announce(&words);
        Remark { words, age: 0.0 }
    }

    pub(crate) fn request(&mut self, effect: Effect) {
        // A screen reader would drop all but the last of several announcements in one frame.
        let earlier = self.effects.iter_mut().find(|effect| matches!(effect, Effect::Announce(_)));
        match (earlier, effect) {
            (Some(Effect::Announce(earlier)), Effect::Announce(words)) => {
                *earlier += &format!(" {words}")
            }
            (_, effect) => self.effects.push(effect),
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
