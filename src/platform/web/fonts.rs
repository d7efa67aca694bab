//! The browser's own text, by way of `web/page/fonts.js`.

use sapp_jsutils::{JsObject, JsObjectWeak};
use tiny_skia::{ColorU8, Pixmap};

use crate::ui::text::{SystemFonts, SystemRun};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Takes and gives only numbers.
    safe fn page_text_width(text: JsObjectWeak, bold: bool) -> f32;
    /// Writes `width * height * 4` bytes at `rgba`.
    fn page_paint_text(
        text: JsObjectWeak,
        bold: bool,
        em: f32,
        x: f32,
        y: f32,
        rgb: u32,
        rgba: *mut u8,
        width: u32,
        height: u32,
    );
}

pub(crate) struct Fonts;

impl Fonts {
    pub(crate) fn new() -> Self {
        Self
    }
}

impl SystemFonts for Fonts {
    fn width(&mut self, text: &str, bold: bool) -> Option<f32> {
        Some(page_text_width(JsObject::string(text).weak(), bold)).filter(|width| width.is_finite())
    }

    fn paint(&mut self, run: &SystemRun, pixmap: &mut Pixmap) {
        let (text, [x, y]) = (JsObject::string(run.text), run.origin.to_array());
        let rgb = u32::from_be_bytes(run.colour.into()) >> 8;
        let (width, height) = (pixmap.width(), pixmap.height());
        let mut rgba = vec![0; pixmap.data().len()];
        let bytes = rgba.as_mut_ptr();
        // SAFETY: `rgba` has four bytes for each pixel, and the page keeps no view of it.
        unsafe { page_paint_text(text.weak(), run.bold, run.em, x, y, rgb, bytes, width, height) };
        for (pixel, &[r, g, b, a]) in pixmap.pixels_mut().iter_mut().zip(rgba.as_chunks().0) {
            *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
        }
    }
}
