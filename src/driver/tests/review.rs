use crate::{Driver, Key, ui::element::Content};

use super::support::{after, assert_shows, folder, is_over, press, results_with_friends, tap};

/// X could win with move 5, and loses instead.
const THROWN_AWAY: &str = "classic 1 4 2 5 9 6";
const LONG_GAME: &str = "standard 48 84 45 59 99 91 19 94 42 22 29 96 69 95 55 51 13 31 16 61 21 37 \
                         77 74 87 76 68 82 24 34 58 81 85 53 62 28 89 52 25 64 67 72 88 78 73 79 75";

fn reviewing(record: &str) -> Driver {
    let mut game = Driver::new(1);
    game.paste(record);
    game.press("Review");
    game.settle();
    game
}

#[test]
fn only_a_finished_game_offers_a_review() {
    let mut game = after(&["Two players", "Play"]);
    tap(&mut game, "1 4 2 5");
    assert!(!game.shows("Review"));
    tap(&mut game, "3");
    assert_shows(&game, "Review");
}

#[test]
fn it_opens_on_the_turning_point_with_the_better_move_and_what_was_allowed() {
    let game = reviewing(THROWN_AWAY);
    assert_shows(&game, "Move 5: turning point");
    assert_shows(&game, "You played the bottom right square. Better was the top right square.");
    assert_shows(&game, "The best reply is the middle right square.");
    assert_shows(&game, "There was a win in 1 move. The star shows it.");
    assert_shows(&game, "This move let me win at once. The ring of leaves shows the best reply.");
    assert_shows(&game, "Your chances fell from 100% to 0%.");
}

#[test]
fn a_slower_win_is_no_mistake_but_is_mentioned() {
    let mut game = reviewing("classic 1 2 5 3 4 8 9");
    game.key(Key::End);
    game.press("middle left square, X");
    assert_shows(&game, "Move 5: a slower win");
    assert_shows(&game, "It still wins, but there was a win in 1 move.");
}

#[test]
fn a_missed_win_is_named_and_shown_though_it_cost_little() {
    let mut game = reviewing(
        "standard 76 65 52 23 38 85 51 13 37 73 39 94 49 97 74 47 75 54 48 83 96 69 92 29 91 12 22 \
         26 61 19 95 58 82 16 67 59 98 84 46 64 41 86 68 57",
    );
    game.key(Key::Home);
    (0..21).for_each(|_| game.key(Key::Right));
    assert_shows(&game, "Move 21");
    assert_shows(&game, "a win in 1 move. The star shows it.");
    assert_shows(&game, "Better was the centre board, top right square.");
    assert_eq!(game.app.view().board().unwrap().hint, "53".parse().ok());
    assert!(!game.shows("Move 21: no harm"));

    game.tap_square("53".parse().unwrap());
    assert_shows(&game, "X has won");
}

#[test]
fn a_move_in_a_lost_game_says_so_and_where() {
    let mut game = reviewing("classic 2 3 8 5 4 7");
    assert_shows(&game, "Move 3: turning point");
    press(&mut game, &["Next move", "Next move"]);
    assert_shows(&game, "Move 5: already lost");
    assert_shows(&game, "The game was already lost, at move 3. This move let me win at once.");
}

#[test]
fn a_second_choice_is_shown_the_first() {
    // Every first move draws, so at most one of these is his own choice.
    let seconds = ["classic 1 5 9 2 8 7 3 6 4", "classic 5 1 9 3 2 8 4 6 7"].map(|record| {
        let mut game = reviewing(record);
        game.key(Key::Home);
        game.key(Key::Right);
        assert_eq!(game.shows("Not my first choice"), game.shows("The star shows mine: the "));
        assert_eq!(
            game.shows("Not my first choice"),
            game.app.view().board().unwrap().hint.is_some()
        );
        game.shows("Not my first choice")
    });
    assert!(seconds.contains(&true));
}

#[test]
fn an_empty_square_is_tried_and_the_review_waits() {
    for (square, result) in [("3", "X has won"), ("6", "O has won"), ("7", "O to move")] {
        let mut game = reviewing(THROWN_AWAY);
        tap(&mut game, square);
        assert_shows(&game, result);
        game.key(Key::Escape);
        assert_shows(&game, "Move 5: turning point");
    }
}

#[test]
fn the_reply_is_ringed_only_while_the_caption_explains_the_ring() {
    let mut game = reviewing(LONG_GAME);
    let mut ringed = 0;
    for (width, height) in [(320.0, 480.0), (1280.0, 720.0)] {
        game.resize(width, height);
        game.key(Key::Home);
        for _ in 0..47 {
            game.key(Key::Right);
            let view = game.app.view();
            let explained = view.elements.iter().any(|element| {
                matches!(&element.content, Content::Words(words) if words.text.contains("ring of"))
            });
            assert_eq!(view.board().unwrap().noted_squares.len(), usize::from(explained));
            ringed += usize::from(explained);
        }
    }
    assert!(ringed > 0);
}

