//! Two copies of the game that share nothing but the text of their messages.

use super::{
    Driver,
    support::{after, assert_shows, folder, kept, press, tap},
};
use crate::{
    game::{Finish, Game, Marker, Seat},
    link::{self, GameLink, PuzzleLink, Received},
    ui::{
        effect::Effect,
        input::{Input, Key},
    },
};

/// Ann's copy, at the start of a game of ultimate with Bo.
fn ann() -> Driver {
    let mut ann = after(&["Ultimate", "By message", "Your name"]);
    ann.type_text("Ann");
    ann.press("Friend’s name");
    ann.type_text("Bo");
    ann.press("Play");
    ann
}

fn send(game: &mut Driver) -> String {
    game.press("Send");
    let is_shared = |effect: &&Effect| matches!(effect, Effect::Share(_) | Effect::Copy(_));
    match game.effects.iter().rfind(is_shared) {
        Some(Effect::Share(message)) => message.clone(),
        other => panic!("{other:?} is not a message"),
    }
}

fn play_and_send(game: &mut Driver, at: &str) -> String {
    tap(game, at);
    send(game)
}

fn open(game: &mut Driver, message: &str) {
    game.send(&[Input::Open(message.to_owned())]);
    game.settle();
}

fn opened(message: &str) -> Driver {
    let mut game = Driver::new(2);
    open(&mut game, message);
    game
}

fn link_in(message: &str) -> GameLink {
    match link::read(message) {
        Ok(Received::Link(link)) => link,
        other => panic!("{message} is {other:?}"),
    }
}

/// All that the scores are counted from.
fn results(game: &Driver) -> Vec<Finish> {
    game.app.world().games().all().filter_map(|game| game.finish).collect()
}

fn on_board(game: &Driver) -> &Game {
    game.app.world().game()
}

#[test]
fn two_people_finish_a_game_by_passing_links() {
    let (mut mover, mut other) = (ann(), Driver::new(2));
    for turn in 0.. {
        let Some(at) = mover.record().position().legal_moves().last() else { break };
        let message = play_and_send(&mut mover, &at.to_string());
        assert!(message.len() <= 300 && message.lines().count() == 2, "{message}");
        match turn % 3 {
            0 => other.paste(&message),
            _ => other.send(&[Input::Open(message)]),
        }
        assert_eq!(other.record(), mover.record());
        (mover, other) = (other, mover);
    }
    assert!(mover.record().moves().len() > 16);
    assert_eq!(mover.app.view().title, "Review");
    for game in [&mover, &other] {
        assert_eq!(kept(game), [mover.record().to_string()]);
        assert_eq!(results(game), []);
    }
}

#[test]
fn a_link_brings_its_people_and_marks_and_changes_no_setting() {
    let mut link = link_in(&play_and_send(&mut ann(), "55"));
    link.looks[0].marker = Marker::Fish;
    link.names[0] = "<b>{ $name }\n".to_owned();
    let mut bo = opened(&link.url(None));
    assert_shows(&bo, "<b>{ $name }, playing Fish");
    assert_shows(&bo, "Bo, playing O");
    assert_shows(&bo, "Your turn.");
    assert_eq!(bo.app.world().settings(), Driver::new(3).app.world().settings());

    tap(&mut bo, "51");
    assert_eq!(bo.focus().as_deref(), Some("Send"));
    tap(&mut bo, "19");
    assert_shows(&bo, "It is your friend’s turn.");
    bo.wait(5.0);
    assert_eq!(bo.record().to_string(), "standard 55 51");
}

#[test]
fn the_friends_last_move_is_played_out() {
    let message = play_and_send(&mut ann(), "53");
    let mut bo = Driver::new(2);
    bo.paste(&message);
    assert_shows(&bo, "centre board, top right square, empty");
    bo.settle();
    assert_shows(&bo, "centre board, top right square, X");
    let says_so =
        |effect: &Effect| matches!(effect, Effect::Announce(words) if words.contains("Ann played"));
    assert!(bo.effects.iter().any(says_so));

    let mut hasty = Driver::new(2);
    hasty.paste(&message);
    hasty.key(Key::Char('7'));
    assert_eq!(hasty.record().to_string(), "standard 53 37");
}

