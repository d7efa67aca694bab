//! Why a move is good: the most telling of the things that are true of it.

use super::Hint;
use super::facts::{self, has_free_move, moves_in, set_of, takings, threats};
use crate::engine::Proof;
use crate::rules::{Move, Position, Rules, Side, Square, Squares};

/// What a hint claims about its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reason {
    WinsGame,
    /// The game is won within this many of the player's own moves, this one included.
    ForcedWin {
        moves: u8,
    },
    /// There is no other legal move.
    OnlyMove,
    WinsBoard,
    /// It takes a square on which the rival would complete a line.
    BlocksBoard,
    /// Every other move lets the rival win with the reply.
    OnlyDefence,
    /// Every move loses to best play.
    LastStand,
    /// Best play from here cannot lose.
    HoldsDraw,
    /// Every reply lets the player win a board.
    EarnsBoard,
    /// The rival can win the board they are sent to, but only by giving a board or a free move.
    Sacrifice,
    /// It makes two ways to complete a line in its board.
    DoubleThreat,
    /// It makes two in a line, with the third square empty.
    Threat,
    /// The board sent to is on no line of boards that the rival can complete.
    HarmlessBoard,
    /// The reply cannot win a board, as it could after some other move.
    SafeSend,
    /// The rival has no mark in the board sent to.
    FreshBoard,
    BestFound,
}

impl Reason {
    /// Its name in the engine protocol.
    pub(crate) const fn tag(self) -> &'static str {
        match self {
            Self::WinsGame => "wins-game",
            Self::ForcedWin { .. } => "forced-win",
            Self::OnlyMove => "only-move",
            Self::WinsBoard => "wins-board",
            Self::BlocksBoard => "blocks-board",
            Self::OnlyDefence => "only-defence",
            Self::LastStand => "last-stand",
            Self::HoldsDraw => "holds-draw",
            Self::EarnsBoard => "earns-board",
            Self::Sacrifice => "sacrifice",
            Self::DoubleThreat => "double-threat",
            Self::Threat => "threat",
            Self::HarmlessBoard => "harmless-board",
            Self::SafeSend => "safe-send",
            Self::FreshBoard => "fresh-board",
            Self::BestFound => "best-found",
        }
    }
}

impl Hint {
    /// Explains the engine's move, given what it proved of the position.
    pub(super) fn explaining(position: &Position, best: Move, proof: Option<Proof>) -> Self {
        let (own, rival) = (position.turn(), position.turn().other());
        let case = Case { before: *position, after: position.after(best), best, proof, own, rival };
        let specific = MOST_TELLING_FIRST.iter().find_map(|reason| reason(&case));
        specific.unwrap_or_else(|| {
            case.because(
                Reason::BestFound,
                "No fireworks here. This is simply the best I can find.",
            )
        })
    }

    fn on_boards(self, boards: impl IntoIterator<Item = Square>) -> Self {
        Self { boards: set_of(boards), ..self }
    }

    fn on_squares(self, squares: Vec<Move>) -> Self {
        Self { squares, ..self }
    }
}

const MOST_TELLING_FIRST: [fn(&Case) -> Option<Hint>; 15] = [
    Case::wins_game,
    Case::forced_win,
    Case::wins_board,
    Case::blocks_board,
    Case::only_move,
    Case::only_defence,
    Case::last_stand,
    Case::earns_board,
    Case::sacrifice,
    Case::double_threat,
    Case::threat,
    Case::holds_draw,
    Case::harmless_board,
    Case::safe_send,
    Case::fresh_board,
];

/// The move to be explained.
struct Case {
    before: Position,
    after: Position,
    best: Move,
    proof: Option<Proof>,
    own: Side,
    rival: Side,
}

impl Case {
    fn because(&self, reason: Reason, sentence: impl Into<String>) -> Hint {
        let (squares, boards) = (Vec::new(), Squares::NONE);
        Hint { best: self.best, reason, sentence: sentence.into(), squares, boards }
    }

