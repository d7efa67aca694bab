//! Stands in on processors that have no vector code of their own.

use crate::engine::net::forward::Inputs;
use crate::engine::net::weights::Head;
use crate::engine::score::Score;

#[derive(Clone, Copy)]
pub(crate) enum Native {}

impl Native {
    pub(crate) fn detect() -> Option<Self> {
        None
    }

    pub(in crate::engine::net) fn forward(self, _: &Head, _: &Inputs) -> Score {
        match self {}
    }
}
