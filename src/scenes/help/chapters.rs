//! What Help says.

use super::Action;
use crate::{
    game::{Kind, Seat},
    profile::Look,
    rules::{Record, Rules, Side},
    scenes::{World, parts::wording},
    ui::{board_view::BoardView, sheet::Sheet},
};

pub(super) struct Writer<'a> {
    sheet: &'a mut Sheet<Action>,
    looks: [Look; 2],
    /// The game that the reader is playing or about to play, which comes first.
    game: Kind,
    rule_set: Rules,
    next_rule_set: Rules,
}

impl<'a> Writer<'a> {
    pub(super) fn new(sheet: &'a mut Sheet<Action>, world: &World) -> Self {
        let (settings, game) = (world.settings(), world.game());
        let rules =
            if game.can_continue() { game.terms() } else { settings.next_terms(game) }.rules;
        let rule_set = if rules.is_ultimate() { rules } else { settings.rules };
        Self {
            sheet,
            looks: settings.looks(Seat::One, Side::X),
            game: Kind::of(rules),
            rule_set,
            next_rule_set: settings.rules,
        }
    }

    pub(super) fn rules(&mut self) {
        self.both_games(Self::classic_rules, Self::ultimate_rules);
    }

    pub(super) fn strategy(&mut self) {
        self.both_games(Self::classic_strategy, Self::ultimate_strategy);
        self.section(
            "Practise against Percival",
            "Gentle overlooks things, Steady punishes loose moves, and Sharp forgives nothing. \
             Ask for a hint to hear why a move is good, and review a lost game to find where it turned.",
        );
    }

    fn both_games(&mut self, classic: fn(&mut Self), ultimate: fn(&mut Self)) {
        let order =
            if self.game == Kind::Classic { [classic, ultimate] } else { [ultimate, classic] };
        order.into_iter().for_each(|chapter| chapter(self));
    }

    fn classic_rules(&mut self) {
        self.sheet.heading("Classic");
        self.diagram(
            "classic 1 2 5 3 9",
            "Take turns to mark an empty square. Three in a row, across, down or slantwise, wins.",
        );
        self.sheet.paragraph("If the board fills and nobody has a line, the game is a draw.");
    }

    fn ultimate_rules(&mut self) {
        self.section(
            "Ultimate",
            "Nine small boards make one big one. Win three small boards in a row to win the game.",
        );
        self.diagram("standard 53", "Your square picks the next board. A top right square sends the reply to the top right board.");
        self.sheet.paragraph(
            "Three in a row wins a small board, and it becomes your mark on the big one. \
             A board that is won or full is closed.",
        );
        self.diagram(
            "standard 51 15 52 25 53 35",
            "Sent to a closed board? That is a free move: play in any board that is lit.",
        );
        let name = wording::rule_set_name(self.rule_set);
        self.section(&format!("Your rule set: {name}"), wording::rule_set_summary(self.rule_set));
        if self.next_rule_set != self.rule_set {
            let heading =
                format!("From the next game: {}", wording::rule_set_name(self.next_rule_set));
            self.section(&heading, wording::rule_set_summary(self.next_rule_set));
        }
    }

    fn classic_strategy(&mut self) {
        self.section(
            "Win, block, build",
            "Finish a line if you can. If not, stop theirs. Otherwise take the centre or a corner: \
             they lie on the most lines.",
        );
        self.diagram(
            "classic 1 5 9 3 7",
            "A double threat: two ways to win at once. In classic only one can be blocked.",
        );
    }

    fn ultimate_strategy(&mut self) {
        self.sheet.heading("Play for the big line");
        self.diagram(
            "standard 51 15 52 25 53 34 47 74 48 84 49 96",
            "A board is worth the lines it lies on. Two in a row make the third one the prize.",
        );
        self.section(
            "You choose where they play",
            "Every move is two decisions: what it does here, and where it sends the reply. \
             Look at that board before you mark.",
        );
        self.section(
            "A free move is a gift",
            "Send someone to a closed board and they may play wherever suits them best. \
             The more boards close, the harder that is to avoid.",
        );
        self.section(
            "Plan for the reply",
            "Ask where they can send you back. It is often right to give up a small board \
             for a turn in the one you need.",
        );
        self.section(
            "Double threats need not win",
            "In ultimate, two ways to win a board are worth nothing until you get to play there. \
             A careful rival never sends you.",
        );
    }

    pub(super) fn controls(&mut self) {
        for (term, meaning) in [
            ("Tap or click", "Marks a square when you let go. Slide off to change your mind."),
            ("Hover or hold", "Shows where that square would send the reply."),
            ("Arrows", "Move over the squares, or between buttons."),
            ("Enter, Space", "Mark the square or press the button."),
            (
                "1 to 9",
                "That square, counted across from the top left. On a free move: board, then square.",
            ),
            ("U, H, P", "Undo, hint, pause."),
            ("Escape, Back", "Close a card, clear a hint, or open the menu."),
            ("Tab", "Visits every control; Shift goes backwards."),
            ("Ctrl+C, Ctrl+V", "Copy the game as text, or paste one."),
            ("Restart", "Starts again at once. Undo brings the old game back."),
            (
                "In a review",
                "Left and Right step; Up and Down go between mistakes. Tap a mark or the graph to jump.",
            ),
            ("Draws", "Between the players’ names: resets their score."),
        ] {
            self.sheet.definition(term, meaning);
        }
        self.sheet.aside(
            "A hint or an undo makes a game assisted: it is counted apart, and sets no high score.",
        );
    }

    pub(super) fn credits(&mut self) {
        self.section(
            concat!("Cattail Landing ", env!("CARGO_PKG_VERSION")),
            "The code, pictures, sounds and Percival’s wits were all made for this game. \
             It is free software, under the MIT or Apache 2.0 licence.",
        );
        self.section("Type", "Libertinus Serif, by the Libertinus Project Authors, under the SIL Open Font License 1.1.");
        self.section(
            "Built with",
            "Rust, macroquad, tiny-skia, serde, nanoserde, quad-snd and quad-storage.",
        );
        self.section(
            "Privacy",
            "Names and scores stay on this device. The game never uses the network.",
        );
    }

    fn section(&mut self, heading: &str, text: &str) {
        self.sheet.heading(heading);
        self.sheet.paragraph(text);
    }

    fn diagram(&mut self, game: &str, caption: &str) {
        let record: Record = game.parse().expect("Help's diagrams are legal games");
        let mut view = BoardView::still(*record.position(), self.looks);
        view.last_move = record.moves().last().copied();
        self.sheet.diagram(view, caption);
    }
}
