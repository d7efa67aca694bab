//! Larger words in a finished layout, for a player who has asked the system for them.

use super::{
    element::{Content, Control, ControlKind, Element},
    view::View,
};

/// What captions share if they should be one size: their row, and whether each has a picture.
type Kin = (f32, bool);

impl View {
    /// Sets all words up to `scale` times as large, as far as their own rectangles hold them.
    pub(crate) fn enlarge_text(&mut self, scale: f32) {
        if scale <= 1.0 {
            return;
        }
        let limits: Vec<_> =
            self.elements.iter().filter_map(|it| caption_limit(it, scale)).collect();
        for Element { rect, content } in &mut self.elements {
            match content {
                Content::Words(words) if !words.scaled => {
                    *words = words.grown(words.font.size * scale, rect.size());
                }
                Content::Control(Control { kind: ControlKind::Button { legend, .. }, .. }) => {
                    let kin = limits.iter().filter(|&&(kin, _)| kin == (rect.y, legend.stacked));
                    let size = kin.map(|&(_, size)| size).fold(f32::MAX, f32::min);
                    if let Some(caption) = legend.grown_caption(size, rect.size()) {
                        legend.set_caption(caption, rect.size());
                    }
                }
                _ => {}
            }
        }
    }
}

/// The largest size that a button's caption can grow to.
fn caption_limit(element: &Element, scale: f32) -> Option<(Kin, f32)> {
    let ControlKind::Button { legend, .. } = &element.control()?.kind else { return None };
    let wanted = legend.caption.as_ref()?.font.size * scale;
    let grown = legend.grown_caption(wanted, element.rect.size())?;
    Some(((element.rect.y, legend.stacked), grown.font.size))
}
