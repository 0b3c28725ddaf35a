"""Redrawing only what has changed must give the picture that drawing everything gives."""

from random import Random

from PIL import Image

from rondel.window import theme

SIZE = (250, 130)  # which the tiles do not divide


def painted(quads):
    picture = Image.new("RGBA", SIZE, theme.INK)
    for texture, x, y, width, height, colour in quads:
        if texture.image.getpixel((0, 0))[3]:
            picture.paste(colour, (x, y, x + width, y + height))
    return picture.convert("RGB").tobytes()


def test_each_frame_is_right_whatever_comes_goes_or_is_hidden(bench):
    # Arcade must not be imported before the window has chosen to do without a screen.
    from rondel.window.lettering import as_texture
    from rondel.window.surface import Surface

    dice, surface = Random(1), Surface(bench.window.ctx, SIZE)
    solid, clear = (as_texture(Image.new("RGBA", (2, 2), (255, 255, 255, alpha))) for alpha in (255, 0))

    def quad():
        width, height = (dice.randrange(side // dice.choice([1, 1, 8])) for side in SIZE)
        x, y, colour = dice.randrange(-30, 200), dice.randrange(-30, 100), (*dice.randbytes(3), 255)
        return dice.choice([solid, solid, solid, clear]), x, y, width, height, colour

    quads = [quad() for _ in range(12)]
    for frame in range(60):
        del quads[dice.randrange(len(quads))]
        quads.insert(dice.randrange(len(quads)), quad())
        if frame == 30:
            bench.window.ctx.default_atlas.rebuild()
        surface.paint(quads)
        assert surface.picture.read(components=3) == painted(quads), frame
