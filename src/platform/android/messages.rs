//! What the activity and the game say to each other: a verb and its arguments, each a string.

use std::path::PathBuf;

use crate::{
    app::Effect,
    ui::{
        access::{AccessTree, ControlId, Item, Role},
        geometry::{Rect, Vec2, vec2},
        input::{Input, Key, Keystroke, Pointer},
        viewport::Viewport,
    },
};

/// What the activity has reported.
pub(super) struct Reports {
    /// The app's private folder.
    pub(super) folder: PathBuf,
    pub(super) viewport: Viewport,
    /// In the foreground, and with a surface.
    pub(super) visible: bool,
    /// An activity has started, and knows nothing of what its forerunner was told.
    pub(super) new_activity: bool,
    /// Those that the game has not collected yet.
    pub(super) inputs: Vec<Input>,
}

impl Default for Reports {
    fn default() -> Self {
        let viewport = Viewport::new(Vec2::ONE, 1.0);
        Self {
            folder: PathBuf::new(),
            viewport,
            visible: false,
            new_activity: false,
            inputs: vec![],
        }
    }
}

impl Reports {
    /// Takes in one report, or gives `None` if it makes no sense. Lengths are in pixels.
    pub(super) fn read(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["folder", path] => (self.folder, self.new_activity) = (path.into(), true),
            ["screen", ref numbers @ ..] => self.viewport = viewport(numbers)?,
            ["visible", visible] => {
                let visible = visible.parse().ok()?;
                if std::mem::replace(&mut self.visible, visible) != visible {
                    self.inputs.push(Input::Visible(visible));
                }
            }
            _ => self.inputs.push(self.input(words)?),
        }
        Some(())
    }

    fn input(&self, words: &[&str]) -> Option<Input> {
        Some(match *words {
            ["touch", phase, finger, x, y] => {
                let finger = Pointer::Finger(finger.parse().ok()?);
                let point = self.viewport.to_layout(vec2(x.parse().ok()?, y.parse().ok()?));
                match phase {
                    "press" => Input::Press(finger, point),
                    "move" => Input::Move(finger, point),
                    "release" => Input::Release(finger, point),
                    "cancel" => Input::Cancel(finger),
                    _ => return None,
                }
            }
            ["key", name, shift, command, repeat] => Input::Key(Keystroke {
                physical: None,
                key: key(name)?,
                shift: shift.parse().ok()?,
                command: command.parse().ok()?,
                repeat: repeat.parse().ok()?,
            }),
            ["text", id, text] => Input::SetText(ControlId(id.parse().ok()?), text.into()),
            ["focus", id] => Input::Focus(ControlId(id.parse().ok()?)),
            ["activate", id] => Input::Activate(ControlId(id.parse().ok()?)),
            ["paste", text] => Input::Paste(text.into()),
            ["fullscreen", on] => Input::Fullscreen(on.parse().ok()?),
            ["reduced-motion", on] => Input::ReducedMotion(on.parse().ok()?),
            // A clock set before 1970 must not stop the game.
            ["today", day] => Input::Today(day.parse::<i64>().ok()?.try_into().unwrap_or(0)),
            _ => return None,
        })
    }
}

fn viewport(words: &[&str]) -> Option<Viewport> {
    let numbers: Vec<f32> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [width, height, density, left, top, right, bottom] = numbers.try_into().ok()?;
    let safe = Rect::new(left, top, width - left - right, height - top - bottom);
    Some(Viewport::with_safe_area(vec2(width, height), density, safe))
}

fn key(name: &str) -> Option<Key> {
    Some(match name {
        "Left" => Key::Left,
        "Right" => Key::Right,
        "Up" => Key::Up,
        "Down" => Key::Down,
        "Home" => Key::Home,
        "End" => Key::End,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Back" => Key::Back,
        "Tab" => Key::Tab,
        typed => Key::Char(typed.parse().ok()?),
    })
}

/// The request that carries out an effect, unless it is one that the shared loop handles.
pub(super) fn request(effect: Effect) -> Option<Vec<String>> {
    Some(match effect {
        Effect::Fullscreen(on) => vec!["fullscreen".into(), on.to_string()],
        Effect::Copy(text) => vec!["copy".into(), text],
        Effect::RequestPaste => vec!["paste".into()],
        Effect::Announce(words) => vec!["announce".into(), words],
        Effect::Leave => vec!["leave".into()],
        Effect::Share(_)
        | Effect::SaveBackup { .. }
        | Effect::OpenBackup
        | Effect::Sound(_)
        | Effect::Silence => return None,
    })
}

/// The request that shows the screen to the text field and to screen readers. `Item.java` reads it.
pub(super) fn describe(outline: AccessTree, scale: f32) -> Vec<String> {
    let items = outline.items.into_iter().flat_map(|item| item_words(item, outline.focus, scale));
    ["outline".into(), outline.title].into_iter().chain(items).collect()
}

fn item_words(item: Item, focus: Option<ControlId>, scale: f32) -> [String; 12] {
    let role = match item.role {
        Role::Heading | Role::Text => "text",
        Role::Button | Role::Square { .. } => "button",
        Role::Toggle { on: true } => "on",
        Role::Toggle { on: false } => "off",
        Role::Field { .. } => "field",
    };
    let (text, placeholder, max_chars) = match item.role {
        Role::Field { text, placeholder, max_chars } => (text, placeholder, max_chars),
        _ => Default::default(),
    };
    let pixels = |length: f32| ((length * scale).round() as i32).to_string();
    [
        item.id.map_or_else(String::new, |id| id.0.to_string()),
        role.into(),
        item.label,
        item.enabled.to_string(),
        (item.id.is_some() && item.id == focus).to_string(),
        pixels(item.rect.x),
        pixels(item.rect.y),
        pixels(item.rect.w),
        pixels(item.rect.h),
        text,
        placeholder,
        max_chars.to_string(),
    ]
}
