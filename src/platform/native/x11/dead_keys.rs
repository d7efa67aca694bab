//! Dead keys, which type an accent for the letter that follows. miniquad drops them.

use x11_dl::keysym::{XK_Hyper_R, XK_ISO_Level3_Shift, XK_Shift_L, XK_dead_grave};

use crate::ui::{
    input::{Input, Key, Keystroke},
    text,
};

/// In the order of X's keysyms, from `dead_grave` to `dead_ogonek`.
const ACCENTS: [char; 13] = [
    '\u{300}', '\u{301}', '\u{302}', '\u{303}', '\u{304}', '\u{306}', '\u{307}', '\u{308}',
    '\u{30a}', '\u{30b}', '\u{30c}', '\u{327}', '\u{328}',
];
/// What the first few type when a space follows.
const ALONE: [char; 4] = ['`', '\'', '^', '~'];

#[derive(Default)]
pub(super) struct DeadKeys {
    /// A dead key was the last one pressed.
    waiting: Option<usize>,
    /// Another key has followed it, and should get its accent.
    due: Option<usize>,
}

impl DeadKeys {
    pub(super) fn hear(&mut self, keysym: u32) {
        let dead = keysym.wrapping_sub(XK_dead_grave) as usize;
        if dead < ACCENTS.len() {
            self.waiting = Some(dead);
        } else if !(XK_Shift_L..=XK_Hyper_R).contains(&keysym) && keysym != XK_ISO_Level3_Shift {
            self.due = self.waiting.take().or(self.due);
        }
    }

    /// Puts the accent that is due on the first key among `inputs`, if that can take it.
    pub(super) fn compose(&mut self, inputs: &mut [Input]) {
        let first_key = inputs.iter_mut().find(|input| matches!(input, Input::Key(_)));
        if let Some(Input::Key(Keystroke { key, .. })) = first_key
            && let (Some(dead), Key::Char(typed)) = (self.due.take(), key)
        {
            let alone = ALONE.get(dead).copied().filter(|_| *typed == ' ');
            *typed = alone.or(text::join(*typed, ACCENTS[dead])).unwrap_or(*typed);
        }
    }
}

#[cfg(test)]
mod tests {
    use x11_dl::keysym::{XK_dead_acute, XK_dead_caron, XK_dead_diaeresis};

    use super::*;

    #[test]
    fn an_accent_goes_on_the_next_letter_only() {
        let mut dead_keys = DeadKeys::default();
        let mut type_after = |before: &[u32], typed: char| {
            before.iter().chain([&(typed as u32)]).for_each(|&keysym| dead_keys.hear(keysym));
            let mut inputs = [Input::Key(Key::Char(typed).into())];
            dead_keys.compose(&mut inputs);
            let [Input::Key(Keystroke { key: Key::Char(typed), .. })] = inputs else { panic!() };
            typed
        };
        assert_eq!(type_after(&[XK_dead_diaeresis], 'e'), 'ë');
        assert_eq!(type_after(&[], 'e'), 'e');
        assert_eq!(type_after(&[XK_dead_caron, XK_Shift_L], 'S'), 'Š');
        assert_eq!(type_after(&[XK_dead_acute], 'α'), 'ά');
        assert_eq!(type_after(&[XK_dead_acute], ' '), '\'');
        assert_eq!(type_after(&[XK_dead_acute], '5'), '5');
    }
}
