//! The six markers, each in a square 100 across.

use crate::game::Marker;

pub(super) enum Design {
    /// Strokes of a loaded brush.
    Lettered(&'static [&'static str]),
    /// An outline that is then filled in, and the fine lines that finish it.
    Figure { outline: &'static str, lines: &'static str, dots: &'static str },
}

pub(super) fn design(marker: Marker) -> Design {
    match marker {
        Marker::X => Design::Lettered(&["M23 22 C42 36 59 57 79 80", "M76 21 C63 39 44 60 21 79"]),
        Marker::O => Design::Lettered(&["M54 18 C34 17 19 33 18 52 C17 70 30 82 47 82 \
             C67 82 82 67 82 47 C82 31 70 18.5 52 18"]),
        Marker::Star => Design::Figure {
            outline: "M51 9 Q58 23 63 37 Q78 37 92 41 Q82 52 70 60 Q75 74 76 89 Q62 83 50 74 \
                      Q37 83 23 88 Q25 73 30 60 Q18 51 8 39 Q23 36 38 37 Q43 22 51 9 Z",
            lines: "M50 53 L51 27 M50 53 L75 45 M50 53 L65 74 M50 53 L34 73 M50 53 L25 44",
            dots: "",
        },
        Marker::Moon => Design::Figure {
            outline: "M59 11 C33 8 13 28 13 51 C13 73 31 89 52 89 C68 89 82 80 88 65 \
                      C75 72 60 70 51 60 C39 46 43 22 59 11 Z",
            lines: "M25 45 Q30 51 36 46 M37 68 Q43 74 51 72",
            dots: "",
        },
        Marker::Leaf => Design::Figure {
            outline: "M86 12 C52 11 19 24 18 55 Q18 65 23 72 Q16 78 11 84 Q12 89 17 89 \
                      Q22 82 28 77 Q36 82 46 82 C76 80 88 48 86 12 Z",
            lines: "M26 74 Q48 48 73 26 M39 60 Q35 51 36 40 M52 46 Q50 38 52 29 \
                    M39 60 Q49 65 60 63 M52 46 Q60 50 70 48",
            dots: "",
        },
        Marker::Fish => Design::Figure {
            outline: "M93 50 C86 36 75 29 64 27 Q55 16 41 16 Q45 23 44 30 Q35 34 28 42 \
                      Q20 31 7 28 Q9 41 15 50 Q9 60 8 73 Q21 69 28 58 Q36 68 48 72 \
                      Q49 78 46 84 Q57 83 64 74 C77 72 87 63 93 50 Z",
            lines: "M67 38 Q60 50 67 63 M52 41 Q47 46 52 50 Q47 55 52 60 M41 46 Q37 50 41 55",
            dots: "O77 46 3.6",
        },
    }
}