#[test]
fn a_move_can_be_undone_until_it_is_sent() {
    let mut bo = opened(&play_and_send(&mut ann(), "55"));
    let can = |game: &Driver, label: &str| game.control(label).unwrap().enabled;
    assert!(!can(&bo, "Undo"));
    tap(&mut bo, "51");
    assert_shows(&bo, "Now send your move.");
    assert!(!can(&bo, "Restart"));
    bo.press("Undo");
    play_and_send(&mut bo, "52");
    assert_shows(&bo, "Waiting for Ann.");
    assert!(!can(&bo, "Undo"));
    assert_eq!(kept(&bo), ["standard 55 52"]);
}

#[test]
fn several_games_run_at_once_and_a_reply_updates_its_own() {
    let mut ann = ann();
    let first = play_and_send(&mut ann, "55");
    press(&mut ann, &["Menu", "New game", "Play"]);
    play_and_send(&mut ann, "55");
    press(&mut ann, &["Menu", "New game", "Play"]);
    tap(&mut ann, "11");
    open(&mut ann, &play_and_send(&mut opened(&first), "51"));
    assert_eq!(kept(&ann), ["standard 11", "standard 55", "standard 55 51"]);

    press(&mut ann, &["Menu", "Games"]);
    for state in ["Your move", "Waiting for a reply", "Waiting to be sent"] {
        assert_eq!(ann.labels().iter().filter(|label| label.contains(state)).count(), 1, "{state}");
    }
}

#[test]
fn an_older_link_or_ones_own_takes_nothing_back() {
    let mut ann = ann();
    let first = play_and_send(&mut ann, "55");
    open(&mut ann, &first);
    assert_shows(&ann, "That is your own link.");
    assert!(on_board(&ann).awaits_reply());

    let reply = play_and_send(&mut opened(&first), "51");
    open(&mut ann, &reply);
    tap(&mut ann, "19");
    for older in [first, reply] {
        open(&mut ann, &older);
        assert_shows(&ann, "That link is older");
        assert_eq!(kept(&ann), ["standard 55 51 19"]);
    }
}

#[test]
fn a_link_that_contradicts_is_kept_apart_and_both_games_go_on() {
    let mut ann = ann();
    let first = play_and_send(&mut ann, "55");
    let (mut bo, mut bo_again) = (opened(&first), opened(&first));
    open(&mut ann, &play_and_send(&mut bo, "51"));
    let contradiction = play_and_send(&mut bo_again, "53");
    open(&mut ann, &contradiction);
    assert_shows(&ann, "Move 2 is 53 in that link, but 51 in your game.");
    open(&mut ann, &contradiction);
    assert_eq!(kept(&ann), ["standard 55 51", "standard 55 53"]);

    open(&mut bo_again, &play_and_send(&mut ann, "31"));
    assert_eq!(kept(&bo_again), ["standard 55 53 31"]);
    open(&mut ann, &play_and_send(&mut bo_again, "12"));
    assert_eq!(kept(&ann), ["standard 55 51", "standard 55 53 31 12"]);
}

#[test]
fn a_link_that_is_cut_short_or_too_long_opens_nothing() {
    let message = play_and_send(&mut ann(), "55");
    for (text, cause) in [
        (message[..message.len() - 1].to_owned(), "cut short"),
        (format!("{message:5000}"), "too long"),
    ] {
        let bo = opened(&text);
        assert_shows(&bo, cause);
        assert!(kept(&bo).is_empty());
    }
}

#[test]
fn a_game_at_one_board_can_go_on_by_message_and_stays_as_it_was() {
    let mut home = after(&["Two players", "Play"]);
    tap(&mut home, "5 1");
    home.press("Menu");
    let mut away = opened(&send(&mut home));
    assert_shows(&away, "Your turn.");
    assert_eq!(on_board(&away).player(Seat::One).look.marker, Marker::X);
    open(&mut home, &play_and_send(&mut away, "9"));
    assert_shows(&home, "Your turn.");
    assert_eq!(kept(&home), ["classic 5 1", "classic 5 1 9"]);
}

