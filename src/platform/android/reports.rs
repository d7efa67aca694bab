//! What the activity tells the game: a verb and its arguments, each a string.

use std::{mem, path::PathBuf};

use crate::{
    ui::{
        access::ControlId,
        geometry::{Rect, Vec2, vec2},
        input::{Answer, Input, Key, Keystroke, Pointer},
        viewport::Viewport,
    },
    words::say,
};

/// Why a backup was not sent or read.
#[derive(Clone, Copy)]
pub(super) enum Failure {
    Unreadable,
    Unwritable,
    NoApp,
}

impl Failure {
    fn cause(self) -> String {
        match self {
            Self::Unreadable => say!("android-file-unreadable"),
            Self::Unwritable => say!("android-file-unwritable"),
            Self::NoApp => say!("android-no-file-app"),
        }
    }
}

/// What the activity has reported.
pub(super) struct Reports {
    /// The app's private folder.
    pub(super) folder: PathBuf,
    pub(super) viewport: Viewport,
    /// In the foreground, and with a surface.
    pub(super) visible: bool,
    pub(super) has_speaker: bool,
    /// An activity has started, and knows nothing of what its forerunner was told.
    pub(super) new_activity: bool,
    /// Those that the game has not collected yet.
    pub(super) inputs: Vec<Input>,
    /// Not yet in words, since only the game's thread knows the language.
    pub(super) failure: Option<Failure>,
}

impl Default for Reports {
    fn default() -> Self {
        let viewport = Viewport::new(Vec2::ONE, 1.0);
        Self {
            folder: PathBuf::new(),
            viewport,
            visible: false,
            has_speaker: false,
            new_activity: false,
            inputs: vec![],
            failure: None,
        }
    }
}

impl Reports {
    /// Moves all that has happened into `inputs`. For the game's thread.
    pub(super) fn collect(&mut self, inputs: &mut Vec<Input>) {
        inputs.append(&mut self.inputs);
        let cause = self.failure.take().map(Failure::cause);
        inputs.extend(cause.map(Answer::FileFailed).map(Input::Answer));
    }

    /// Takes in one report, or gives `None` if it makes no sense. Lengths are in pixels.
    pub(super) fn read(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["folder", path] => (self.folder, self.new_activity) = (path.into(), true),
            ["screen", ref numbers @ ..] => self.viewport = viewport(numbers)?,
            ["visible", visible] => {
                let visible = visible.parse().ok()?;
                if mem::replace(&mut self.visible, visible) != visible {
                    self.inputs.push(Input::Visible(visible));
                    // By the time that the activity stops, it may be too late for a frame.
                    self.inputs.extend((!visible).then_some(Input::Closing));
                }
            }
            ["speaker", present] => self.has_speaker = present.parse().ok()?,
            ["failure", "unreadable"] => self.failure = Some(Failure::Unreadable),
            ["failure", "unwritable"] => self.failure = Some(Failure::Unwritable),
            ["failure", "no-app"] => self.failure = Some(Failure::NoApp),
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
            ["key", name, physical, shift, command, repeat] => Input::Key(Keystroke {
                key: key(name)?,
                physical: physical.chars().next(),
                shift: shift.parse().ok()?,
                command: command.parse().ok()?,
                repeat: repeat.parse().ok()?,
            }),
            ["text", id, text] => Input::SetText(ControlId(id.parse().ok()?), text.into()),
            ["focus", id] => Input::Focus(ControlId(id.parse().ok()?)),
            ["activate", id] => Input::Activate(ControlId(id.parse().ok()?)),
            ["paste", text] => Input::Paste(text.into()),
            ["open", text] => Input::Open(text.into()),
            ["answer", name] => Input::Answer(answer(name)?),
            ["languages", tags] => Input::Languages(tags.split(',').map(String::from).collect()),
            ["text-scale", scale] => Input::TextScale(scale.parse().ok()?),
            ["more-contrast", on] => Input::MoreContrast(on.parse().ok()?),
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

fn answer(name: &str) -> Option<Answer> {
    Some(match name {
        "copied" => Answer::Copied,
        "copy-failed" => Answer::CopyFailed,
        "paste-failed" => Answer::PasteFailed,
        "shared" => Answer::Shared,
        "backed-up" => Answer::BackedUp(None),
        "cancelled" => Answer::Cancelled,
        _ => return None,
    })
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
