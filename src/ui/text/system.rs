//! Text that the typeface lacks, such as a name in Chinese or Arabic, is left to the system's fonts.

use std::{cell::RefCell, collections::HashMap};

use tiny_skia::Pixmap;

use crate::ui::{geometry::Vec2, theme::Color};

/// The most widths that are remembered.
const REMEMBERED: usize = 4096;

/// The fonts of the machine or the browser. They shape a run and choose its direction.
pub(crate) trait SystemFonts {
    /// The width of `text` in ems, or `None` if some of it is in no font.
    fn width(&mut self, text: &str, bold: bool) -> Option<f32>;
    /// Paints a run that has a width, on a transparent `pixmap`.
    fn paint(&mut self, run: &SystemRun, pixmap: &mut Pixmap);
}

/// A run to paint, in pixels.
pub(crate) struct SystemRun<'a> {
    pub(crate) text: &'a str,
    pub(crate) bold: bool,
    pub(crate) em: f32,
    /// The left end of the baseline.
    pub(crate) origin: Vec2,
    /// Opaque. Emoji keep their own colours.
    pub(crate) colour: Color,
}

struct Installed {
    fonts: Box<dyn SystemFonts>,
    widths: HashMap<(String, bool), Option<f32>>,
}

thread_local! {
    static INSTALLED: RefCell<Option<Installed>> = const { RefCell::new(None) };
}

/// Until this is called on a thread, what the typeface lacks is drawn there as boxes.
pub(crate) fn use_system_fonts(fonts: impl SystemFonts + 'static) {
    INSTALLED.set(Some(Installed { fonts: Box::new(fonts), widths: HashMap::new() }));
}

pub(super) fn width(text: &str, bold: bool) -> Option<f32> {
    INSTALLED.with_borrow_mut(|installed| {
        let Installed { fonts, widths } = installed.as_mut()?;
        if widths.len() >= REMEMBERED {
            widths.clear();
        }
        *widths.entry((text.to_owned(), bold)).or_insert_with(|| fonts.width(text, bold))
    })
}

pub(super) fn paint(run: &SystemRun, pixmap: &mut Pixmap) {
    INSTALLED.with_borrow_mut(|installed| {
        if let Some(installed) = installed {
            installed.fonts.paint(run, pixmap);
        }
    });
}
