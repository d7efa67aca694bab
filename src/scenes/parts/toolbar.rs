//! The round buttons in the sky.

use crate::{
    scenes::{Route, Transition, World},
    ui::{
        button::Button,
        effect::Effect,
        geometry::Carve,
        page::{Action, Page},
        theme::{Icon, TOUCH},
    },
};

/// The tools that every toolbar ends with.
#[derive(Clone, Copy, Hash)]
pub(crate) enum Tool {
    Help,
    Sound,
    Fullscreen,
}

/// Lays out a scene's `own` tools and then the common ones.
pub(crate) fn add<A: Action>(
    page: &mut Page<A>,
    world: &World,
    own: [(Button, A); 2],
    action: fn(Tool) -> A,
) {
    let (sound, fullscreen) = (world.settings().sound, world.fullscreen);
    let speaker = if sound { Icon::SoundOn } else { Icon::SoundOff };
    let corners = if fullscreen { Icon::Windowed } else { Icon::Fullscreen };
    let mut tools = Vec::from(own);
    tools.push((Button::tool("Help", Icon::Help), action(Tool::Help)));
    tools.push((Button::tool("Sound", speaker).on(sound), action(Tool::Sound)));
    if world.abilities.fullscreen {
        tools.push((Button::tool("Fullscreen", corners).on(fullscreen), action(Tool::Fullscreen)));
    }
    let mut room = world.stage.toolbar;
    let bar = room.cut_right(TOUCH * tools.len() as f32, 0.0);
    for (rect, (button, action)) in bar.columns(tools.len(), 0.0).zip(tools) {
        page.button(rect, button, action);
    }
}

impl Tool {
    pub(crate) fn act(self, world: &mut World) -> Transition {
        match self {
            Self::Help => return Transition::Open(Route::Help),
            Self::Sound => world.set_sound(!world.settings().sound),
            Self::Fullscreen => world.request(Effect::Fullscreen(!world.fullscreen)),
        }
        Transition::Stay
    }
}
