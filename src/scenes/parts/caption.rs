//! The slip on which Percival coaches: a heading beside a player's mark, and a few sentences.

use crate::{
    profile::Look,
    scenes::World,
    ui::{
        element::{Figure, SMALLEST_TEXT, Voice, Words},
        geometry::{Carve, Rect, Vec2, vec2},
        page::{Action, Page},
        text::Font,
        theme::{Color, INK, RED_INK, SOFT_INK, Surface},
    },
    words::say,
};

const HEADING: Font = Font::bold(17.0);
const BODY: Font = Font::regular(16.0);
const MARK: f32 = 20.0;
const BAR: f32 = 5.0;
/// However much room there is, the slip leaves the rest of it to the view.
pub(crate) const TALLEST: f32 = 150.0;

pub(crate) struct Caption {
    pub(crate) look: Option<Look>,
    pub(crate) heading: String,
    pub(crate) ink: Color,
    /// Most important first: a small screen shows only as many as fit.
    pub(crate) sentences: Vec<String>,
    /// What a screen reader is told first, since it cannot see the board.
    pub(crate) unseen: Option<String>,
    /// How much of some work is done, while it goes on.
    pub(crate) progress: Option<f32>,
}

impl Caption {
    pub(crate) fn new(heading: impl Into<String>, sentences: Vec<String>) -> Self {
        Self {
            look: None,
            heading: heading.into(),
            ink: INK,
            sentences,
            unseen: None,
            progress: None,
        }
    }

    /// All of it, for an announcement.
    pub(crate) fn spoken(&self) -> String {
        say!("caption-spoken", heading = &self.heading, sentences = self.spoken_body())
    }

    fn spoken_body(&self) -> String {
        self.unseen.iter().chain(&self.sentences).cloned().collect::<Vec<_>>().join(" ")
    }

    /// Lays it out at the bottom of `room`. The reason for a refused tap takes the place of the sentences.
    pub(crate) fn add<A: Action>(self, page: &mut Page<A>, mut room: Rect, world: &World) {
        let padding =
            if room.h < 110.0 || room.w < 200.0 { vec2(7.0, 2.0) } else { vec2(12.0, 9.0) };
        let most = vec2(room.w, room.h.min(TALLEST)) - 2.0 * padding;
        let above = HEADING.line_height() + self.progress.map_or(0.0, |_| BAR);
        let body = match &world.refusal {
            Some(refusal) => Words::new(&refusal.words, Font::bold(BODY.size)).coloured(RED_INK),
            None => self.body(most.x, most.y - above),
        };
        let body = body.fitted(most.x, most.y - above);
        let slip = room.cut_bottom(above + body.height() + 2.0 * padding.y, 0.0);
        page.surface(slip, Surface::Slip);

        let mut inside = slip.centred(slip.size() - 2.0 * padding);
        let mut line = inside.cut_top(HEADING.line_height(), 0.0);
        if let Some(look) = self.look {
            page.figure(line.cut_left(MARK, 4.0).centred(Vec2::splat(MARK)), Figure::Mark(look));
        }
        page.words(
            line,
            Words::new(self.heading, HEADING).coloured(self.ink).voiced(Voice::Heading),
        );
        if let Some(done) = self.progress {
            page.figure(inside.cut_top(BAR, 0.0), Figure::Bar(vec![(done, SOFT_INK)]));
        }
        page.words(inside, body);
    }

    fn body(&self, width: f32, height: f32) -> Words {
        let first = |count: usize| self.sentences[..count].join(" ");
        let smallest =
            |count| Words::new(first(count), Font::regular(SMALLEST_TEXT)).wrapped(width);
        let fitting = (1..=self.sentences.len())
            .rfind(|&count| count == 1 || smallest(count).height() <= height);
        Words::new(first(fitting.unwrap_or(0)), BODY).voiced(Voice::Instead(self.spoken_body()))
    }
}
