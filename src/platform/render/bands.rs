//! Strips of a picture, painted here and now or by a thread in the background.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
};

use macroquad::math::UVec2;
use tiny_skia::PixmapMut;

use crate::ui::canvas::Painter;

/// In pixels: small enough to upload well within a frame.
const BACKGROUND_BAND: u32 = 1 << 16;
/// How many bands a thread may be ahead, which bounds its memory.
const WAITING_BANDS: usize = 32;

pub(super) struct Band {
    pub(super) rgba: Vec<u8>,
    pub(super) rows: u32,
    pub(super) opaque: bool,
}

impl Band {
    /// About `pixels` of a picture of `size`, in whole rows from `top` down.
    pub(super) fn paint(painter: &Painter, size: UVec2, top: u32, pixels: u32) -> Self {
        let rows = pixels.div_ceil(size.x).min(size.y - top);
        let mut rgba = vec![0; (size.x * rows * 4) as usize];
        if let Some(mut band) = PixmapMut::from_bytes(&mut rgba, size.x, rows) {
            (painter.paint)(&mut band, size.as_vec2(), top);
        }
        let opaque = rgba.chunks_exact(4).all(|pixel| pixel[3] == u8::MAX);
        Self { rgba, rows, opaque }
    }
}

/// Paints from `top` down on a thread, which ends with the picture or when nobody is listening.
///
/// `None` where no thread can be had, as in a browser.
pub(super) fn in_background(
    painter: &Painter,
    size: UVec2,
    mut top: u32,
) -> Option<Receiver<Band>> {
    if cfg!(target_arch = "wasm32") {
        return None;
    }
    let (painter, (sender, receiver)) = (painter.clone(), mpsc::sync_channel(WAITING_BANDS));
    let paint = move || {
        while top < size.y {
            let band = Band::paint(&painter, size, top, BACKGROUND_BAND);
            top += band.rows;
            if sender.send(band).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(paint).ok().map(|_| receiver)
}
