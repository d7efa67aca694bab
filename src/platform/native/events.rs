//! Turns miniquad's events into [`Input`], in the order they happened.

use std::mem;

use macroquad::{
    input::{self, utils},
    miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase},
};

use crate::ui::{
    geometry::vec2,
    input::{Input, Key, Keystroke, Pointer},
    viewport::Viewport,
};

/// Elsewhere miniquad's "minimised" only means that the focus has gone.
const REPORTS_MINIMISING: bool = cfg!(target_vendor = "apple");

pub(super) struct Events {
    subscriber: usize,
    translator: Translator,
}

impl Events {
    pub(super) fn new(viewport: Viewport) -> Self {
        input::simulate_mouse_with_touch(false);
        let translator = Translator::new(viewport);
        Self { subscriber: utils::register_input_subscriber(), translator }
    }

    /// Everything since the last call. Polling would merge or lose quick taps.
    pub(super) fn take(&mut self, viewport: Viewport) -> Vec<Input> {
        self.translator.viewport = viewport;
        utils::repeat_all_miniquad_input(&mut self.translator, self.subscriber);
        // macroquad keeps every character until asked.
        input::clear_input_queue();
        // Leaving the window lets go of the button, but tells no subscriber.
        if !input::is_mouse_button_down(MouseButton::Left) {
            self.translator.cancel(Pointer::Mouse);
        }
        mem::take(&mut self.translator.inputs)
    }
}

struct Translator {
    viewport: Viewport,
    inputs: Vec<Input>,
    held: Vec<Pointer>,
    /// The last character sent, and whether it came from a keypad key. With Num Lock on, a digit
    /// there arrives both as a key and as a character, in either order.
    unpaired: Option<(char, bool)>,
}

impl Translator {
    fn new(viewport: Viewport) -> Self {
        Self { viewport, inputs: Vec::new(), held: Vec::new(), unpaired: None }
    }

    fn press(&mut self, pointer: Pointer, x: f32, y: f32) {
        self.cancel(pointer);
        self.held.push(pointer);
        self.inputs.push(Input::Press(pointer, self.viewport.to_layout(vec2(x, y))));
    }

    fn slide(&mut self, pointer: Pointer, x: f32, y: f32) {
        self.inputs.push(Input::Move(pointer, self.viewport.to_layout(vec2(x, y))));
    }

    fn release(&mut self, pointer: Pointer, x: f32, y: f32) {
        if self.let_go(pointer) {
            self.inputs.push(Input::Release(pointer, self.viewport.to_layout(vec2(x, y))));
        }
    }

    fn cancel(&mut self, pointer: Pointer) {
        if self.let_go(pointer) {
            self.inputs.push(Input::Cancel(pointer));
        }
    }

    /// Whether the pointer was down.
    fn let_go(&mut self, pointer: Pointer) -> bool {
        self.held.extract_if(.., |held| *held == pointer).count() > 0
    }

    fn key(&mut self, key: Key, modifiers: KeyMods, repeat: bool) {
        let (shift, command) = (modifiers.shift, is_command(modifiers));
        self.inputs.push(Input::Key(Keystroke { key, physical: None, shift, command, repeat }));
    }

    fn character(&mut self, character: char, keypad: bool, modifiers: KeyMods, repeat: bool) {
        if self.unpaired.take() != Some((character, !keypad)) {
            self.unpaired = Some((character, keypad));
            self.key(Key::Char(character), modifiers, repeat);
        }
    }
}

