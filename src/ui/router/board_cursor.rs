use crate::{
    rules::{Move, Position, Square},
    ui::board_view::BoardView,
};

/// The keyboard's place on a board, and what the board showed last. Undo touches none of it.
pub(super) struct BoardCursor {
    pub(super) at: Move,
    /// The board named by the first digit of a free move.
    pub(super) picked: Option<Square>,
    hint: Option<Move>,
    shown: Position,
    pub(super) before: Position,
    pub(super) age: f32,
}

impl BoardCursor {
    pub(super) fn new(position: Position) -> Self {
        let at = resting_place(&position).unwrap_or(centre(&position));
        Self {
            at,
            picked: None,
            hint: None,
            shown: position,
            before: position,
            age: BoardView::SETTLED,
        }
    }

    /// Goes to the board that the move was sent to, and says whether the position has changed.
    pub(super) fn follow(&mut self, position: &Position) -> bool {
        if *position == self.shown {
            return false;
        }
        if position.rules() != self.shown.rules() {
            *self = Self::new(*position);
            return true;
        }
        if self.at.board().is_some_and(|board| !position.playable().contains(board)) {
            self.at = resting_place(position).unwrap_or(self.at);
        }
        *self = Self { picked: None, shown: *position, before: self.shown, age: 0.0, ..*self };
        true
    }

    /// Goes to a hint that has just appeared, unless a move is half typed, and says whether it did.
    pub(super) fn follow_hint(&mut self, hint: Option<Move>) -> bool {
        let is_new = std::mem::replace(&mut self.hint, hint) != hint;
        let Some(at) = hint.filter(|_| is_new && self.picked.is_none()) else { return false };
        self.at = at;
        true
    }

    /// Takes a digit, and returns the square once the digits name one.
    pub(super) fn choose(&mut self, place: Square) -> Option<Move> {
        self.at = match self.picked.take().or(self.shown.sent_to()) {
            _ if !self.shown.rules().is_ultimate() => Move::classic(place),
            Some(board) => Move::ultimate(board, place),
            None => {
                self.at = Move::ultimate(place, Square::CENTRE);
                self.picked = Some(place).filter(|&board| self.shown.playable().contains(board));
                // A closed board is tried at once, so that the player is told why not.
                return self.picked.is_none().then_some(self.at);
            }
        };
        Some(self.at)
    }
}

fn centre(position: &Position) -> Move {
    match position.rules().is_ultimate() {
        true => Move::ultimate(position.sent_to().unwrap_or(Square::CENTRE), Square::CENTRE),
        false => Move::classic(Square::CENTRE),
    }
}

/// A legal square, the central one if it can be.
fn resting_place(position: &Position) -> Option<Move> {
    Some(centre(position))
        .filter(|&at| position.check(at).is_ok())
        .or_else(|| position.legal_moves().next())
}
