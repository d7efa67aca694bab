//! The contrast of words with the very pixels that lie behind them.

use macroquad::{
    color::{BLACK, WHITE},
    math::{Vec3, uvec2},
};

use crate::{
    platform::render::Renderer,
    ui::{
        canvas::{Canvas, Primitive, text_runs::TextRun},
        geometry::Carve,
        theme::Color,
    },
};

/// Words of which less than this gets through what is drawn over them are behind a card.
const IN_PLAIN_VIEW: f32 = 0.8;

/// How one line of words stands out.
#[derive(Debug)]
pub struct Legibility {
    /// The words.
    pub text: String,
    /// The WCAG ratio at the worst pixel that the letters cover.
    pub contrast: f32,
}

/// Lines that overlap cannot be told apart in one frame, so they are measured in separate rounds.
pub(super) fn measure(renderer: &mut Renderer, canvas: &Canvas) -> Vec<Legibility> {
    let mut rounds: Vec<Vec<(usize, TextRun)>> = Vec::new();
    for (index, run) in canvas.text_runs().enumerate() {
        let core = |run: &TextRun| run.rect.inset(1.0);
        let is_clear = |round: &&mut Vec<(usize, TextRun)>| {
            round.iter().all(|(_, other)| !core(other).overlaps(&core(&run)))
        };
        match rounds.iter_mut().find(is_clear) {
            Some(round) => round.push((index, run)),
            None => rounds.push(vec![(index, run)]),
        }
    }
    let wordless = renderer.snapshot(&recoloured(canvas, |_| None));
    let mut found = Vec::new();
    for round in rounds {
        let [white, black] = [WHITE, BLACK].map(|ink| {
            let in_round = |index| round.iter().any(|&(member, _)| member == index);
            renderer.snapshot(&recoloured(canvas, |index| in_round(index).then_some(ink)))
        });
        let frames = Frames { wordless: &wordless, white, black };
        found.extend(round.iter().filter_map(|(_, run)| frames.judge(run, canvas)));
    }
    found
}

/// A copy in which each line of words, by its place among the runs, is recoloured or left out.
fn recoloured(canvas: &Canvas, ink: impl Fn(usize) -> Option<Color>) -> Canvas {
    let (mut copy, mut inks) = (Canvas::new(canvas.viewport()), (0..).map(ink));
    for (primitive, colour) in canvas.primitives() {
        let is_text = matches!(primitive, Primitive::Text { .. });
        if let Some(colour) = if is_text { inks.next().flatten() } else { Some(*colour) } {
            copy.push(primitive.clone(), colour);
        }
    }
    copy
}

/// One frame with no words, and with some of them in white and in black.
struct Frames<'a> {
    wordless: &'a [u8],
    white: Vec<u8>,
    black: Vec<u8>,
}

impl Frames<'_> {
    fn judge(&self, run: &TextRun, canvas: &Canvas) -> Option<Legibility> {
        let scale = canvas.viewport().scale;
        let screen = (canvas.viewport().size * scale).round().as_uvec2();
        let from = (run.rect.point() * scale).as_uvec2();
        let to = ((run.rect.point() + run.rect.size()) * scale).as_uvec2().min(screen);
        let pixels = (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| uvec2(x, y)));

        let (mut most_ink, mut worst) = (0.0_f32, f32::INFINITY);
        for at in pixels.map(|pixel| 4 * (pixel.y * screen.x + pixel.x) as usize) {
            let read = |frame: &[u8]| Vec3::from([0, 1, 2].map(|part| f32::from(frame[at + part])));
            // White and black differ by as much as a letter covers, less whatever covers it.
            let ink = (read(&self.white) - read(&self.black)).min_element() / 255.0;
            most_ink = most_ink.max(ink);
            if ink > 0.5 {
                worst = worst.min(contrast(run.colour, read(self.wordless) / 255.0));
            }
        }
        (most_ink >= IN_PLAIN_VIEW)
            .then(|| Legibility { text: run.text.to_owned(), contrast: worst })
    }
}

fn contrast(ink: Color, behind: Vec3) -> f32 {
    let seen = behind.lerp(ink.to_vec().truncate(), ink.a);
    let [a, b] = [seen, behind].map(|colour| luminance(colour) + 0.05);
    a.max(b) / a.min(b)
}

fn luminance(colour: Vec3) -> f32 {
    let linear = |part: f32| {
        if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) }
    };
    Vec3::from(colour.to_array().map(linear)).dot(Vec3::new(0.2126, 0.7152, 0.0722))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratios_are_the_published_ones() {
        assert!((contrast(BLACK, Vec3::ONE) - 21.0).abs() < 0.01);
        assert!((contrast(Color::from_hex(0x767676), Vec3::ONE) - 4.54).abs() < 0.01);
        assert!((contrast(Color { a: 0.0, ..BLACK }, Vec3::ONE) - 1.0).abs() < 0.01);
    }
}