impl EventHandler for Translator {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.slide(Pointer::Mouse, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.press(Pointer::Mouse, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.release(Pointer::Mouse, x, y);
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let finger = Pointer::Finger(id);
        match phase {
            TouchPhase::Started => self.press(finger, x, y),
            TouchPhase::Moved => self.slide(finger, x, y),
            TouchPhase::Ended => self.release(finger, x, y),
            TouchPhase::Cancelled => self.cancel(finger),
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        // Enter and its like arrive as characters too, and on a Mac so do the arrows.
        let is_key = character.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&character);
        if !is_key && types_text(modifiers) {
            self.character(character, false, modifiers, repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        if let Some(digit) = keypad_digit(code).filter(|_| types_text(modifiers)) {
            return self.character(digit, true, modifiers, repeat);
        }
        self.unpaired = None;
        let shortcut = editing_shortcut(code).filter(|_| is_command(modifiers));
        // Alt with Tab or an arrow belongs to the system.
        if let Some(key) = named_key(code).or(shortcut).filter(|_| !modifiers.alt) {
            self.key(key, modifiers, repeat);
        }
    }

    fn key_up_event(&mut self, _: KeyCode, _: KeyMods) {
        self.unpaired = None;
    }

    fn window_minimized_event(&mut self) {
        self.inputs.extend(self.held.drain(..).map(Input::Cancel));
        self.inputs.extend(REPORTS_MINIMISING.then_some(Input::Visible(false)));
    }

    fn window_restored_event(&mut self) {
        self.inputs.extend(REPORTS_MINIMISING.then_some(Input::Visible(true)));
    }
}

/// Control with Alt is how Windows reports AltGr, which types text.
fn is_command(modifiers: KeyMods) -> bool {
    (modifiers.ctrl && !modifiers.alt) || modifiers.logo
}

/// On a Mac, Option types text too.
fn types_text(modifiers: KeyMods) -> bool {
    !is_command(modifiers) && (modifiers.alt == modifiers.ctrl || cfg!(target_vendor = "apple"))
}

fn named_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Back => Key::Back,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    })
}

/// Taken from the key, since most systems type no character while Control is down.
fn editing_shortcut(code: KeyCode) -> Option<Key> {
    Some(Key::Char(match code {
        KeyCode::A => 'a',
        KeyCode::C => 'c',
        KeyCode::V => 'v',
        KeyCode::X => 'x',
        KeyCode::Z => 'z',
        _ => return None,
    }))
}

fn keypad_digit(code: KeyCode) -> Option<char> {
    use KeyCode::*;
    let keypad = [Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9];
    keypad.into_iter().zip('0'..).find_map(|(key, digit)| (key == code).then_some(digit))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };

    fn translate(events: impl FnOnce(&mut Translator)) -> Vec<Input> {
        let mut translator = Translator::new(Viewport::new(vec2(780.0, 1688.0), 2.0));
        events(&mut translator);
        translator.inputs
    }

    fn key(key: Key) -> Input {
        Input::Key(key.into())
    }

    #[test]
    fn a_keypad_digit_comes_once_whatever_num_lock_and_the_order() {
        let inputs = translate(|events| {
            events.char_event('5', PLAIN, false);
            events.key_down_event(KeyCode::Kp5, PLAIN, false);
            events.key_down_event(KeyCode::Kp5, PLAIN, false);
            events.char_event('5', PLAIN, false);
            events.key_down_event(KeyCode::Kp5, PLAIN, false);
            events.key_up_event(KeyCode::Kp5, PLAIN);
            events.char_event('5', PLAIN, false);
            events.key_down_event(KeyCode::Key5, PLAIN, false);
        });
        assert_eq!(inputs, vec![key(Key::Char('5')); 4]);
    }

    #[test]
    fn keys_that_are_also_characters_come_once() {
        let control = KeyMods { ctrl: true, ..PLAIN };
        let inputs = translate(|events| {
            events.char_event('\r', PLAIN, false);
            events.key_down_event(KeyCode::Enter, PLAIN, false);
            events.char_event('v', control, false);
            events.key_down_event(KeyCode::V, control, false);
            events.char_event('ł', KeyMods { alt: true, ..control }, false);
        });
        let paste = Input::Key(Keystroke { command: true, ..Key::Char('v').into() });
        assert_eq!(inputs, [key(Key::Enter), paste, key(Key::Char('ł'))]);
    }

    #[test]
    fn losing_the_focus_cancels_a_press_and_its_release_is_dropped() {
        let inputs = translate(|events| {
            events.mouse_button_down_event(MouseButton::Left, 20.0, 40.0);
            events.window_minimized_event();
            events.mouse_button_up_event(MouseButton::Left, 20.0, 40.0);
        });
        let press = Input::Press(Pointer::Mouse, vec2(10.0, 20.0));
        assert_eq!(inputs, [press, Input::Cancel(Pointer::Mouse)]);
    }
}
