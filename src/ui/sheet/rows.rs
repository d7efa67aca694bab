//! The usual kinds of row.

use super::Sheet;
use crate::{
    profile::Look,
    ui::{
        board_view::BoardView,
        button::Button,
        element::{ControlKind, Figure, Voice, Words},
        geometry::{Carve, Vec2},
        page::{Action, Intent},
        text::Font,
        theme::{SOFT_INK, TOUCH},
    },
};

const GAP: f32 = 4.0;

impl<A: Action> Sheet<A> {
    fn body(&self) -> Font {
        Font::regular(if self.is_cramped() || self.width() < 300.0 { 14.0 } else { 15.0 })
    }

    pub(crate) fn text(&mut self, words: Words) {
        let words = words.wrapped(self.width());
        self.row(words.height(), |rect, page| page.words(rect, words));
    }

    pub(crate) fn paragraph(&mut self, text: &str) {
        self.text(Words::new(text, self.body()));
    }

    /// A quiet remark.
    pub(crate) fn aside(&mut self, text: &str) {
        self.text(Words::new(text, Font::italic(14.0)).coloured(SOFT_INK));
    }

    pub(crate) fn heading(&mut self, text: &str) {
        self.text(Words::new(text, Font::bold(17.0)).voiced(Voice::Heading));
        self.open_section();
    }

    /// Names the controls in the next row.
    pub(crate) fn label(&mut self, text: &str) {
        self.text(Words::new(text, Font::italic(15.0)).coloured(SOFT_INK).voiced(Voice::Heading));
        self.open_section();
    }

    /// Sets the last row apart from what is above it, and ties it to what follows.
    fn open_section(&mut self) {
        let lead = if self.is_cramped() { 0.0 } else { 6.0 };
        if let Some(row) = self.rows.last_mut() {
            (row.keep_with_next, row.lead) = (true, lead);
        }
    }

    /// A term and what it means, side by side.
    pub(crate) fn definition(&mut self, term: &str, meaning: &str) {
        let term_width = (self.width() * 0.32).min(120.0);
        let term = Words::new(term, Font::bold(self.body().size)).wrapped(term_width);
        let meaning = Words::new(meaning, self.body()).wrapped(self.width() - term_width - 8.0);
        self.row(term.height().max(meaning.height()), |mut rect, page| {
            page.words(rect.cut_left(term_width, 8.0).cut_top(term.height(), 0.0), term);
            page.words(rect.cut_top(meaning.height(), 0.0), meaning);
        });
    }

    /// A small board with its explanation beside it.
    pub(crate) fn diagram(&mut self, view: BoardView, caption: &str) {
        let most: f32 = if view.position.rules().is_ultimate() { 190.0 } else { 116.0 };
        let side = most.min(self.width() * 0.5).min(self.room.h - 4.0 * TOUCH - 10.0);
        let caption = Words::new(caption, Font::italic(14.0)).wrapped(self.width() - side - 12.0);
        self.row(side.max(caption.height()) + 6.0, |mut rect, page| {
            let square = rect.cut_left(side, 12.0).centred(Vec2::splat(side));
            page.figure(square, Figure::Diagram(Box::new(view)));
            page.words(rect, caption);
        });
    }

    /// Buttons of equal width, side by side.
    pub(crate) fn buttons(&mut self, buttons: impl IntoIterator<Item = (Button, A)>) {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.row(TOUCH, |rect, page| {
            for (rect, (button, action)) in rect.columns(buttons.len(), GAP).zip(buttons) {
                page.button(rect, button, action);
            }
        });
    }

    /// A row of options, of which `chosen` is one.
    pub(crate) fn choice<T: Copy + PartialEq>(
        &mut self,
        options: &[(impl AsRef<str>, T)],
        chosen: T,
        action: fn(T) -> A,
    ) {
        self.buttons(Button::choices(options, chosen, action));
    }

    /// Marks to choose from, on as many even rows as they need.
    pub(crate) fn swatches(&mut self, swatches: &[(impl AsRef<str>, Look, A)], chosen: Look) {
        let most_across = ((self.width() + GAP) / (TOUCH + GAP)) as usize;
        let across = swatches.len().div_ceil(swatches.len().div_ceil(most_across));
        for line in swatches.chunks(across) {
            self.row(TOUCH, |rect, page| {
                for (rect, &(ref label, look, action)) in rect.columns(across, GAP).zip(line) {
                    let kind = ControlKind::Swatch { look, chosen: look == chosen };
                    page.control(rect, label.as_ref().to_owned(), true, kind, Intent::Act(action));
                }
            });
        }
    }

    /// A text field after a player's mark.
    pub(crate) fn field(
        &mut self,
        label: &str,
        look: Look,
        text: &str,
        placeholder: &str,
        action: A,
    ) {
        self.row(TOUCH, |mut rect, page| {
            page.figure(rect.cut_left(34.0, 6.0).centred(Vec2::splat(34.0)), Figure::Mark(look));
            let kind =
                ControlKind::Field { text: text.to_owned(), placeholder: placeholder.to_owned() };
            page.control(rect, label.to_owned(), true, kind, Intent::Act(action));
        });
    }
}
