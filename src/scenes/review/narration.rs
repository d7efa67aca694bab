//! The review in Percival's words.

use crate::{
    coach::{Allowed, Assessment, Grade, Review},
    game::{Opponent, Seat},
    rules::{Move, Outcome, Side},
    scenes::{World, parts::caption::Caption},
    ui::{
        theme::{INK, RED_INK},
        view::square_name,
    },
};

/// How Percival speaks of one side.
struct Party {
    subject: &'static str,
    object: &'static str,
    possessive: String,
}

impl Party {
    /// Friends go by their markers, as a name may be too long for the slip.
    fn of(side: Side, world: &World) -> Self {
        let terms = world.game().terms();
        let marker = world.looks()[side.index()].marker.name();
        match (terms.opponent, terms.seat_of(side)) {
            (Opponent::Friend, _) => {
                Self { subject: marker, object: marker, possessive: format!("{marker}’s") }
            }
            (_, Seat::One) => Self { subject: "You", object: "you", possessive: "Your".to_owned() },
            (_, Seat::Two) => Self { subject: "I", object: "me", possessive: "My".to_owned() },
        }
    }
}

/// What to say with that many moves on the board, or before any have been chosen.
pub(super) fn caption(review: &Review, played: Option<usize>, world: &World) -> Caption {
    let say = |heading: &str, sentence: &str| Caption::new(heading, vec![sentence.to_owned()]);
    let caption = match played {
        None if review.is_complete() => {
            say("A tidy game", "I find no turning point. Step through it if you doubt me.")
        }
        None => say("Review", "I am going over the game. Step through it while I think."),
        Some(0) => say("The empty board", "Nobody has made a mistake yet. I savour it."),
        Some(played) => of_move(review, played - 1, world),
    };
    Caption { progress: (!review.is_complete()).then(|| review.progress()), ..caption }
}

fn of_move(review: &Review, index: usize, world: &World) -> Caption {
    let (played, side) = (review.game().moves()[index], review.position(index).turn());
    let (mover, rival) = (Party::of(side, world), Party::of(side.other(), world));
    let assessment = review.assess(index);
    let turned = review.turning_point() == Some(index);
    let percent =
        |played| review.chance(side, played).map_or(50.0, |chance| (100.0 * chance).round());
    let (whose, before, after) = (&mover.possessive, percent(index), percent(index + 1));

    let sentences = match assessment {
        None => vec!["I have not come to this one yet.".to_owned()],
        Some(assessment) if assessment.grade >= Grade::Slip => vec![
            consequence(&assessment, &rival),
            format!("Better was the {}.", beside(assessment.better, played)),
            assessment.reply.map_or("No reply was needed.", |_| "The reply is ringed.").to_owned(),
            format!("{whose} chances fell from {before}% to {after}%."),
        ],
        Some(assessment) => match review.position(index + 1).outcome() {
            Some(Outcome::Won(winner)) => {
                vec![format!("{} won the game.", Party::of(winner, world).subject)]
            }
            Some(Outcome::Draw) => vec!["And that made it a draw.".to_owned()],
            None => {
                vec![approval(&assessment, &rival), format!("{whose} chances stood at {after}%.")]
            }
        },
    };
    let verdict = if turned {
        Some("turning point")
    } else {
        assessment.map(|assessment| name(assessment.grade))
    };
    let heading =
        format!("Move {}{}", index + 1, verdict.map_or(String::new(), |word| format!(": {word}")));
    let reply = assessment
        .filter(|assessment| assessment.grade >= Grade::Slip)
        .and_then(|assessment| assessment.reply);
    let answer = reply
        .map(|reply| format!(", to which the best reply is the {}", square_name(reply)))
        .unwrap_or_default();
    let grave = turned || assessment.is_some_and(|assessment| assessment.grade >= Grade::Mistake);
    Caption {
        look: Some(world.looks()[side.index()]),
        ink: if grave { RED_INK } else { INK },
        unseen: Some(format!("{} played the {}{answer}.", mover.subject, square_name(played))),
        ..Caption::new(heading, sentences)
    }
}

pub(super) fn name(grade: Grade) -> &'static str {
    match grade {
        Grade::Forced => "forced",
        Grade::Best => "best",
        Grade::Sound => "no harm",
        Grade::Slip => "a slip",
        Grade::Mistake => "a mistake",
        Grade::Blunder => "a blunder",
    }
}

fn approval(assessment: &Assessment, rival: &Party) -> String {
    match (assessment.grade, assessment.allowed, assessment.passed_up.map(|win| win.moves)) {
        (Grade::Forced, ..) => "There was no other move.".to_owned(),
        (_, Allowed::Win(moves), _) => format!("{} could {} by now.", rival.subject, win_in(moves)),
        (.., Some(moves)) => format!("It still wins, but there was a win in {moves}."),
        (Grade::Best, ..) => "I can find nothing better.".to_owned(),
        _ => "Not my first choice, but there is little in it.".to_owned(),
    }
}

fn win_in(moves: u8) -> String {
    if moves == 1 { "win at once".to_owned() } else { format!("force a win in {moves}") }
}

fn consequence(assessment: &Assessment, rival: &Party) -> String {
    let rival = rival.object;
    let allowed = match assessment.allowed {
        Allowed::End(Outcome::Draw) => "ended in a draw".to_owned(),
        Allowed::End(Outcome::Won(_)) => format!("left {rival} with the most boards"),

        Allowed::Win(moves) => format!("let {rival} {}", win_in(moves)),
        Allowed::Draw => format!("let {rival} force a draw"),
        Allowed::Board(board) => format!("let {rival} take the {} board", board.name()),
        Allowed::FreeMove => format!("gave {rival} a free move"),
        Allowed::Reply => format!("gave {rival} a good reply"),
    };
    match assessment.passed_up.map(|win| win.moves) {
        Some(moves) => format!("It missed a win in {moves}, and {allowed}."),
        None => format!("It {allowed}."),
    }
}

/// Names a square, and its board only if `other` lies in a different one.
fn beside(at: Move, other: Move) -> String {
    square_name(if at.board() == other.board() { Move::classic(at.square()) } else { at })
}