#[test]
fn the_summary_is_kept_with_the_game() {
    let folder = folder("review-summary");
    let mut game = Driver::in_folder(&folder, 1);
    game.paste("classic 1 2 3 4 5 7 9");
    game.press("Review");
    assert!(!game.shows("Summary"));
    game.settle();

    let mut game = Driver::in_folder(&folder, 2);
    game.paste("classic 1 2 3 4 5 7 9");
    press(&mut game, &["Review", "Summary"]);
    let figures = game.labels().join("|");
    assert!(
        figures.contains("Player 1|Accuracy: 75%|0 slips, 0 mistakes, 1 blunder|"),
        "{figures}"
    );
    assert!(
        figures.contains("Percival|Accuracy: 0%|0 slips, 0 mistakes, 2 blunders|"),
        "{figures}"
    );
}

#[test]
fn practice_starts_at_a_good_move_too_if_that_is_on_show() {
    let mut game = reviewing(THROWN_AWAY);
    press(&mut game, &["Previous move", "Previous move", "Try that again"]);
    assert_eq!(game.record().to_string(), "classic 1 4");
}

#[test]
fn keys_step_through_the_moves_and_between_the_mistakes() {
    let mut game = reviewing(THROWN_AWAY);
    for (key, heading) in [
        (Key::Right, "Move 6: best"),
        (Key::Right, "Move 6: best"),
        (Key::Home, "The empty board"),
        (Key::Left, "The empty board"),
        (Key::Down, "Move 2: a blunder"),
        (Key::End, "Move 6: best"),
        (Key::Up, "Move 5: turning point"),
        (Key::Left, "Move 4"),
    ] {
        game.key(key);
        assert_shows(&game, heading);
    }
    assert_shows(&game, "bottom right square, empty");
}

#[test]
fn taps_on_the_buttons_the_marks_and_the_graph_move_about_the_game() {
    let mut game = reviewing(THROWN_AWAY);
    press(&mut game, &["Previous move", "Previous move", "Next move"]);
    assert_shows(&game, "Move 4");
    game.press("top left square, X");
    assert_shows(&game, "Move 1");
    game.press("Graph, move 2: a blunder, Player 1 at 100%");
    assert_shows(&game, "Move 2: a blunder");
}

#[test]
fn it_can_be_used_while_it_fills_and_left_at_any_time() {
    let mut game = Driver::new(1);
    game.paste(LONG_GAME);
    game.press("Review");
    assert_shows(&game, "I am going over the game");
    game.wait(1.0);
    assert!(!game.shows("not yet seen"), "{:?}", game.labels());
    assert_shows(&game, "turning point");
    game.key(Key::End);
    game.key(Key::Left);
    assert_shows(&game, "Move 46");
    assert_shows(&game, "I played the");

    game.key(Key::Escape);
    assert_eq!(game.focus().as_deref(), Some("Play again"));
    assert_eq!(game.record().moves().len(), 47);
}

#[test]
fn try_that_again_returns_to_the_turning_point_and_changes_no_score() {
    let mut game = after(&["Two players", "Play"]);
    tap(&mut game, "1 4 2 5 9 6");
    let results = results_with_friends(&mut game);
    game.press("Review");
    game.settle();
    game.key(Key::Enter);
    assert_eq!(game.record().to_string(), "classic 1 4 2 5");
    assert_shows(&game, "Practice: your turn.");

    tap(&mut game, "3");
    assert!(is_over(&game));
    assert_shows(&game, "Player 1, playing X: 0 wins");
    assert_eq!(results_with_friends(&mut game), results);
}

#[test]
fn practice_starts_at_the_mistake_on_show_or_just_after_one_of_percivals() {
    let mut game = reviewing("classic 1 2 3 4 5 7 9");
    game.press("Try that again");
    assert_eq!(game.record().to_string(), "classic 1 2 3 4");

    let mut game = reviewing("classic 1 2 3 4 5 7 9");
    press(&mut game, &["Previous move", "Try that again"]);
    assert_eq!(game.record().to_string(), "classic 1 2");
    tap(&mut game, "5");
    game.settle();
    assert_eq!(game.record().moves().len(), 4);
}

#[test]
fn undo_in_practice_stops_where_the_practice_began() {
    let mut game = reviewing("classic 1 2 3 4 5 7 9");
    game.press("Try that again");
    tap(&mut game, "9");
    super::support::press_until_disabled(&mut game, "Undo");
    assert_eq!(game.record().to_string(), "classic 1 2 3 4");
}
