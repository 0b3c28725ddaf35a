"""A sprite in Markdown: as an image, or in shades of text for an editor in a terminal."""

from __future__ import annotations

import base64
import io

from PIL import Image

from rondel.play.painting import paint
from rondel.rules.presentation.sprites import SIDE, Sprite
from rondel_tools.lsp.ide.describing import fenced

_SHOWN_SIDE = 96
_SHADES = "\u2591\u2592\u2593\u2588"


def picture(sprite: Sprite, *, as_image: bool) -> str:
    image = paint(sprite, next(iter(sprite.pictures)), _SHOWN_SIDE if as_image else SIDE)
    if as_image:
        image.resize((_SHOWN_SIDE, _SHOWN_SIDE), Image.Resampling.NEAREST).save(png := io.BytesIO(), "PNG")
        return f"![sprite](data:image/png;base64,{base64.b64encode(png.getvalue()).decode()})"
    greys, alphas = image.convert("L").tobytes(), image.getchannel("A").tobytes()
    cells = [
        2 * (_SHADES[grey * len(_SHADES) // 256] if alpha > 127 else " ")
        for grey, alpha in zip(greys, alphas, strict=True)
    ]
    rows = ("".join(cells[start : start + image.width]).rstrip() for start in range(0, len(cells), image.width))
    return fenced("\n".join(rows).strip("\n"))