#[test]
fn the_friend_takes_percivals_seat_and_he_moves_no_more() {
    let mut home = after(&["Play"]);
    tap(&mut home, "5");
    home.press("Menu");
    let mut away = opened(&send(&mut home));
    open(&mut home, &play_and_send(&mut away, "1"));
    tap(&mut home, "9");
    home.wait(5.0);
    assert_eq!(kept(&home), ["classic 5", "classic 5 1 9"]);
    assert!(!away.shows("Percival, playing"));
}

#[test]
fn any_finished_game_is_sent_to_its_review_and_no_link_rewrites_it() {
    let mut home = after(&["Two players", "Play"]);
    tap(&mut home, "1 4 2 5 3");
    home.press("Menu");
    let message = send(&mut home);
    assert_eq!(opened(&message).app.view().title, "Review");

    let scored = results(&home);
    open(&mut home, &message);
    let forged = GameLink { record: "classic 1 4 2 5 9 6".parse().unwrap(), ..link_in(&message) };
    open(&mut home, &forged.url(None));
    assert_eq!(kept(&home), ["classic 1 4 2 5 3", "classic 1 4 2 5 9 6"]);
    assert_eq!((scored.len(), results(&home)), (1, scored));
}

#[test]
fn a_friend_who_was_not_named_is_named_by_their_reply() {
    let mut home = after(&["By message", "Play"]);
    let mut away = after(&["Your name"]);
    away.type_text("Cy");
    open(&mut away, &play_and_send(&mut home, "5"));
    open(&mut home, &play_and_send(&mut away, "1"));
    assert_eq!(on_board(&home).names(), ["Player 1", "Cy"]);
}

#[test]
fn play_again_is_a_new_game_with_the_same_friend() {
    let mut link = link_in(&play_and_send(&mut ann(), "55"));
    link.record = "classic 1 4 2 5 9".parse().unwrap();
    let mut bo = opened(&link.url(None));
    play_and_send(&mut bo, "6");
    bo.press("Play again");
    assert_shows(&bo, "Bo, playing O: 1 win");
    let next = link_in(&play_and_send(&mut bo, "5"));
    assert_eq!(
        (next.record.to_string(), next.names),
        ("classic 5".into(), ["Bo".into(), "Ann".into()])
    );
    assert_ne!(next.id, link.id);
}

#[test]
fn a_game_by_message_outlives_a_relaunch() {
    let folder = folder("by-message");
    let mut ann = ann();
    let mut bo = Driver::in_folder(&folder, 2);
    open(&mut bo, &play_and_send(&mut ann, "55"));
    open(&mut ann, &play_and_send(&mut bo, "51"));

    let mut bo = Driver::in_folder(&folder, 3);
    bo.press("Continue");
    assert_shows(&bo, "Waiting for Ann.");
    open(&mut bo, &play_and_send(&mut ann, "19"));
    assert_eq!(kept(&bo), ["standard 55 51 19"]);
}

#[test]
fn a_puzzle_can_be_sent() {
    let squares = |game: &Driver| game.app.view().board().map(|board| board.position);
    let mut home = after(&["Menu", "Puzzles"]);
    home.key(Key::Enter);
    let away = opened(&send(&mut home));
    assert!(squares(&home).is_some());
    assert_eq!((&away.app.view().title, squares(&away)), (&home.app.view().title, squares(&home)));
}

#[test]
fn a_sent_puzzle_that_has_no_win_is_never_solved() {
    let mut away = opened(&PuzzleLink { record: "classic 5".parse().unwrap(), moves: 2 }.url(None));
    tap(&mut away, "1");
    away.settle();
    assert_shows(&away, "Try again");
}

#[test]
fn a_standard_game_is_exported_with_its_names_and_pastes_back() {
    let mut home = ann();
    tap(&mut home, "55");
    press(&mut home, &["Menu", "Export", "Copy a uttt.ai link"]);
    assert_eq!(home.clipboard(), Some("https://uttt.ai/init?actions=X40"));
    press(&mut home, &["Export", "Copy as UTN"]);
    let away = opened(home.clipboard().unwrap());
    assert_eq!(away.record(), home.record());
    assert_shows(&away, "Ann, playing X");

    let mut classic = opened("classic 5 1");
    classic.press("Menu");
    assert!(classic.control("Export").is_none());
}
