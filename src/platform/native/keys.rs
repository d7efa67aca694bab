//! Makes one keystroke of each key press, which miniquad reports as a key and as a character.

use std::collections::VecDeque;

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::ui::input::{Input, Key, Keystroke};

/// A key press as the system itself tells it, where miniquad's account falls short.
#[derive(Debug, Default, PartialEq)]
pub(super) struct KeyPress {
    pub(super) text: String,
    pub(super) physical: Option<char>,
    /// It is part of a sequence for one character, so it does nothing else.
    pub(super) composing: bool,
}

pub(super) struct Keys {
    /// The system's account of the keys that miniquad has yet to report, where there is one.
    /// Taking one for each of miniquad's keeps them in order with the mouse.
    presses: Option<VecDeque<KeyPress>>,
    /// Elsewhere, a key's character follows it.
    last_key: LastKey,
}

#[derive(Clone, Copy)]
enum LastKey {
    /// It has been sent, and its character adds nothing.
    Sent,
    /// It has been sent as its US letter, in case no character follows.
    Shortcut,
    /// Its character is awaited. This is its place on the keyboard.
    Typing(Option<char>),
}

impl Keys {
    pub(super) fn new(system_tells_presses: bool) -> Self {
        Self { presses: system_tells_presses.then(VecDeque::new), last_key: LastKey::Typing(None) }
    }

    pub(super) fn expect(&mut self, presses: Vec<KeyPress>) {
        if let Some(queue) = &mut self.presses {
            queue.extend(presses);
        }
    }

    pub(super) fn down(&mut self, code: KeyCode, held: KeyMods, repeat: bool, to: &mut Vec<Input>) {
        let mut send = |key, physical| to.push(keystroke(key, physical, held, repeat));
        let press = self.presses.as_mut().map(|queue| queue.pop_front().unwrap_or_default());
        let composing = press.as_ref().is_some_and(|press| press.composing);
        self.last_key = LastKey::Sent;
        if let Some(digit) = keypad_digit(code).filter(|_| types_text(held) && !composing) {
            send(Key::Char(digit), Some(digit));
        } else if let Some(key) = named_key(code).filter(|_| !composing) {
            // Alt with Tab or an arrow belongs to the system.
            if !held.alt {
                send(key, None);
            }
        } else if let Some(KeyPress { text, physical, .. }) = press {
            let meant = |character: &char| is_text(*character) && is_for_us(held);
            text.chars().filter(meant).for_each(|character| send(Key::Char(character), physical));
        } else if let Some(letter) = us_character(code).filter(|_| is_command(held)) {
            send(Key::Char(letter), Some(letter));
            self.last_key = LastKey::Shortcut;
        } else {
            self.last_key = LastKey::Typing(us_character(code));
        }
    }

    pub(super) fn up(&mut self) {
        self.last_key = LastKey::Typing(None);
    }

    pub(super) fn character(
        &mut self,
        typed: char,
        held: KeyMods,
        repeat: bool,
        to: &mut Vec<Input>,
    ) {
        let last_key = std::mem::replace(&mut self.last_key, LastKey::Typing(None));
        // Control with a letter of the layout types that letter's place in the alphabet.
        let typed = match typed {
            '\u{1}'..='\u{1a}' if is_command(held) => char::from(typed as u8 - 1 + b'a'),
            _ => typed,
        };
        if self.presses.is_some() || !is_text(typed) || !is_for_us(held) {
            return;
        }
        match (last_key, to.last_mut()) {
            (LastKey::Shortcut, Some(Input::Key(sent))) => sent.key = Key::Char(typed),
            (LastKey::Typing(physical), _) => {
                to.push(keystroke(Key::Char(typed), physical, held, repeat));
            }
            _ => {}
        }
    }
}

fn keystroke(key: Key, physical: Option<char>, held: KeyMods, repeat: bool) -> Input {
    Input::Key(Keystroke { key, physical, shift: held.shift, command: is_command(held), repeat })
}

/// Enter and its like arrive as characters too, and on a Mac so do the function keys.
fn is_text(character: char) -> bool {
    !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character)
}

/// Control with Alt is how Windows reports AltGr, which types text.
fn is_command(held: KeyMods) -> bool {
    (held.ctrl && !held.alt) || held.logo
}

