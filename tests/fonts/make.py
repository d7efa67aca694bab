"""Remakes the fonts beside it, which stand in for a system's. It needs: pip install fonttools

Each glyph is a box that fills its advance, so a test can tell glyphs apart by their widths.
"""

import struct
import zlib
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike


def font(name: str, widths: dict[str, int], letters: dict[str, str]) -> FontBuilder:
    widths = {".notdef": 500, **widths}
    builder = FontBuilder(1000)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(widths))
    builder.setupCharacterMap({ord(letter): glyph for letter, glyph in letters.items()})
    boxes = {}
    for glyph, width in widths.items():
        pen = TTGlyphPen(None)
        if glyph != "space":
            pen.moveTo((0, 0))
            for corner in [(0, 700), (width, 700), (width, 0)]:
                pen.lineTo(corner)
            pen.closePath()
        boxes[glyph] = pen.glyph()
    builder.setupGlyf(boxes)
    builder.setupHorizontalMetrics(
        {glyph: (width, 0) for glyph, width in widths.items()}
    )
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2()
    builder.setupPost()
    return builder


def green_png(side: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return (
            struct.pack(">I", len(body) - 4)
            + body
            + struct.pack(">I", zlib.crc32(body))
        )

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    rows = b"IDAT" + zlib.compress((b"\0" + b"\0\xff\0" * side) * side)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(rows) + chunk(b"IEND")


folder = Path(__file__).parent

letters = font(
    "Letters",
    {
        "space": 250,
        "alef": 200,
        "bet": 400,
        "beh": 900,
        "first": 300,
        "last": 500,
        "ming": 1000,
    },
    {" ": "space", "א": "alef", "ב": "bet", "ب": "beh", "明": "ming", "🔴": "ming"},
)
letters.addOpenTypeFeatures("""
    languagesystem arab dflt;
    feature init { sub beh by first; } init;
    feature fina { sub beh by last; } fina;
""")
letters.save(folder / "letters.ttf")

emoji = font(
    "Emoji",
    {"red": 1000, "blue": 1000, "green": 1000, "box": 1000},
    {"🔴": "red", "🔵": "blue", "🟢": "green"},
)
emoji.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
# Red is a layer of COLR version 0, blue a gradient of version 1, and green a PNG.
stops = {"ColorStop": [(0, 1), (1, 1)]}
ends = {"x0": 0, "y0": 0, "x1": 1000, "y1": 0, "x2": 0, "y2": 1000}
gradient = {"Format": 4, "ColorLine": stops, **ends}
emoji.setupCOLR(
    {"red": [("box", 0)], "blue": {"Format": 10, "Glyph": "box", "Paint": gradient}}
)
strike = Strike(ppem=100)
strike.glyphs["green"] = Glyph(
    glyphName="green", graphicType="png ", imageData=green_png(100)
)
emoji.font["sbix"] = newTable("sbix")
emoji.font["sbix"].strikes[100] = strike
emoji.save(folder / "emoji.ttf")
