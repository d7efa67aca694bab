use std::{fs, path::PathBuf, thread};

use cattail::{Driver, Key};

use crate::support::*;

const VERSION_1: &str = include_str!("../data/save-v1.json");

fn folder_with(name: &str, save: &[u8]) -> PathBuf {
    let folder = folder(name);
    fs::write(folder.join("save.json"), save).unwrap();
    folder
}

#[test]
fn continue_brings_back_the_game_its_undo_history_and_the_settings() {
    let folder = folder("resume");
    let mut game = Driver::in_folder(&folder, 1);
    press(&mut game, &["Ultimate", "Two players", "Play"]);
    tap(&mut game, "55 53");
    let save: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.join("save.json")).unwrap()).unwrap();
    assert_eq!((&save["version"], &save["game"]["moves"]), (&1.into(), &"55 53".into()));
    game.press("Restart");

    let mut game = Driver::in_folder(&folder, 2);
    assert_eq!(game.focus().unwrap(), "Continue");
    assert_shows(&game, "Player 2 name");
    game.key(Key::Enter);
    press(&mut game, &["Undo", "Undo"]);
    assert_eq!(game.record().to_string(), "standard 55");
}

#[test]
fn a_game_saved_in_percivals_turn_goes_on() {
    let folder = folder("his-turn");
    let mut game = Driver::in_folder(&folder, 1);
    game.press("Play");
    tap(&mut game, "5");
    let mut game = Driver::in_folder(&folder, 2);
    game.press("Continue");
    game.settle();
    assert_eq!(game.record().moves().len(), 2);
}

#[test]
fn a_version_1_save_opens_whole() {
    let folder = folder_with("version-1", VERSION_1.as_bytes());
    let mut game = Driver::in_folder(&folder, 1);
    game.press("Continue");
    assert_eq!(game.record().to_string(), "last-mark 55 53 31");
    assert_shows(&game, "Wren, playing Moon: 1 win");
    assert_shows(&game, "Ольга’s turn.");
    assert_eq!(
        results_with_friends(&mut game)[1..],
        ["1 won, 0 drawn, 0 lost", "Assisted: 0 won, 0 drawn, 1 lost"]
    );

    // Writing it back loses nothing either.
    press(&mut game, &["Sound", "Sound"]);
    let [before, after] =
        [VERSION_1.to_owned(), fs::read_to_string(folder.join("save.json")).unwrap()]
            .map(|text| serde_json::from_str::<serde_json::Value>(&text).unwrap());
    assert_eq!(after, before);
}

#[test]
fn damaged_saves_are_kept_byte_for_byte_and_the_cause_is_named() {
    let oversized = format!("{VERSION_1}{}", " ".repeat(5 << 20));
    let nested = format!("{{\"version\":1,\"extra\":{}", "[".repeat(100_000));
    let illegal = VERSION_1.replace("55 53 31", "55 53 11");
    let cases: [(&[u8], &str, &str); 7] = [
        (b"", "it is empty", "classic"),
        (b"\x80\x81 not text", "it is not UTF-8", "classic"),
        (b"[1, 2]", "it is not a save", "classic"),
        (nested.as_bytes(), "it is nested too deeply", "classic"),
        (oversized.as_bytes(), "it is over 4 MB", "classic"),
        (illegal.as_bytes(), "move 3, \"11\", is not legal", "last-mark 55 53"),
        (&VERSION_1.as_bytes()[..VERSION_1.len() - 9], "it is cut short", "last-mark 55 53 31"),
    ];
    let folder = folder("damaged");
    for (number, (bytes, cause, recovered)) in (1..).zip(cases) {
        fs::write(folder.join("save.json"), bytes).unwrap();
        let game = Driver::in_folder(&folder, 1);
        let aside = format!("save.damaged-{number}.json");
        assert_shows(&game, cause);
        assert_shows(&game, &aside);
        assert!(fs::read(folder.join(aside)).unwrap() == bytes, "{cause}");

        let game = Driver::in_folder(&folder, 1);
        assert!(!game.shows("damaged"), "{cause}");
        assert_eq!(game.record().to_string(), recovered);
    }
}

