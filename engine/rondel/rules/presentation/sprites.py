"""Reads pixel art, and checks the files and sprites that definitions name."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from rondel import limits
from rondel.language.signatures import Ref
from rondel.packs.files import StorageFault
from rondel.packs.names import unqualified
from rondel.rules.presentation.sheets import Rectangle, frames_in
from rondel.rules.reader import FILES, Reader, scalar_items
from rondel.source.fixes import Fix, did_you_mean
from rondel.source.nodes import Scalar
from rondel.source.spelling import nearest

SIDE = 16
_LARGE_SIDE = 2 * SIDE  # for a figure that is shown at twice the size
Colour = tuple[int, int, int, int]
Picture = tuple[str, ...] | bytes  # rows of palette letters, or a PNG file
_CLEAR = "."
_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_HEADER_BYTES = 24  # up to its width and height
_FORMS = ("rows", "frames", "variants", "joins", "image")


@dataclass(frozen=True)
class Sprite:
    form: str  # frames (a still is one frame), variants or joins
    pictures: dict[str, Picture]
    colours: dict[str, Colour]
    flip: bool
    cuts: dict[str, Rectangle] = field(default_factory=dict)  # the part of each picture to use, if it is a sheet


def sprite_of(reader: Reader) -> Any:
    """Returns the sprite that a definition names, or else one with its id or its nearest ancestor's, or None."""
    entry = reader.entry
    if written := entry.node.scalar("sprite"):
        return reader.use("sprite", written)
    return next(filter(None, (_namesake(reader, id_) for id_ in (entry.id, *entry.ancestors))), None)


def _namesake(reader: Reader, id_: str) -> str | None:
    """Returns the sprite with a definition's id, unless it was drawn for another pack's definition of that id."""
    entry, name = reader.entry, unqualified(id_)
    here = Scalar(entry.place, name, name)
    ids = reader.choices("sprite", id_, here) or reader.choices("sprite", name, here) or [name]
    symbol = reader.symbol("sprite", ids[0])
    rivals = reader.tree.names.clashes.get((entry.namespace, name), {})
    return symbol.id if symbol and all(rivals.get(pack, id_) == id_ for pack in symbol.packs) else None


def read_asset(reader: Reader, node: Scalar) -> bytes | None:
    """Returns the bytes of the file that `node` names in its own pack. Reports an error and returns None on failure."""
    reader.asked.add(FILES)
    files = next((pack.files for pack in reader.tree.packs if pack.id == node.place.source.pack), None)
    if files and (name := files.find(node.text)):
        try:
            return files.read(name)
        except StorageFault as fault:
            reader.report.error("unreadable-file", node.place, *fault.args)
            return None
    names, written = files.readers if files else {}, node.text.replace("\\", "/").lower()
    hint = did_you_mean(node.text, near) if (near := nearest(written, names, 0.8)) else "Paths start at pack.yaml."
    for real in names:
        if real.lower().rpartition("/")[2] == written.rpartition("/")[2] and near in (real, None):
            hint = Fix.of(f"The file is '{real}'. Case matters, and folders are separated by /.", node.text, real)
    reader.report.error("missing-asset", node.place, f"This pack has no file '{node.text}'.", hint)
    return None


def read_palette(reader: Reader) -> dict[str, Colour] | None:
    colours = {letter: read_colour(colour) for letter, colour in reader.entry.node.plain().items()}
    return None if reader.entry.lost else colours


def read_sprite(reader: Reader) -> Sprite | None:
    entry, node = reader.entry, reader.entry.node
    # The last one written wins, so that a child or a patch can redraw a sprite in another form.
    form = next((key for key in reversed(node.entries) if key in _FORMS), None)
    if form is None:
        if not entry.lost:
            hint = f"Give it one of: {', '.join(_FORMS)}."
            reader.report.error("missing-key", entry.place, "This sprite has no picture.", hint)
        return None
    if "cut" in node and "image" not in node and not entry.lost:
        reader.report.error("bad-sprite", node.key_places["cut"], "There is no `image` to cut.")
    if form == "image" and "cut" in node:
        return _from_sheet(reader)
    pictures: dict[str, Picture]
    if form == "image":
        pictures = {str(index): _png(reader, file) for index, file in enumerate(node.scalars("image"))}
        return Sprite("frames", pictures, {}, bool(node.value("flip")))
    if (colours := _colours(reader)) is None:
        return None
    written = node.map(form).scalar_entries() if form == "joins" else enumerate(node.scalars(form))
    sides = (SIDE,) if form == "joins" else (SIDE, _LARGE_SIDE)
    pictures = {str(key): _rows(reader, drawing, colours, sides) for key, drawing in written}
    return Sprite("frames" if form == "rows" else form, pictures, colours, bool(node.value("flip")))


