//! A search that tries every defence, on the plain rules.

use std::collections::HashMap;

use super::plain::{EMPTY, Plain, TIED, spot};
use crate::engine::{Engine, Limit};
use crate::rules::{Position, Record};

/// More plies than any game has.
pub const TO_THE_END: u8 = 100;

/// Proves that one player can force a result.
pub struct Prover<'a> {
    player: u8,
    draw_will_do: bool,
    /// Suggests which move to try first in long proofs. Bad advice can only waste time.
    adviser: Option<&'a mut Engine>,
    /// The most plies known to be too few, and the fewest known to be enough.
    known: HashMap<Plain, (u8, u8)>,
}

impl<'a> Prover<'a> {
    pub fn of_win(player: u8) -> Self {
        Self { player, draw_will_do: false, adviser: None, known: HashMap::new() }
    }

    pub fn of_draw(player: u8) -> Self {
        Self { draw_will_do: true, ..Self::of_win(player) }
    }

    pub fn advised_by(self, engine: &'a mut Engine) -> Self {
        Self { adviser: Some(engine), ..self }
    }

    pub fn proves(&mut self, game: &Record, plies: u8) -> bool {
        self.forces(&Plain::of(game), game.position(), plies)
    }

    /// `twin` is the same position for the adviser, and decides nothing.
    fn forces(&mut self, plain: &Plain, twin: &Position, plies: u8) -> bool {
        if plain.result != EMPTY {
            return plain.result == self.player || self.draw_will_do && plain.result == TIED;
        }
        let (too_few, enough) = self.known.get(plain).copied().unwrap_or((0, u8::MAX));
        if plies <= too_few || plies >= enough {
            return plies >= enough;
        }
        let attacking = plain.mover == self.player;
        let forced = if plain.can_win_now() {
            attacking
        } else {
            let mut moves = plain.moves();
            if let Some(first) = attacking.then(|| self.advice(twin, plies)).flatten() {
                moves.sort_by_key(|&at| at != first);
            }
            let works = |at| {
                let same = twin.legal_moves().find(|&legal| spot(legal) == at).unwrap();
                self.forces(&plain.after(at), &twin.after(same), plies - 1)
            };
            if attacking { moves.into_iter().any(works) } else { moves.into_iter().all(works) }
        };
        if plies > 1 {
            self.known.insert(*plain, if forced { (too_few, plies) } else { (plies, enough) });
        }
        forced
    }

    fn advice(&mut self, twin: &Position, plies: u8) -> Option<(usize, usize)> {
        use crate::engine::Proof::{Loss, Win};
        let engine = self.adviser.as_mut().filter(|_| plies > 3)?;
        engine.start(twin, Limit::Nodes(2_000_000));
        let settled = |engine: &Engine| match engine.report().and_then(|report| report.proof) {
            Some(Win { plies: needed }) => needed <= plies,
            proof => matches!(proof, Some(Loss { .. })),
        };
        while !engine.step() && !settled(engine) {}
        engine.report().map(|report| spot(report.best))
    }
}