#[test]
fn a_save_from_a_newer_version_is_never_touched() {
    let newer = VERSION_1.replace("\"version\":1", "\"version\":2");
    for save in [&newer, &newer[..40]] {
        let folder = folder_with("newer", save.as_bytes());
        let mut game = Driver::in_folder(&folder, 1);
        assert_shows(&game, "Not saving: the save comes from a newer version");
        press(&mut game, &["Two players", "Play"]);
        tap(&mut game, CLASSIC_WIN);
        assert_shows(&game, "Player 1, playing X: 1 win");
        assert_eq!(fs::read_to_string(folder.join("save.json")).unwrap(), save);
    }
}

#[test]
fn a_data_folder_that_is_a_file_is_reported() {
    let file = folder_with("not-a-folder", b"mine").join("save.json");
    let mut game = Driver::in_folder(&file, 1);
    game.press("Play");
    assert_shows(&game, "Not saving: the data folder is a file");
    assert_eq!(fs::read(file).unwrap(), b"mine");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_once_and_the_save_catches_up_when_there_is_room() {
    let folder = folder_with("full", VERSION_1.as_bytes());
    let draft = folder.join("save.json.new");
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    let mut game = Driver::in_folder(&folder, 1);
    press(&mut game, &["Classic", "Play"]);
    assert_shows(&game, "Not saving: the disk is full");
    game.wait(2.0);
    tap(&mut game, CLASSIC_WIN);
    assert!(!game.shows("Not saving"));
    assert_eq!(fs::read_to_string(folder.join("save.json")).unwrap(), VERSION_1);

    fs::remove_file(draft).unwrap();
    game.press("Play again");
    assert_eq!(
        results_with_friends(&mut Driver::in_folder(&folder, 2))[1],
        "2 won, 0 drawn, 0 lost"
    );
}

#[test]
fn two_windows_at_once_keep_each_others_games() {
    let folder = folder("two-windows");
    thread::scope(|scope| {
        for seed in [1, 2] {
            let folder = &folder;
            scope.spawn(move || {
                let mut game = Driver::in_folder(folder, seed);
                press(&mut game, &["Two players", "Play"]);
                for _ in 0..15 {
                    tap(&mut game, CLASSIC_WIN);
                    game.press("Play again");
                }
            });
        }
    });
    assert_eq!(
        results_with_friends(&mut Driver::in_folder(&folder, 3))[1],
        "30 won, 0 drawn, 0 lost"
    );
}

#[test]
fn a_game_resumed_in_two_windows_has_one_result() {
    let folder = folder("one-result");
    let mut first = Driver::in_folder(&folder, 1);
    press(&mut first, &["Two players", "Play"]);
    tap(&mut first, "1 4");
    let mut second = Driver::in_folder(&folder, 2);
    tap(&mut first, "2 5");
    second.press("Sound");
    assert_eq!(
        Driver::in_folder(&folder, 3).record(),
        first.record(),
        "an idle window leaves the game alone"
    );

    tap(&mut first, "3");
    second.press("Continue");
    tap(&mut second, "2 5 9 6");
    assert_eq!(results_with_friends(&mut second)[1], "1 won, 0 drawn, 0 lost");
}

#[test]
fn leaving_a_game_that_another_window_has_won_keeps_the_streak() {
    let folder = folder("won-elsewhere");
    let mut first = Driver::in_folder(&folder, 1);
    press(&mut first, &["Two players", "Play"]);
    tap(&mut first, "1 4");
    let mut second = Driver::in_folder(&folder, 2);
    tap(&mut first, "2 5 3");
    second.press("Play");
    assert_eq!(results_with_friends(&mut second)[0], "Two players streak 1, best 1");
}

#[test]
fn a_save_that_could_not_be_read_at_launch_keeps_its_settings() {
    let folder = folder("unreadable");
    let save = folder.join("save.json");
    fs::create_dir(&save).unwrap();
    let mut game = Driver::in_folder(&folder, 1);
    game.press("Play");
    assert_shows(&game, "Not saving: save.json is not a file");
    fs::remove_dir(&save).unwrap();
    fs::write(&save, VERSION_1).unwrap();
    tap(&mut game, "5");

    let mut game = Driver::in_folder(&folder, 2);
    game.press("Continue");
    assert_shows(&game, "centre square, Moon");
}
