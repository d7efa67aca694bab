use std::{cell::RefCell, io, rc::Rc, time::Instant};

use super::{
    Keeper,
    format::{self, Reading, Save},
};
use crate::{
    engine::Level,
    game::{Ending, Opponent, Seat, Terms},
    profile::{Change, Store},
    rules::Rules,
};

const VERSION_1: &str = include_str!("../../../tests/data/save-v1.json");

#[derive(Default)]
struct Disk {
    save: Vec<u8>,
    aside: Vec<Vec<u8>>,
    read_only: bool,
}

impl Disk {
    fn writable(&mut self) -> io::Result<&mut Self> {
        if self.read_only { Err(io::Error::other("it is read-only")) } else { Ok(self) }
    }
}

impl Store for Rc<RefCell<Disk>> {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        Ok(Some(self.borrow().save.clone()))
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.borrow_mut().writable().map(|disk| disk.save = text.into())
    }

    fn set_aside(&mut self) -> io::Result<String> {
        self.borrow_mut().writable().map(|disk| disk.aside.push(disk.save.clone()))?;
        Ok("a copy".to_owned())
    }
}

fn sound(bytes: &[u8]) -> Save {
    match format::read(bytes) {
        Reading::Sound(save) => save,
        _ => panic!("not sound: {}", String::from_utf8_lossy(bytes)),
    }
}

/// Opens `bytes`, checks that they are either fine, left alone or set aside with a notice, and
/// returns what was loaded.
fn open(bytes: &[u8]) -> Save {
    let disk = Rc::new(RefCell::new(Disk { save: bytes.to_vec(), ..Disk::default() }));
    let (mut keeper, profile, game) = Keeper::open(Box::new(disk.clone()));
    let (disk, notice) = (disk.borrow(), keeper.take_notice());
    let loaded = Save { settings: profile.settings, game, scores: profile.scores };
    match notice {
        Some(words) if words.contains("damaged") => {
            assert_eq!(disk.aside, [bytes]);
            assert_eq!(sound(&disk.save), loaded);
        }
        Some(words) => assert!(words.contains("newer") && disk.save == bytes, "{words}"),
        None => assert_eq!(sound(bytes), loaded),
    }
    loaded
}

#[test]
fn a_save_cut_at_any_byte_gives_back_each_part_that_is_whole() {
    let (text, whole) = (VERSION_1.trim_end(), sound(VERSION_1.as_bytes()));
    let (settings_end, game_end) =
        (text.find(",\"game\":{").unwrap(), text.find(",\"scores\"").unwrap());
    for length in 0..text.len() {
        let cut = &text.as_bytes()[..length];
        assert!(matches!(format::read(cut), Reading::Damaged { .. }));
        let loaded = open(cut);
        assert!(length < settings_end || loaded.settings == whole.settings, "cut at {length}");
        assert!(length < game_end || loaded.game == whole.game, "cut at {length}");
        assert!(length < text.len() - 1 || loaded == whole);
    }
}

#[test]
fn damage_to_one_part_spares_the_others() {
    let whole = sound(VERSION_1.as_bytes());
    for (good, bad) in [("\"sound\":true", "\"sound\":tr\u{0}e"), ("\"sound\":true", "\"sound\":7")]
    {
        let mut loaded = open(VERSION_1.replace(good, bad).as_bytes());
        assert_eq!((&loaded.game, &loaded.scores), (&whole.game, &whole.scores));
        loaded.settings.lessons_offered = true;
        loaded.settings.sound = true;
        assert_eq!(loaded.settings, whole.settings);
    }
    let loaded = open(VERSION_1.replacen("\"won\":1", "\"won\":-1", 1).as_bytes());
    assert_eq!(loaded.scores.players(), ["Ольга", "Wren"], "only the one bad record goes");
}

