use super::{
    element::{ControlKind, Words},
    geometry::Vec2,
    text::Font,
    theme::{ButtonStyle, Icon},
};

pub(crate) const ICON_SIZE: f32 = 22.0;
pub(crate) const ICON_GAP: f32 = 6.0;
const CAPTION: Font = Font::bold(16.0);
const PADDING: f32 = 5.0;
/// Words in a tight place may come closer to the edge, but never onto the brass.
const RIM: f32 = 3.5;

/// A button before it has a place.
#[derive(Clone, Debug)]
pub(crate) struct Button {
    pub(super) label: String,
    pub(super) enabled: bool,
    style: ButtonStyle,
    icon: Option<Icon>,
    caption: Option<String>,
    on: Option<bool>,
}

impl Button {
    pub(crate) fn new(label: impl Into<String>) -> Self {
        let label = label.into();
        let caption = Some(label.clone());
        Self { label, enabled: true, style: ButtonStyle::Plain, icon: None, caption, on: None }
    }

    /// A button that shows only its icon.
    pub(crate) fn wordless(label: impl Into<String>, icon: Icon) -> Self {
        Self { caption: None, ..Self::new(label).icon(icon) }
    }

    pub(crate) fn tool(label: impl Into<String>, icon: Icon) -> Self {
        Self { style: ButtonStyle::Tool, ..Self::wordless(label, icon) }
    }

    /// A button for each option, of which `current` is the chosen one.
    pub(super) fn choices<T: Copy + PartialEq, A>(
        options: &[(impl AsRef<str>, T)],
        current: T,
        action: fn(T) -> A,
    ) -> Vec<(Self, A)> {
        let button = |(label, option): (&str, T)| {
            let chosen = option == current;
            (
                Self { style: ButtonStyle::Choice { chosen }, ..Self::new(label).on(chosen) },
                action(option),
            )
        };
        options.iter().map(|(label, option)| button((label.as_ref(), *option))).collect()
    }

    pub(crate) fn primary(self) -> Self {
        Self { style: ButtonStyle::Primary, ..self }
    }

    pub(crate) fn is_primary(&self) -> bool {
        self.style == ButtonStyle::Primary
    }

    /// Shown beside the caption where there is room for both.
    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows other words than the label, which a screen reader still gets.
    pub(crate) fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it a switch to a screen reader.
    pub(crate) fn on(self, on: bool) -> Self {
        Self { on: Some(on), ..self }
    }

    pub(super) fn kind(&self, size: Vec2) -> ControlKind {
        let room = size.x - 2.0 * PADDING;
        let caption = self.caption.as_ref().map(|text| {
            let one_line = Words::new(text, CAPTION).centred().fitted(room, CAPTION.line_height());
            if one_line.lines[0] == *text {
                one_line
            } else {
                one_line.fitted(size.x - 2.0 * RIM, size.y - 6.0)
            }
        });
        let leaves_room = |words: &Words| words.width() + ICON_GAP + ICON_SIZE + PADDING <= room;
        let icon = self.icon.filter(|_| caption.as_ref().is_none_or(leaves_room));
        ControlKind::Button { style: self.style, icon, caption, on: self.on }
    }
}
