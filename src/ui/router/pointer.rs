//! Taps and clicks: a control acts on release, unless the pointer slid off or was joined by another.

use super::{Gesture, InputRouter, press};
use crate::{
    rules::Move,
    ui::{
        access::ControlId,
        geometry::{Carve, Vec2},
        input::{Input, Pointer},
        view::{SLOP, View},
    },
};

/// A pointer that is down, on a control or else beside a card.
#[derive(Clone, Copy)]
pub(super) struct Hold {
    pointer: Pointer,
    pub(super) control: Option<ControlId>,
    /// Another has joined it. No touch counts until this one lifts.
    joined: bool,
}

impl InputRouter {
    pub(super) fn point(&mut self, input: &Input, view: &View) -> Option<Gesture> {
        match *input {
            Input::Press(pointer, at) => self.begin_hold(pointer, at, view),
            Input::Move(pointer, at) => self.drag(pointer, at, view),
            Input::Release(pointer, at) => {
                self.drag(pointer, at, view);
                let hold = self
                    .hold
                    .take_if(|hold| hold.pointer == pointer)
                    .filter(|hold| !hold.joined)?;
                return hold
                    .control
                    .map_or(Some(Gesture::Dismiss), |id| press(view.control(id)?.1));
            }
            _ => self.look_away(),
        }
        None
    }

    fn begin_hold(&mut self, pointer: Pointer, at: Vec2, view: &View) {
        if let Some(first) = self.hold.take().filter(|first| first.pointer != pointer) {
            self.hold = Some(Hold { control: None, joined: true, ..first });
            return;
        }
        let target = view.control_at(at);
        if target.is_some() || is_beside_card(at, view) {
            self.hold = Some(Hold {
                pointer,
                control: target.map(|(_, control)| control.id),
                joined: false,
            });
        }
        // Buttons do not take the focus from a tap, so Enter still means Play after a click.
        match target {
            Some((rect, control))
                if control.square().is_some() || control.field_text().is_some() =>
            {
                self.focus_on(control);
                self.edit.point_at(control.field_text().unwrap_or_default(), rect, at.x, false);
            }
            _ if self.is_typing(view) => self.focus = None,
            _ => {}
        }
    }

    fn drag(&mut self, pointer: Pointer, at: Vec2, view: &View) {
        self.hover = (pointer == Pointer::Mouse).then_some(at);
        let Some(hold) = self.hold.filter(|hold| hold.pointer == pointer) else { return };
        let still_on = match hold.control.map(|id| view.control(id)) {
            Some(Some((rect, control))) => match control.field_text() {
                Some(text) => return self.edit.point_at(text, rect, at.x, true),
                None => rect.inset(-SLOP - 2.0).contains(at),
            },
            Some(None) => false,
            None => hold.joined || is_beside_card(at, view),
        };
        if !still_on {
            self.hold = None;
        }
    }

    pub(super) fn held_square(&self, view: &View) -> Option<Move> {
        view.control(self.hold?.control?)?.1.square()
    }
}

fn is_beside_card(at: Vec2, view: &View) -> bool {
    view.card.is_some_and(|card| !card.contains(at))
}