    /// The other two squares of a line that `side` would complete on the best move's square.
    fn line_through_best(&self, side: Side) -> Option<Vec<Move>> {
        let (board, square) = (self.best.board(), self.best.square());
        let held = facts::marks(&self.before, side, board);
        Some(moves_in(board, held.with(square).line()? & held))
    }

    /// The squares that would now complete a line in this board, if the move added to them.
    fn grown_threats(&self) -> Option<Vec<Move>> {
        let board = self.best.board();
        let now = threats(&self.after, self.own, board);
        (now.len() > threats(&self.before, self.own, board).len()).then(|| moves_in(board, now))
    }

    /// Whether there are replies, and `holds` is true after each.
    fn after_each(
        &self,
        replies: impl Iterator<Item = Move>,
        holds: impl Fn(&Position) -> bool,
    ) -> bool {
        let mut replies = replies.peekable();
        replies.peek().is_some() && replies.all(|reply| holds(&self.after.after(reply)))
    }

    fn alternatives(&self) -> impl Iterator<Item = Move> {
        self.before.legal_moves().filter(|&other| other != self.best)
    }

    fn wins_game(&self) -> Option<Hint> {
        facts::wins_game(&self.before, self.best).then_some(())?;
        let say = |sentence| self.because(Reason::WinsGame, sentence);
        Some(match (self.best.board(), self.after.winning_line()) {
            (None, _) => say("Three in a row. I shall look away while you win.")
                .on_squares(self.line_through_best(self.own)?),
            (Some(_), Some(line)) => {
                say("This makes three boards in a row, and wins the game.").on_boards(line.iter())
            }
            (Some(_), None) => say("This closes the last board, and you win with the most boards.")
                .on_boards(self.after.claimed(self.own).iter()),
        })
    }

    fn forced_win(&self) -> Option<Hint> {
        let Proof::Win { plies } = self.proof? else { return None };
        let moves = plies / 2 + 1;
        let reason = Reason::ForcedWin { moves };
        let fork =
            self.grown_threats().filter(|ways| self.best.board().is_none() && ways.len() > 1);
        Some(match fork {
            Some(ways) => self
                .because(reason, "A fork: two ways to win, and only one can be blocked.")
                .on_squares(ways),
            None => self.because(
                reason,
                format!("Start here and you can force a win within {moves} moves. I counted."),
            ),
        })
    }

    fn wins_board(&self) -> Option<Hint> {
        let board = facts::board_taken(&self.before, self.best)?;
        let deciding = |position| facts::deciding_boards(position, self.own);
        let next = (deciding(&self.after) & !deciding(&self.before)).iter().next();
        let line = self.line_through_best(self.own);
        let name = board.name();
        let sentence = match (next, &line) {
            (Some(next), _) => {
                format!("Take the {name} board; then the {} one wins the game.", next.name())
            }
            (None, Some(_)) => format!("Three in a row: the {name} board is yours."),
            (None, None) => format!("The last mark in the {name} board makes it yours."),
        };
        let hint = self.because(Reason::WinsBoard, sentence).on_squares(line.unwrap_or_default());
        Some(hint.on_boards(next.into_iter().chain([board])))
    }

    fn blocks_board(&self) -> Option<Hint> {
        let line = self.line_through_best(self.rival)?;
        let deciding = facts::deciding_boards(&self.before, self.rival);
        let sentence = match self.best.board() {
            None => "Block here, or those two become three in a row.".to_owned(),
            Some(board) if deciding.contains(board) => {
                format!(
                    "This blocks a line in the {} board that would cost the game.",
                    board.name()
                )
            }
            Some(board) => format!("This blocks your rival's line in the {} board.", board.name()),
        };
        let hint = self.because(Reason::BlocksBoard, sentence);
        Some(hint.on_squares(line).on_boards(self.best.board()))
    }

    fn only_move(&self) -> Option<Hint> {
        let sentence = "It is your only move, so I recommend it warmly.";
        self.alternatives().next().is_none().then(|| self.because(Reason::OnlyMove, sentence))
    }

