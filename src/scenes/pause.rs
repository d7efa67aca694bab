use super::{Layout, Scene, Transition, World};
use crate::ui::{
    button::Button,
    input::{Key, Keystroke},
    sheet::Sheet,
    theme::Icon,
};

pub(crate) struct Pause;

#[derive(Clone, Copy, Hash)]
pub(crate) struct Resume;

impl Scene for Pause {
    type Action = Resume;

    const FREEZES: bool = true;

    fn layout(&self, world: &World) -> Layout<Resume> {
        let mut sheet = Sheet::note("Paused", world.viewport());
        sheet.paragraph("Take your time. Percival is good at standing still.");
        sheet.footer(Button::new("Resume").icon(Icon::Play).primary(), Resume);
        sheet.home(Resume);
        sheet.into()
    }

    fn act(&mut self, _: Resume, _: &mut World) -> Transition {
        Transition::Close
    }

    fn shortcut(&self, stroke: Keystroke, _: &World) -> Option<Resume> {
        (matches!(stroke.key, Key::Char('p' | 'P')) && !stroke.repeat).then_some(Resume)
    }
}
