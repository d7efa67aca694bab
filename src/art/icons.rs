//! Icons, drawn with one pen in a square 24 across.

use super::brush::{Brush, Subject, pigment::WHITE, shape::Shape};
use crate::ui::{
    canvas::Canvas,
    geometry::{Carve, Rect, Vec2},
    theme::{Color, Icon},
};

const PEN: f32 = 1.9;
const SPEAKER: &str = "M3.5 9.8 L7 9.8 L11.5 5.8 L11.5 18.2 L7 14.2 L3.5 14.2 Z";

pub(crate) fn draw(canvas: &mut Canvas, rect: Rect, icon: Icon, colour: Color) {
    icon.show(canvas, rect.centred(Vec2::splat(rect.size().min_element())), colour);
}

impl Subject for Icon {
    fn frame(&self) -> Rect {
        Rect::new(0.0, 0.0, 24.0, 24.0)
    }

    fn paint(&self, brush: &mut Brush) {
        let (lines, solids) = design(*self);
        brush.stroke(&Shape::drawn(lines), PEN, WHITE);
        brush.stroke(&Shape::drawn(solids), PEN * 0.7, WHITE);
        brush.fill(&Shape::drawn(solids), WHITE);
    }
}

/// The lines of an icon, and its solid parts.
fn design(icon: Icon) -> (&'static str, &'static str) {
    match icon {
        Icon::Undo => ("M7 9 L14 9 C22 9 22 19.5 14 19.5 L9 19.5", "M3.5 9 L8.5 4.8 L8.5 13.2 Z"),
        Icon::Hint => (
            "M19 3 L19 7 M17 5 L21 5",
            "M10.5 4.5 Q11.5 12 18.5 13 Q11.5 14 10.5 21.5 Q9.5 14 2.5 13 Q9.5 12 10.5 4.5 Z",
        ),
        Icon::Menu => ("M4.5 6.5 L19.5 6.5 M4.5 12 L19.5 12 M4.5 17.5 L19.5 17.5", ""),
        Icon::Restart => (
            "M19.4 13.5 C18.7 17.3 15.6 19.8 12 19.8 C7.8 19.8 4.4 16.4 4.4 12.2 \
             C4.4 8 7.8 4.6 12 4.6 Q15.3 4.6 17.6 7.2",
            "M20 4.2 L20 9.6 L14.6 9.6 Z",
        ),
        Icon::Pause => {
            ("", "M7 5.5 L9.6 5.5 L9.6 18.5 L7 18.5 Z M14.4 5.5 L17 5.5 L17 18.5 L14.4 18.5 Z")
        }
        Icon::Play => ("", "M8 5.2 L19 12 L8 18.8 Z"),
        Icon::Help => ("M8 8.4 C8 3 16.2 3 16.2 8.2 C16.2 11.6 12 11.4 12 15", "O12 19.2 0.8"),
        Icon::SoundOn => ("M15 9.3 Q17 12 15 14.7 M18 6.3 Q22.6 12 18 17.7", SPEAKER),
        Icon::SoundOff => ("M15.7 9.4 L20.9 14.6 M20.9 9.4 L15.7 14.6", SPEAKER),
        Icon::Fullscreen => (
            "M5 9.5 L5 5 L9.5 5 M14.5 5 L19 5 L19 9.5 M19 14.5 L19 19 L14.5 19 \
             M9.5 19 L5 19 L5 14.5",
            "",
        ),
        Icon::Windowed => (
            "M5 9.5 L9.5 9.5 L9.5 5 M14.5 5 L14.5 9.5 L19 9.5 M19 14.5 L14.5 14.5 L14.5 19 \
             M9.5 19 L9.5 14.5 L5 14.5",
            "",
        ),
        Icon::Close => ("M6 6 L18 18 M18 6 L6 18", ""),
        Icon::Previous => ("M15 5 L8 12 L15 19", ""),
        Icon::Next => ("M9 5 L16 12 L9 19", ""),
        Icon::Tick => ("M4.5 13 Q7.5 15 9.5 18.5 Q13.5 10.5 20 5.5", ""),
        Icon::Star => (
            "",
            "M12 3.5 L14.5 9.2 L20.6 9.8 L16 13.9 L17.3 20 L12 16.8 L6.7 20 L8 13.9 L3.4 9.8 \
             L9.5 9.2 Z",
        ),
        Icon::Review => ("O10.2 10.2 6.2 M15 15 L20.4 20.4", ""),
        Icon::Settings => (
            "M4 6.5 L20 6.5 M4 12 L20 12 M4 17.5 L20 17.5",
            "O9 6.5 1.7 O15.5 12 1.7 O10.5 17.5 1.7",
        ),
        Icon::Statistics => (
            "M3.5 20.3 L20.5 20.3",
            "M5.5 12 L7.7 12 L7.7 17 L5.5 17 Z M10.9 4.5 L13.1 4.5 L13.1 17 L10.9 17 Z \
             M16.3 8.5 L18.5 8.5 L18.5 17 L16.3 17 Z",
        ),
        Icon::Puzzle => (
            "M4 8 L8.5 8 C5.8 2 14.7 2 12 8 L16.5 8 L16.5 12.4 C22.5 9.7 22.5 18.6 16.5 15.9 \
             L16.5 20.3 L4 20.3 L4 15.9 C9.5 18 9.5 10.3 4 12.4 Z",
            "",
        ),
        Icon::Copy => ("M9 8.5 L19.5 8.5 L19.5 20.5 L9 20.5 Z M5 15.5 L5 4 L15 4", ""),
        Icon::Paste => (
            "M8 5.5 L5.5 5.5 L5.5 20.5 L18.5 20.5 L18.5 5.5 L16 5.5 M9 12 L15 12 M9 16 L13 16",
            "M9.3 3.6 L14.7 3.6 L14.7 7 L9.3 7 Z",
        ),
    }
}
