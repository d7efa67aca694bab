//! The screen as a screen reader, a system text field or a test sees it.

use super::geometry::Rect;

/// Names a control for as long as it stays on screen, even when its label changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ControlId(pub(crate) u32);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AccessTree {
    /// The name of the top screen or card.
    pub(crate) title: String,
    /// Its words and controls, in reading and tab order.
    pub(crate) items: Vec<Item>,
    pub(crate) focus: Option<ControlId>,
    /// How many screens lie beneath it, for Back to return through.
    pub(crate) depth: usize,
    /// The tag of the language that it is in.
    pub(crate) language: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    /// `None` for words that cannot be pressed.
    pub(crate) id: Option<ControlId>,
    pub(crate) role: Role,
    pub(crate) label: String,
    pub(crate) rect: Rect,
    pub(crate) enabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Role {
    Heading,
    Text,
    Button,
    /// A switch, a tab or one of a row of choices.
    Toggle {
        on: bool,
    },
    /// A square of the board. Tab stops at only one of them; arrows reach the rest.
    Square {
        tab_stop: bool,
    },
    Field {
        text: String,
        placeholder: String,
        max_chars: usize,
    },
}