#[test]
fn mutated_saves_never_panic_or_lose_bytes() {
    let mut rng = fastrand::Rng::with_seed(1);
    let splices =
        ["", "\"", "{", "}", "[", "]", ",", "null", "4294967295", "1e999", "\\", "é", "\n"];
    for _ in 0..3_000 {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        for _ in 0..rng.u8(1..4) {
            let at = rng.usize(..bytes.len() - 8);
            match rng.bool() {
                true => bytes[at] = rng.u8(..),
                false => drop(
                    bytes.splice(at..at + rng.usize(..8), rng.choice(splices).unwrap().bytes()),
                ),
            }
        }
        open(&bytes);
    }
}

#[test]
fn a_save_touched_by_an_editor_loads_as_the_clean_one_does() {
    // Going through a map sorts the keys.
    let mut value: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    value["note"] = serde_json::json!({ "mine": [1, 2] });
    value["game"]["note"] = "mine".into();
    let edited = format!("\u{feff}{value:#}\n").replace('\n', "\r\n");
    let as_utf16: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.as_bytes(), &as_utf16] {
        assert_eq!(sound(bytes), sound(VERSION_1.as_bytes()));
    }
}

#[test]
fn a_read_only_store_is_read_left_alone_and_reported_once() {
    for save in [VERSION_1, &VERSION_1[..VERSION_1.len() - 9]] {
        let disk =
            Rc::new(RefCell::new(Disk { save: save.into(), read_only: true, ..Disk::default() }));
        let (mut keeper, mut profile, game) = Keeper::open(Box::new(disk.clone()));
        assert_eq!(profile.settings.typed_name(Seat::One), "Wren");
        let notices: Vec<_> = ["Ann", "Bob"]
            .into_iter()
            .filter_map(|name| {
                profile.settings.set_name(Seat::One, name);
                keeper.keep(&mut profile, &game);
                keeper.take_notice()
            })
            .collect();
        assert!(matches!(&notices[..], [only] if only.contains("read-only")), "{notices:?}");
        assert_eq!(disk.borrow().save, save.as_bytes());
    }
}

/// A save after `games` random results among `players` names of the greatest length.
fn after_games(games: u32, players: u32, rng: &mut fastrand::Rng) -> Save {
    let mut save = sound(VERSION_1.as_bytes());
    for id in 0..games {
        let opponent = rng
            .choice(Level::ALL)
            .map(Opponent::Percival)
            .filter(|_| rng.u8(..4) > 0)
            .unwrap_or_default();
        let terms = Terms { rules: *rng.choice(Rules::ALL).unwrap(), opponent, opener: Seat::One };
        let winner = rng.choice(Seat::BOTH).filter(|_| rng.bool());
        let ending = Ending::Finished {
            id,
            terms,
            winner,
            winner_moves: rng.usize(3..40),
            assisted: rng.bool(),
        };
        save.scores.apply(&Change::Ended(
            ending,
            [(); 2].map(|()| format!("{:x>20}", rng.u32(..players))),
        ));
    }
    save
}

#[test]
fn random_scores_survive_saving() {
    let mut rng = fastrand::Rng::with_seed(1);
    for games in 0..40 {
        let save = after_games(games, 5, &mut rng);
        assert_eq!(sound(format::write(&save).unwrap().as_bytes()), save);
    }
}

#[test]
#[ignore = "a benchmark: see docs/saves.md"]
fn benchmark_ten_thousand_games() {
    for players in [6, 100] {
        let save = after_games(10_000, players, &mut fastrand::Rng::with_seed(1));
        let mut runs: Vec<_> = (0..101)
            .map(|_| {
                let start = Instant::now();
                (format::write(&save).unwrap().len(), start.elapsed())
            })
            .collect();
        runs.sort();
        let (bytes, median) = runs[runs.len() / 2];
        println!("10,000 games among {players} players: {bytes} bytes, serialised in {median:.2?}");
        assert!(bytes < 1_000_000 && median.as_millis() < 5);
    }
}
