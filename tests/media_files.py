"""A font and a sprite sheet, made on the spot."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image


def font(letters, width=1000):
    """Each letter is a solid block, `width` thousandths of the font's size wide."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "block"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "block"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "block": (width, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()


def sheet(columns=3, rows=2, size=(16, 16), gap=0, margin=0):
    """The red of each cell is its number, from 1."""
    across, down = size[0] + gap, size[1] + gap
    image = Image.new("RGBA", (2 * margin + columns * across - gap, 2 * margin + rows * down - gap), "white")
    for cell in range(columns * rows):
        corner = (margin + cell % columns * across, margin + cell // columns * down)
        image.paste(Image.new("RGBA", size, (cell + 1, 0, 0, 255)), corner)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def with_files(mod, files):
    for name, data in files.items():
        (mod / name).write_bytes(data)
    return mod
