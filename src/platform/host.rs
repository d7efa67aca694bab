//! What differs between a desktop window, a web page and an Android activity.

use macroquad::miniquad::date;

use crate::{
    app::{Abilities, Effect, Pace},
    profile::Store,
    ui::{input::Input, outline::Outline, viewport::Viewport},
};

/// One platform. Each frame calls `viewport`, `poll`, `apply`, `mirror` and `rest`, in that order.
pub(crate) trait Host {
    /// Asked for once, at the start.
    fn store(&mut self) -> Box<dyn Store>;

    fn abilities(&self) -> Abilities;

    /// The loop sends `Input::Resize` when this changes.
    fn viewport(&mut self) -> Viewport;

    /// Seconds since any fixed moment. It times the search, so the finer the better.
    fn now(&self) -> f64 {
        date::now()
    }

    /// Adds all that has happened since the last frame, in order.
    fn poll(&mut self, inputs: &mut Vec<Input>);

    /// Carries out any effect but sound. Another frame always follows, to collect the answer.
    fn apply(&mut self, effect: Effect);

    /// Shows the screen to assistive technology. The outline is only made if it is asked for.
    fn mirror(&mut self, _outline: impl FnOnce() -> Outline) {}

    /// Arranges for the next frame to come no sooner than `pace` or an input needs it.
    ///
    /// The frame just drawn is shown only once this returns.
    fn rest(&mut self, pace: Pace);
}