def _from_sheet(reader: Reader) -> Sprite | None:
    node = reader.entry.node
    if len(files := node.scalars("image")) != 1:
        reader.report.error("bad-sprite", node.entries["image"].place, "`cut` needs one image, not a list.")
        return None
    sheet = _png(reader, files[0], limits.SHEET_SIDE)
    if reader.report.failed or reader.lost or not sheet:
        return None
    cuts = {str(index): each for index, each in enumerate(frames_in(_size(sheet), node.map("cut"), reader.report))}
    return Sprite("frames", dict.fromkeys(cuts, sheet), {}, bool(node.value("flip")), cuts)


def _size(png: bytes) -> tuple[int, int]:
    return int.from_bytes(png[16:20]), int.from_bytes(png[20:24])


def _png(reader: Reader, node: Scalar, longest: int = 1024) -> bytes:
    data = read_asset(reader, node)
    if data is not None and (not data.startswith(_PNG) or len(data) < _PNG_HEADER_BYTES):
        reader.report.error("bad-sprite", node.place, f"'{node.text}' is not a PNG file.", "Export it as PNG.")
    elif data is not None and not all(0 < side <= longest for side in _size(data)):
        reader.report.error("limit", node.place, f"A picture is at most {longest} pixels wide and high.")
    return data or b""


def _colours(reader: Reader) -> dict[str, Colour] | None:
    node = reader.entry.node
    written = node.scalar("palette")
    name = reader.id_of("palette", written or Scalar(reader.entry.place, "default", "default"))
    if not reader.has("palette", name):
        hint = "" if reader.ids("palette") else "Define it under 'palettes', or require the pack 'common'."
        reader.unknown("palette", name, (written or reader.entry).place, ["palette"], (), hint)
    if (own := reader.signature(reader.use("palette", written) or Ref("palette", name))) is None:
        return None
    palette = {**own, _CLEAR: (0, 0, 0, 0)}
    colours = dict(palette)
    for letter, other in scalar_items(node.map("recolour")):
        if letter.text in palette and other.text in palette:
            colours[letter.text] = palette[other.text]
        else:
            unknown = other if letter.text in palette else letter
            reader.report.unknown("colour", unknown.text, unknown.place, palette)
    return colours


def _rows(reader: Reader, node: Scalar, colours: dict[str, Colour], sides: tuple[int, ...]) -> Picture:
    rows, report = tuple(node.text.split()), reader.report
    # Going by the width, so that a missing or extra row is not blamed on the rows that are right.
    side = min(sides, key=lambda each: sum(abs(len(row) - each) for row in rows))
    ragged = next((row for row in rows if len(row) != side), None)
    if strange := set("".join(rows)) - colours.keys():
        at, hint = min(map(node.text.index, strange)), f"The palette has: {''.join(colours)}"
        report.error("bad-sprite", node.place_at(at, at + 1), f"'{node.text[at]}' is not a colour.", hint)
    elif ragged is not None:
        at = len("\n".join(rows[: rows.index(ragged)])) + bool(rows.index(ragged))
        report.error(
            "bad-sprite", node.place_at(at, at + len(ragged)), f"This row has {len(ragged)} pixels, not {side}."
        )
    elif len(rows) != side:
        report.error(
            "bad-sprite", node.place, f"This picture has {len(rows)} rows, not {side}.", "Write them under a |."
        )
    return rows


def read_colour(text: str) -> Colour:
    red, green, blue, alpha = bytes.fromhex(text[1:].ljust(8, "f"))
    return red, green, blue, alpha