/// On a Mac, Option types text too.
fn types_text(held: KeyMods) -> bool {
    !is_command(held) && (held.alt == held.ctrl || cfg!(target_os = "macos"))
}

fn is_for_us(held: KeyMods) -> bool {
    types_text(held) || is_command(held)
}

fn named_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    })
}

/// On Windows and macOS miniquad names a key by its place, whatever the layout.
fn us_character(code: KeyCode) -> Option<char> {
    use KeyCode::*;
    let letters = [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z];
    let digits = [Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9];
    count_from('a', &letters, code).or_else(|| count_from('0', &digits, code))
}

/// Whatever the state of Num Lock.
fn keypad_digit(code: KeyCode) -> Option<char> {
    use KeyCode::*;
    count_from('0', &[Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9], code)
}

fn count_from(first: char, keys: &[KeyCode], code: KeyCode) -> Option<char> {
    keys.iter().zip(first..).find_map(|(&key, character)| (key == code).then_some(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CONTROL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

    /// A key and then its character, as Windows and macOS send them.
    fn press(code: KeyCode, typed: Option<char>, held: KeyMods) -> Vec<Input> {
        let (mut keys, mut inputs) = (Keys::new(false), Vec::new());
        keys.down(code, held, false, &mut inputs);
        if let Some(typed) = typed {
            keys.character(typed, held, false, &mut inputs);
        }
        inputs
    }

    fn sent(character: char, physical: char, held: KeyMods) -> [Input; 1] {
        [keystroke(Key::Char(character), Some(physical), held, false)]
    }

    #[test]
    fn a_key_comes_once_with_its_character_and_its_place() {
        assert_eq!(press(KeyCode::H, Some('р'), PLAIN), sent('р', 'h', PLAIN));
        assert_eq!(press(KeyCode::Key2, Some('é'), PLAIN), sent('é', '2', PLAIN));
        assert_eq!(press(KeyCode::Kp5, Some('5'), PLAIN), sent('5', '5', PLAIN));
        assert_eq!(press(KeyCode::Kp5, None, PLAIN), sent('5', '5', PLAIN));
        assert_eq!(press(KeyCode::Enter, Some('\r'), PLAIN), [Input::Key(Key::Enter.into())]);
        assert_eq!(press(KeyCode::F1, Some('\u{f704}'), PLAIN), []);
        let alt_gr = KeyMods { alt: true, ..CONTROL };
        assert_eq!(press(KeyCode::L, Some('ł'), alt_gr), sent('ł', 'l', PLAIN));
    }

    #[test]
    fn a_shortcut_goes_by_the_layout_and_failing_that_by_its_place() {
        // A German keyboard has Y and Z the other way round.
        assert_eq!(press(KeyCode::Y, Some('\u{1a}'), CONTROL), sent('z', 'y', CONTROL));
        assert_eq!(press(KeyCode::Z, Some('\u{19}'), CONTROL), sent('y', 'z', CONTROL));
        assert_eq!(press(KeyCode::Z, None, CONTROL), sent('z', 'z', CONTROL));
        let command = KeyMods { logo: true, ..PLAIN };
        assert_eq!(press(KeyCode::W, Some('z'), command), sent('z', 'w', command));
        let enter = keystroke(Key::Enter, None, CONTROL, false);
        assert_eq!(press(KeyCode::Enter, Some('\n'), CONTROL), [enter]);
    }

    #[test]
    fn in_a_slow_frame_each_key_still_gets_its_own_text() {
        let (mut keys, mut inputs) = (Keys::new(true), Vec::new());
        let press =
            |text: &str, composing| KeyPress { text: text.into(), physical: None, composing };
        keys.expect(vec![press("o", false), press("", true), press("ë", true), press("y", false)]);
        let reported = [(KeyCode::O, Some('o')), (KeyCode::Unknown, None), (KeyCode::E, Some('e'))];
        for (code, typed) in reported {
            typed.into_iter().for_each(|typed| keys.character(typed, PLAIN, false, &mut inputs));
            keys.down(code, PLAIN, false, &mut inputs);
        }
        assert_eq!(inputs, ['o', 'ë'].map(|typed| Input::Key(Key::Char(typed).into())));
    }
}
