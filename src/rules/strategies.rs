//! Random games for property tests.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::{Record, Rules};

/// The same cases at every run, and no file of past failures.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A game of at least one move. About a third of those of ultimate are finished.
pub(crate) fn game_of(rules: Rules) -> impl Strategy<Value = Record> {
    let longest = if rules.is_ultimate() { 81 } else { 9 };
    prop::collection::vec(any::<Index>(), 1..=longest).prop_map(move |choices| {
        let mut record = Record::new(rules);
        for choice in choices {
            let legal: Vec<_> = record.position().legal_moves().collect();
            if !legal.is_empty() {
                record.play(*choice.get(&legal)).unwrap();
            }
        }
        record
    })
}

pub(crate) fn game() -> impl Strategy<Value = Record> {
    prop::sample::select(Rules::ALL).prop_flat_map(game_of)
}
