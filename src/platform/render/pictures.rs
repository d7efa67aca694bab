//! Paintings of pictures: made a band at a time, kept while they are used, and then let go.

use std::{collections::HashMap, sync::mpsc::Receiver};

use macroquad::math::UVec2;

use super::{
    atlas::{Atlas, Sprite},
    bands::{self, Band},
    gpu::Gpu,
};
use crate::ui::canvas::Painter;

/// All in pixels. A picture up to this size is never put off.
const TINY: u32 = 64 * 64;
/// A picture over this size is left to a thread, where there are threads.
const LARGE: u32 = 160 * 160;
const LARGEST_PREVIEW: u32 = 200 * 160;
const FIRST_BAND: u32 = 1 << 15;
const LARGEST_BAND: u32 = 1 << 19;
/// How much is kept of the large paintings that are not on screen, in case they come back.
const IDLE: u32 = 6 << 20;
/// A painting may stand in for another size of its picture if it needs no more squashing than this.
const MOST_SQUASH: f32 = 1.3;

/// The time that a frame has for painting.
pub(super) struct Budget<'a> {
    pub(super) clock: &'a dyn Fn() -> f64,
    pub(super) start: f64,
    pub(super) seconds: f64,
    /// The seconds for taking in what threads have painted, or `None` to use no threads.
    pub(super) uploading: Option<f64>,
    /// Paintings would be out of date before they were finished.
    pub(super) resizing: bool,
}

impl Budget<'_> {
    fn spent(&self) -> f64 {
        (self.clock)() - self.start
    }
}

struct Painting {
    sprite: Sprite,
    rows_done: u32,
    band_pixels: u32,
    background: Option<Receiver<Band>>,
    last_used: u64,
}

impl Painting {
    fn begin(atlas: &mut Atlas<impl Gpu>, size: UVec2, frame: u64) -> Self {
        let sprite = atlas.allocate(size);
        Self { sprite, rows_done: 0, band_pixels: FIRST_BAND, background: None, last_used: frame }
    }

    fn is_finished(&self) -> bool {
        self.rows_done == self.sprite.size.y
    }

    fn take(&mut self, band: &Band, atlas: &mut Atlas<impl Gpu>) {
        self.sprite.opaque &= band.opaque;
        atlas.upload(self.sprite, self.rows_done, &band.rgba);
        self.rows_done += band.rows;
    }

    fn paint_band(&mut self, painter: &Painter, atlas: &mut Atlas<impl Gpu>) {
        self.take(&Band::paint(painter, self.sprite.size, self.rows_done, self.band_pixels), atlas);
    }

