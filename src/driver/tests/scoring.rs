use crate::{Driver, Key, rules::Outcome, rules::Side};

use super::support::*;

/// Follows a script of taps, presses and a few words of its own.
fn follow(script: &[&str], name: &str) -> Driver {
    let folder = folder(&format!("scoring-{name}"));
    let mut game = Driver::in_folder(&folder, 1);
    press(&mut game, &["Two players", "Play"]);
    for (seed, &step) in (2..).zip(script) {
        match step {
            "relaunch" => game = Driver::in_folder(&folder, seed),
            "hint" => {
                game.press("Hint");
                game.settle();
            }
            _ if step.starts_with("classic") => game.paste(step),
            _ if step.starts_with(char::is_numeric) => tap(&mut game, step),
            _ => game.press(step),
        }
    }
    game
}

#[test]
fn what_counts_where() {
    const WIN: &str = CLASSIC_WIN;
    // Each case starts after one plain win. Then: plain wins, assisted wins, streak, best streak.
    let cases: [(&str, &[&str], [u32; 4]); 18] = [
        ("plain", &[WIN], [2, 0, 2, 2]),
        ("hinted", &["1 4", "hint", "2 5 3"], [1, 1, 0, 1]),
        ("undone", &["1 9", "Undo", "4 2 5 3"], [1, 1, 0, 1]),
        ("undone after the end", &[WIN, "Undo", "9 6"], [2, 0, 2, 2]),
        (
            "undone after the end and resumed",
            &[WIN, "Undo", "relaunch", "Continue", "3"],
            [2, 0, 2, 2],
        ),
        ("restarted", &["1 4", "Restart", WIN], [2, 0, 1, 1]),
        ("restarted by mistake", &["1 4", "Restart", "Undo", "2 5 3"], [2, 0, 2, 2]),
        ("restarted after the end", &[WIN, "Restart", WIN], [3, 0, 3, 3]),
        ("hinted and restarted", &["1", "hint", "Restart", WIN], [1, 1, 0, 1]),
        ("resumed", &["1 4", "relaunch", "Continue", "2 5 3"], [2, 0, 2, 2]),
        ("hinted and resumed", &["1 4", "hint", "relaunch", "Continue", "2 5 3"], [1, 1, 0, 1]),
        ("abandoned", &["1 4", "Menu", "New game", "Play"], [1, 0, 0, 1]),
        ("abandoned at launch", &["1 4", "relaunch", "Play"], [1, 0, 0, 1]),
        ("left before a move", &["Menu", "New game", "Play", WIN], [2, 0, 2, 2]),
        ("pasted", &["classic 1 4 2 5", "3"], [1, 1, 0, 1]),
        (
            "pasted over by mistake",
            &["1 4", "classic 9", "classic 8", "Undo", "2 5 3"],
            [1, 1, 0, 1],
        ),
        ("pasted over for good", &["1 4", "classic 9", "8"], [1, 0, 0, 1]),
        ("pasted after the end", &["classic 1 4 2 5 3"], [1, 0, 1, 1]),
    ];
    for (name, script, [plain, assisted, streak, best]) in cases {
        let mut game = follow(&[&[WIN, "Play again"], script].concat(), name);
        let mut expected = vec![
            format!("Two players streak {streak}, best {best}"),
            format!("{plain} won, 0 drawn, 0 lost"),
        ];
        expected
            .extend((assisted > 0).then(|| format!("Assisted: {assisted} won, 0 drawn, 0 lost")));
        assert_eq!(results_with_friends(&mut game), expected, "{name}");
        assert_shows(&game, &format!("Player 1, playing X: {} win", plain + assisted));
        assert_shows(&game, "Player 2, playing O: 0 wins");
    }
}

/// Plays Gentle until he loses, and returns how many moves the win took.
fn beat_gentle(game: &mut Driver, first: &[&str]) -> usize {
    for _ in 0..50 {
        press(game, first);
        play_well(game);
        if game.record().position().outcome() == Some(Outcome::Won(Side::X)) {
            return game.record().moves().len().div_ceil(2);
        }
        game.press("Play again");
    }
    panic!("Gentle never lost");
}

#[test]
fn only_a_plain_win_enters_the_high_scores() {
    let mut game = Driver::new(1);
    rename(&mut game, "Your name", "Ann");
    game.press("Play");
    beat_gentle(&mut game, &["Hint"]);
    assert!(!game.shows("High score"));
    press(&mut game, &["Menu", "Statistics", "High scores"]);
    assert!(!game.shows("Ann"));

    press(&mut game, &["Close", "Close", "Play again"]);
    let moves = beat_gentle(&mut game, &[]);
    assert_shows(&game, &format!("High score: {moves} moves!"));
    press(&mut game, &["Menu", "Statistics", "High scores"]);
    assert_shows(&game, "1. Ann 1 win");
    assert_shows(&game, &format!("1. Ann {moves} moves"));
}

#[test]
fn against_classic_sharp_the_streak_is_of_games_unbeaten() {
    let mut game = after(&["Sharp", "Play"]);
    play_well(&mut game);
    game.press("Play again");
    play_well(&mut game);
    assert_shows(&game, "High score: 2 unbeaten!");
}

fn seat(game: &mut Driver, one: &str, two: &str) {
    press(game, &["Menu", "New game", "Two players"]);
    rename(game, "Player 1 name", one);
    rename(game, "Player 2 name", two);
    game.key(Key::Enter);
}

#[test]
fn records_follow_names_not_seats() {
    let mut game = Driver::new(1);
    seat(&mut game, "Ann", "Bob");
    tap(&mut game, CLASSIC_WIN);
    seat(&mut game, "Cy", "Bob");
    assert_shows(&game, "Cy, playing X: 0 wins");
    seat(&mut game, " BOB", "ann ");
    assert_shows(&game, "BOB, playing X: 0 wins");
    assert_shows(&game, "ann, playing O: 1 win");
    assert_eq!(results_with_friends(&mut game)[1], "0 won, 0 drawn, 1 lost");
    seat(&mut game, "Ann", "ANN");
    tap(&mut game, CLASSIC_WIN);
    assert_eq!(results_with_friends(&mut game)[1], "2 won, 0 drawn, 0 lost");
}

#[test]
fn an_abandoned_game_ends_the_streak_of_whoever_played_it() {
    let mut game = Driver::new(1);
    for name in ["Cy", "Ann"] {
        seat(&mut game, name, "Bob");
        tap(&mut game, CLASSIC_WIN);
    }
    game.press("Play again");
    tap(&mut game, "5");
    seat(&mut game, "Cy", "Bob");
    assert_eq!(results_with_friends(&mut game)[0], "Two players streak 1, best 1");
    seat(&mut game, "Ann", "Bob");
    assert_eq!(results_with_friends(&mut game)[0], "Two players streak 0, best 1");
}

#[test]
fn resets_ask_first_and_wipe_only_what_they_say() {
    let mut game = after(&["Two players", "Play"]);
    tap(&mut game, CLASSIC_WIN);
    press(&mut game, &["Draws 0. Reset the score", "Keep"]);
    assert_shows(&game, "Player 1, playing X: 1 win");
    press(&mut game, &["Draws 0. Reset the score", "Reset"]);
    assert_shows(&game, "Player 1, playing X: 0 wins");

    press(&mut game, &["Menu", "Statistics", "Reset all…"]);
    game.key(Key::Enter);
    assert_shows(&game, "1 won");
    press(&mut game, &["Reset all…", "Reset"]);
    assert!(!game.shows("1 won"));
}
