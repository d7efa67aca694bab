use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::Autosave;
use crate::{
    game::{Colour, Game, GameId, Look, Marker, Moment, Opponent, Player, Seat, Terms},
    profile::{
        Profile, name,
        store::{Entry, Key, Report},
    },
    rules::Rules,
};

const SAVES: [&str; 3] = [
    include_str!("../../../tests/data/save-v1.json"),
    include_str!("../../../tests/data/save-v1-full.json"),
    include_str!("../../../tests/data/backup-v2.json"),
];

fn open(news: Vec<Entry>) -> (Autosave, Profile) {
    let (mut autosave, mut profile) = Autosave::open(Report { news, ..Report::default() });
    autosave.finish_loading(&mut profile);
    (autosave, profile)
}

fn games(profile: &Profile) -> Vec<Game> {
    profile.games.kept().map(|game| Game { revision: 0, ..game.clone() }).collect()
}

prop_compose! {
    /// Ids are few, so that two lists of games often hold different versions of one.
    fn any_game()(
        (id, rules, opener, friend) in (0..6u64, 0..4usize, 0..2usize, any::<bool>()),
        choices in prop::collection::vec(0..2usize, 1..70),
        (name, marker, colour, at) in ("\\PC{1,8}", 0..6usize, 0..8usize, any::<u32>()),
    ) -> Game {
        let opponent = if friend { Opponent::Friend } else { Opponent::Faraway };
        let terms = Terms { rules: Rules::ALL[rules], opponent, opener: Seat::BOTH[opener] };
        let look = Look { marker: Marker::ALL[marker], colour: Colour::ALL[colour] };
        let players = [look, Look::USUAL[1]].map(|look| Player { name: name::limited(&name), look });
        let now = Moment { at: at.into(), day: at % 30_000 };
        let mut game = Game::new(GameId(id), terms, players, now);
        for choice in choices {
            if let Some(at) = game.position().legal_moves().take(choice + 1).last() {
                game.play(at, now).unwrap();
            }
        }
        game
    }
}

fn with_games(list: Vec<Game>) -> (Autosave, Profile) {
    let (autosave, mut profile) = open(Vec::new());
    list.into_iter().for_each(|game| profile.games.put(game));
    (autosave, profile)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_games_survive_saving(list in prop::collection::vec(any_game(), 1..8)) {
        let (mut autosave, mut profile) = with_games(list);
        let (mut again, loaded) = open(autosave.next_batch(&mut profile, 0).writes);
        prop_assert_eq!(games(&loaded), games(&profile));
        prop_assert!(again.take_news().is_empty() && !again.is_due(&loaded, 0));
    }

    #[test]
    fn restoring_loses_no_move_and_a_second_time_changes_nothing(
        here in prop::collection::vec(any_game(), 0..6),
        there in prop::collection::vec(any_game(), 0..6),
    ) {
        let ((mut autosave, mut profile), (other, theirs)) = (with_games(here), with_games(there));
        let (file, before) = (other.backup(&theirs), games(&profile));
        autosave.restore(&file, &mut profile);
        for game in before.iter().chain(&games(&theirs)) {
            prop_assert!(profile.games.kept().any(|kept| kept.record.moves().starts_with(game.record.moves())));
        }
        let once = autosave.backup(&profile);
        autosave.restore(&file, &mut profile);
        prop_assert_eq!(autosave.backup(&profile), once);
    }

    #[test]
    fn a_mutated_save_is_set_aside_if_it_is_damaged_and_what_replaces_it_is_sound(
        save in prop::sample::select(&SAVES[..]),
        edits in prop::collection::vec((
            any::<prop::sample::Index>(),
            0..6usize,
            prop::sample::select(&["", "\"", "{", "}", "[", ",", "null", "4294967295", "-1", "1e999", "\\", "é", "X"][..]),
        ), 1..3),
    ) {
        let mut bytes = save.as_bytes().to_vec();
        for (at, length, splice) in edits {
            let at = at.index(bytes.len() - length);
            bytes.splice(at..at + length, splice.bytes());
        }
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let is_json = serde_json::from_str::<serde_json::Value>(&text).is_ok();
        let (mut autosave, mut profile) = open(vec![Entry::new(Key::Main, Some(text))]);
        let batch = autosave.next_batch(&mut profile, 0);
        prop_assert!(is_json || batch.writes.is_empty() || batch.set_aside == [Key::Main]);
        if batch.writes.iter().any(|entry| entry.key == Key::Main) {
            let (again, loaded) = open(batch.writes);
            prop_assert!(!again.is_due(&loaded, 0));
            prop_assert_eq!((games(&loaded), &loaded.household), (games(&profile), &profile.household));
        }
    }
}
