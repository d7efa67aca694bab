//! What the game asks of the activity: a verb and its arguments, each a string.

use crate::{
    app::Effect,
    ui::access::{AccessTree, ControlId, Item, Role},
};

/// The request that carries out an effect, unless it is one that the shared loop handles.
pub(super) fn for_effect(effect: Effect) -> Option<Vec<String>> {
    Some(match effect {
        Effect::Fullscreen(on) => vec!["fullscreen".into(), on.to_string()],
        Effect::Copy(text) => vec!["copy".into(), text],
        Effect::RequestPaste => vec!["paste".into()],
        Effect::Announce(words) => vec!["announce".into(), words],
        Effect::Leave => vec!["leave".into()],
        Effect::Share(text) => vec!["share".into(), text],
        Effect::SaveBackup { name, text } => vec!["save-backup".into(), name, text],
        Effect::OpenBackup => vec!["open-backup".into()],
        Effect::Sound(_) | Effect::Silence => return None,
    })
}

/// The request that shows the screen to the text field and to screen readers. `Item.java` reads it.
pub(super) fn for_screen(tree: AccessTree, scale: f32) -> Vec<String> {
    let items = tree.items.into_iter().flat_map(|item| item_words(item, tree.focus, scale));
    ["screen".into(), tree.title].into_iter().chain(items).collect()
}

fn item_words(item: Item, focus: Option<ControlId>, scale: f32) -> [String; 11] {
    let role = match item.role {
        Role::Heading | Role::Text => "text",
        Role::Button | Role::Square { .. } => "button",
        Role::Toggle { on: true } => "on",
        Role::Toggle { on: false } => "off",
        Role::Field { .. } => "field",
    };
    let (text, placeholder) = match item.role {
        Role::Field { text, placeholder, .. } => (text, placeholder),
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
    ]
}