    fn only_defence(&self) -> Option<Hint> {
        let loses = |legal| facts::loses_at_once(&self.before, legal);
        let sentence = "Only this will do: any other move lets your rival win at once.";
        (!loses(self.best) && self.alternatives().all(loses))
            .then(|| self.because(Reason::OnlyDefence, sentence))
    }

    fn last_stand(&self) -> Option<Hint> {
        let sentence = "Every move loses to perfect play. Try this, and hope for less.";
        matches!(self.proof?, Proof::Loss { .. }).then(|| self.because(Reason::LastStand, sentence))
    }

    fn holds_draw(&self) -> Option<Hint> {
        let sentence = "Start here, keep your wits about you, and you cannot lose.";
        (self.proof? == Proof::Draw).then(|| self.because(Reason::HoldsDraw, sentence))
    }

    fn earns_board(&self) -> Option<Hint> {
        let board = self.after.sent_to()?;
        self.after_each(self.after.legal_moves(), can_take_a_board).then(|| {
            let sentence =
                format!("Every reply in the {} board lets you win a board.", board.name());
            self.because(Reason::EarnsBoard, sentence).on_boards([board])
        })
    }

    fn sacrifice(&self) -> Option<Hint> {
        let board = self.after.sent_to()?;
        let price = if self.after_each(takings(&self.after), can_take_a_board) {
            "you can win one in return"
        } else if self.after_each(takings(&self.after), has_free_move) {
            "you get a free move"
        } else {
            return None;
        };
        let sentence = format!("Offer the {} board: if it is taken, {price}.", board.name());
        let hint = self.because(Reason::Sacrifice, sentence);
        Some(hint.on_boards([board]).on_squares(takings(&self.after).collect()))
    }

    fn double_threat(&self) -> Option<Hint> {
        let board = self.best.board()?;
        let ways = self.grown_threats().filter(|ways| ways.len() > 1)?;
        let sentence =
            format!("This gives you more than one way to win the {} board.", board.name());
        Some(self.because(Reason::DoubleThreat, sentence).on_squares(ways).on_boards([board]))
    }

    fn threat(&self) -> Option<Hint> {
        let ways = self.grown_threats()?;
        let sentence = match self.best.board() {
            Some(board) => {
                format!("Two in a line: you threaten to win the {} board.", board.name())
            }
            None => "Two in a line: your rival will have to block.".to_owned(),
        };
        Some(self.because(Reason::Threat, sentence).on_squares(ways).on_boards(self.best.board()))
    }

    fn harmless_board(&self) -> Option<Hint> {
        // Under most-boards every board counts, on a line or not.
        let board = self.after.sent_to().filter(|_| self.before.rules() != Rules::MostBoards)?;
        (!facts::is_on_a_live_line(&self.after, self.rival, board)).then(|| {
            let name = board.name();
            let sentence =
                format!("Send your rival to the {name} board, which can give them no line.");
            self.because(Reason::HarmlessBoard, sentence).on_boards([board])
        })
    }

    fn safe_send(&self) -> Option<Hint> {
        let board = self.after.sent_to().filter(|_| !can_take_a_board(&self.after))?;
        let at_risk =
            self.alternatives().find_map(|other| takings(&self.before.after(other)).next())?;
        let kept_from = at_risk.board().filter(|&kept_from| kept_from != board)?;
        let sentence =
            format!("This keeps your rival from winning the {} board next.", kept_from.name());
        Some(
            self.because(Reason::SafeSend, sentence)
                .on_boards([kept_from])
                .on_squares(vec![at_risk]),
        )
    }

    fn fresh_board(&self) -> Option<Hint> {
        let board = self.after.sent_to()?;
        (self.after.marks_in(self.rival, board) == Squares::NONE).then(|| {
            let name = board.name();
            let sentence =
                format!("Send your rival to the {name} board, where they have no mark yet.");
            self.because(Reason::FreshBoard, sentence).on_boards([board])
        })
    }
}

fn can_take_a_board(position: &Position) -> bool {
    takings(position).next().is_some()
}
