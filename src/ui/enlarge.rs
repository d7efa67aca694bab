//! Larger words in a finished layout, for a player who has asked the system for them.

use super::{
    element::{Content, Control, ControlKind, Element},
    view::View,
};

impl View {
    /// Sets all words up to `scale` times as large, as far as their own rectangles hold them.
    pub(crate) fn enlarge_text(&mut self, scale: f32) {
        if scale <= 1.0 {
            return;
        }
        // The captions along one row grow alike, as far as the most crowded of them can.
        let limits: Vec<_> = self
            .elements
            .iter()
            .filter_map(|it| Some((it.rect.y, caption_limit(it, scale)?)))
            .collect();
        for Element { rect, content } in &mut self.elements {
            match content {
                Content::Words(words) if !words.scaled => {
                    *words = words.grown(words.font.size * scale, rect.size());
                }
                Content::Control(Control { kind: ControlKind::Button { legend, .. }, .. }) => {
                    let in_row = limits.iter().filter(|&&(top, _)| top == rect.y);
                    let size = in_row.map(|&(_, size)| size).fold(f32::MAX, f32::min);
                    if let Some(caption) = &legend.caption {
                        legend.set_caption(
                            caption.grown(size, legend.room(rect.size())),
                            rect.size(),
                        );
                    }
                }
                _ => {}
            }
        }
    }
}

/// The largest size that a button's caption can grow to.
fn caption_limit(element: &Element, scale: f32) -> Option<f32> {
    let ControlKind::Button { legend, .. } = &element.control()?.kind else { return None };
    let caption = legend.caption.as_ref()?;
    Some(caption.grown(caption.font.size * scale, legend.room(element.rect.size())).font.size)
}
