//! The outline as the page takes it, and as `web/page/messages.d.ts` declares it.

use nanoserde::SerJson;

use crate::ui::access::{AccessTree, Item, Role};

#[derive(SerJson)]
struct Screen {
    title: String,
    language: String,
    depth: usize,
    unit: f32,
    items: Vec<Element>,
    focus: Option<u32>,
}

#[derive(SerJson)]
struct Element {
    kind: String,
    id: Option<u32>,
    label: String,
    rect: [f32; 4],
    enabled: bool,
    #[nserde(rename = "tabStop")]
    tab_stop: bool,
    pressed: Option<bool>,
    field: Option<Field>,
}

#[derive(SerJson)]
struct Field {
    text: String,
    placeholder: String,
    #[nserde(rename = "maxChars")]
    max_chars: usize,
}

/// `unit` is the number of CSS pixels to a layout unit.
pub(super) fn to_json(outline: &AccessTree, unit: f32) -> String {
    let items = outline.items.iter().map(element).collect();
    let focus = outline.focus.map(|id| id.0);
    let (title, language) = (outline.title.clone(), outline.language.to_owned());
    Screen { title, language, depth: outline.depth, unit, items, focus }.serialize_json()
}

fn element(item: &Item) -> Element {
    let button = Element {
        kind: "button".into(),
        id: item.id.map(|id| id.0),
        label: item.label.clone(),
        rect: [item.rect.x, item.rect.y, item.rect.w, item.rect.h],
        enabled: item.enabled,
        tab_stop: item.enabled,
        pressed: None,
        field: None,
    };
    match item.role.clone() {
        Role::Heading => Element { kind: "heading".into(), ..button },
        Role::Text => Element { kind: "text".into(), ..button },
        Role::Button => button,
        Role::Toggle { on } => Element { pressed: Some(on), ..button },
        Role::Square { tab_stop } => Element { kind: "square".into(), tab_stop, ..button },
        Role::Field { text, placeholder, max_chars } => {
            let field = Some(Field { text, placeholder, max_chars });
            Element { kind: "field".into(), field, ..button }
        }
    }
}
