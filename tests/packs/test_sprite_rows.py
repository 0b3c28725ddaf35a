import json

import pytest
from tiny_game import pointed_at

from rondel.play.painting import paint

PALETTE = {"default": {"a": "#102030", "b": "#ffffff"}}


def content(**sprite):
    return json.dumps({"palettes": PALETTE, "sprites": {"ogre": sprite}})


def drawing(*widths):
    return "\n".join("a" * width for width in widths)


@pytest.mark.parametrize("side", [16, 32])
def test_each_letter_is_one_pixel(tiny, side):
    rows = drawing(*[side] * side)[:-1] + "b"
    image = paint(tiny.load(tiny.mod(content(rows=rows))).ruleset().sprites["ogre"], "0", 256)
    assert image.size == (side, side)
    assert image.getpixel((side - 1, side - 1)) == (255, 255, 255, 255)
    assert image.getpixel((side - 2, side - 1)) == (16, 32, 48, 255)


@pytest.mark.parametrize(
    ("widths", "message"),
    [
        ([31] + [32] * 31, "This row has 31 pixels, not 32."),
        ([32] + [16] * 15, "This row has 32 pixels, not 16."),
        ([32] * 16, "This picture has 16 rows, not 32."),
        ([16] * 32, "This picture has 32 rows, not 16."),
    ],
)
def test_a_wrong_size_is_measured_against_the_width_of_most_rows(tiny, widths, message):
    assert tiny.fault(content(rows=drawing(*widths))).message == message


def test_joins_cannot_be_large(tiny):
    joins = dict.fromkeys(("alone", "across", "along"), drawing(*[16] * 16)) | {"cross": drawing(*[32] * 32)}
    fault = tiny.fault(content(joins=joins))
    assert fault.message == "This row has 32 pixels, not 16." and "a" * 32 in pointed_at(fault)
