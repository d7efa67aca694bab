//! The porch at dusk and the view from it, from the far sky to the lamp.

mod cattails;
mod deck;
mod jetty;
mod lake;
mod lamp;
mod life;
mod plan;
mod rug;
mod shore;
pub(super) mod sky;
mod teacup;
mod timbers;

use super::brush::{Brush, Subject, pigment::WHITE};
use crate::ui::{
    canvas::Canvas,
    geometry::{Rect, Vec2},
    stage::Stage,
};
use plan::Plan;

/// Everything behind Percival and the board, after `time` seconds of ambient motion.
pub(crate) fn draw(canvas: &mut Canvas, stage: &Stage, time: f32) {
    let plan = Plan::new(stage);
    Distance(plan).place(canvas, Vec2::ZERO, 1.0, WHITE);
    life::ripples(canvas, &plan, time);
    cattails::draw(canvas, &plan, time);
    deck::Deck(plan).place(canvas, Vec2::ZERO, 1.0, WHITE);
    timbers::draw(canvas, &plan);
    teacup::draw(canvas, &plan, time);
    life::fireflies(canvas, &plan, time);
    lamp::draw(canvas, &plan, time);
}

/// All that lies beyond the cattails.
#[derive(Hash)]
struct Distance(Plan);

impl Subject for Distance {
    fn frame(&self) -> Rect {
        Rect::new(0.0, 0.0, self.0.size.x, self.0.floor + 2.0)
    }

    fn paint(&self, brush: &mut Brush) {
        let plan = &self.0;
        sky::paint(brush, plan);
        lake::paint(brush, plan);
        shore::paint(brush, plan);
        jetty::paint(brush, plan);
        cattails::paint_bank(brush, plan);
        lamp::paint_halo(brush, plan);
    }
}