    fn paint_within(&mut self, budget: &Budget, painter: &Painter, atlas: &mut Atlas<impl Gpu>) {
        if let Some(seconds) = budget.uploading.filter(|_| self.sprite.pixels() > LARGE) {
            let start = || bands::in_background(painter, self.sprite.size, self.rows_done);
            if let Some(thread) = self.background.take().or_else(start) {
                while budget.spent() < seconds
                    && let Ok(band) = thread.try_recv()
                {
                    self.take(&band, atlas);
                }
                self.background = (!self.is_finished()).then_some(thread);
                return;
            }
        }
        while !self.is_finished() && budget.spent() < budget.seconds {
            let before = (budget.clock)();
            self.paint_band(painter, atlas);
            // Each band has its overheads, so take as much at once as the budget allows.
            if (budget.clock)() - before < budget.seconds / 4.0 {
                self.band_pixels = (2 * self.band_pixels).min(LARGEST_BAND);
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Pictures {
    /// By picture, at each of its sizes.
    paintings: HashMap<u64, Vec<Painting>>,
    frame: u64,
    unfinished: bool,
}

impl Pictures {
    pub(super) fn is_painting(&self) -> bool {
        self.unfinished
    }

    /// Paints what it can of a frame's pictures, and sees that the rest have a stand-in.
    pub(super) fn prepare<'a>(
        &mut self,
        wanted: impl Iterator<Item = (&'a Painter, UVec2)>,
        atlas: &mut Atlas<impl Gpu>,
        budget: &Budget,
    ) {
        self.frame += 1;
        let mut missing: Vec<_> =
            wanted.filter(|(painter, size)| !self.touch(painter.key, *size)).collect();
        missing.sort_by_key(|(_, size)| size.x * size.y);

        self.unfinished = false;
        for (painter, size) in missing {
            if size.x * size.y <= TINY {
                self.paint_whole(painter, size, atlas);
            } else if !budget.resizing && budget.spent() < budget.seconds {
                self.painting(painter.key, size, atlas).paint_within(budget, painter, atlas);
            }
            if !self.touch(painter.key, size) {
                self.unfinished = true;
                let stand_in = self.best(painter.key, size).map(|sprite| sprite.size);
                self.paint_whole(painter, stand_in.unwrap_or_else(|| preview_size(size)), atlas);
            }
        }
        self.evict(atlas, if budget.resizing { 0 } else { IDLE });
    }

    /// The finished painting at `size`, or else the sharpest that can stand in for it.
    pub(super) fn best(&self, key: u64, size: UVec2) -> Option<Sprite> {
        let finished = self.paintings.get(&key)?.iter().filter(|painting| painting.is_finished());
        let sprites = finished.map(|painting| painting.sprite).filter(|sprite| {
            let stretch = size.as_vec2() / sprite.size.as_vec2();
            sprite.size == preview_size(size)
                || stretch.max_element() <= MOST_SQUASH * stretch.min_element()
        });
        sprites.min_by_key(|sprite| sprite.size.x.abs_diff(size.x) + sprite.size.y.abs_diff(size.y))
    }

    pub(super) fn shared_pixels_in_use(&self) -> u32 {
        let in_use = self.all().filter(|each| each.sprite.shared && each.last_used == self.frame);
        in_use.map(|painting| painting.sprite.pixels()).sum()
    }

    /// Follows the clearing of the atlas.
    pub(super) fn forget_shared(&mut self) {
        self.retain(|painting| !painting.sprite.shared);
    }

    /// Marks the painting of that size as in use, and says whether it is there and finished.
    fn touch(&mut self, key: u64, size: UVec2) -> bool {
        let mut paintings = self.paintings.get_mut(&key).into_iter().flatten();
        paintings.find(|painting| painting.sprite.size == size).is_some_and(|painting| {
            painting.last_used = self.frame;
            painting.is_finished()
        })
    }

    fn painting(&mut self, key: u64, size: UVec2, atlas: &mut Atlas<impl Gpu>) -> &mut Painting {
        let paintings = self.paintings.entry(key).or_default();
        let index = paintings.iter().position(|painting| painting.sprite.size == size);
        let index = index.unwrap_or_else(|| {
            paintings.push(Painting::begin(atlas, size, self.frame));
            paintings.len() - 1
        });
        paintings[index].last_used = self.frame;
        &mut paintings[index]
    }

    fn paint_whole(&mut self, painter: &Painter, size: UVec2, atlas: &mut Atlas<impl Gpu>) {
        let painting = self.painting(painter.key, size, atlas);
        painting.background = None;
        while !painting.is_finished() {
            painting.paint_band(painter, atlas);
        }
    }

    /// Lets go of the large paintings that have been out of use the longest, down to `most` pixels.
    fn evict(&mut self, atlas: &mut Atlas<impl Gpu>, most: u32) {
        let frame = self.frame;
        let is_idle = |painting: &Painting| !painting.sprite.shared && painting.last_used != frame;
        let mut idle: Vec<_> = self.all().filter(|painting| is_idle(painting)).collect();
        idle.sort_by_key(|painting| frame - painting.last_used);
        let mut kept = 0;
        let first_too_many = idle.iter().find(|painting| {
            kept += painting.sprite.pixels();
            kept > most
        });
        let Some(too_old) = first_too_many.map(|painting| painting.last_used) else { return };
        self.retain(|painting| {
            let evicted = is_idle(painting) && painting.last_used <= too_old;
            if evicted {
                atlas.release(painting.sprite);
            }
            !evicted
        });
    }

    fn all(&self) -> impl Iterator<Item = &Painting> {
        self.paintings.values().flatten()
    }

    fn retain(&mut self, mut keep: impl FnMut(&Painting) -> bool) {
        self.paintings.retain(|_, paintings| {
            paintings.retain(&mut keep);
            !paintings.is_empty()
        });
    }
}

fn preview_size(size: UVec2) -> UVec2 {
    let shrink = (LARGEST_PREVIEW as f32 / (size.x * size.y) as f32).sqrt().min(0.5);
    (size.as_vec2() * shrink).ceil().as_uvec2()
}
