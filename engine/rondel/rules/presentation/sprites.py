"""Reads pixel art, and checks the files and sprites that definitions name."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rondel.packs.files import StorageFault
from rondel.packs.tree import Entry, Tree
from rondel.source.diagnostics import Report, nearest
from rondel.source.nodes import Scalar

SIDE = 16
Colour = tuple[int, int, int, int]
Picture = tuple[str, ...] | bytes  # rows of palette letters, or a PNG file
_CLEAR = "."
_PNG = b"\x89PNG\r\n\x1a\n"
BUNDLED_SOUND = re.compile(r":resources:sounds/(\w+)\.wav")
_PNG_HEADER_BYTES = 24  # up to its width and height
_FORMS = ("rows", "frames", "variants", "joins", "image")


@dataclass(frozen=True)
class Sprite:
    form: str  # frames (a still is one frame), variants or joins
    pictures: dict[str, Picture]
    colours: dict[str, Colour]
    flip: bool


class Art:
    def __init__(self, tree: Tree, report: Report) -> None:
        self.report = report
        self.files = {pack.id: pack.files for pack in tree.packs}
        self.assets: dict[Scalar, bytes] = {}  # the packs' own files, by the value that names each
        self.png_files: list[Scalar] = []  # those of them that start as a picture should
        self.palettes = {
            entry.id: {letter: read_colour(colour) for letter, colour in entry.node.plain().items()}
            for entry in tree.of("palettes")
        }
        self.ids = [entry.id for entry in tree.of("sprites")]
        self.sprites = {entry.id: sprite for entry in tree.of("sprites") if (sprite := self._read(entry))}
        for sound in (sound for entry in tree.of("cues") for sound in entry.node.scalars("sound")):
            # Arcade would follow .. to any file.
            if sound.text.startswith(":resources:") and not BUNDLED_SOUND.fullmatch(sound.text):
                hint = "Write :resources:sounds/NAME.wav, or the path of a file in this pack."
                report.error("missing-asset", sound.place, f"'{sound.text}' is not a bundled sound.", hint)

    def named(self, node: Scalar | None) -> str:
        if node and node.text not in self.sprites and node.text not in self.ids:
            self.report.unknown("sprite", node.text, node.place, self.ids)
        return node.text if node else ""

    def sprite_of(self, entry: Entry) -> str | None:
        """The one that it names, or else the one with its own id or its nearest ancestor's."""
        if written := entry.node.scalar("sprite"):
            return self.named(written)
        return next((name for name in (entry.id, *entry.ancestors) if name in self.sprites), None)

    def asset(self, node: Scalar) -> bytes | None:
        """A file of the pack in which `node` was written."""
        files = self.files.get(node.place.source.pack)
        names = files.readers if files else {}
        if files and (name := files.find(node.text)):
            try:
                return self.assets.setdefault(node, files.read(name))
            except StorageFault as fault:
                self.report.error("unreadable-file", node.place, *fault.args)
                return None
        written = node.text.replace("\\", "/").lower()
        hint = f"Did you mean '{near}'?" if (near := nearest(written, names, 0.8)) else "Paths start at pack.yaml."
        for real in names:
            if real.lower().rpartition("/")[2] == written.rpartition("/")[2] and near in (real, None):
                hint = f"The file is '{real}'. Case counts, and folders are parted by /."
        self.report.error("missing-asset", node.place, f"This pack has no file '{node.text}'.", hint)
        return None

    def _read(self, entry: Entry) -> Sprite | None:
        node = entry.node
        # The last one written wins, so that a child or a patch can redraw a sprite in another form.
        form = next((key for key in reversed(node.entries) if key in _FORMS), None)
        if form is None:
            if not self.report.excuses(*_FORMS):
                self.report.error(
                    "missing-key", entry.place, "This sprite has no picture.", f"Give it one of: {', '.join(_FORMS)}."
                )
            return None
        if form == "image":
            pictures = {str(index): self._png(file) for index, file in enumerate(node.scalars("image"))}
            return Sprite("frames", pictures, {}, bool(node.value("flip")))
        colours = self._colours(entry)
        if colours is None:
            return None
        written = node.map(form).scalar_entries() if form == "joins" else enumerate(node.scalars(form))
        pictures = {str(key): self._rows(drawing, colours) for key, drawing in written}
        return Sprite("frames" if form == "rows" else form, pictures, colours, bool(node.value("flip")))

    def _png(self, node: Scalar) -> Picture:
        data = self.asset(node)
        if data is None:
            return b""
        if not data.startswith(_PNG) or len(data) < _PNG_HEADER_BYTES:
            self.report.error("bad-sprite", node.place, f"'{node.text}' is not a PNG file.", "Export it as PNG.")
        elif not all(0 < int.from_bytes(data[at : at + 4]) <= 1024 for at in (16, 20)):
            self.report.error("limit", node.place, "A picture is at most 1024 pixels wide and high.")
        else:
            self.png_files.append(node)
        return data

    def _colours(self, entry: Entry) -> dict[str, Colour] | None:
        name = entry.node.text("palette", "default")
        if name not in self.palettes:
            place = (entry.node.scalar("palette") or entry).place
            hint = "" if self.palettes else "Define it under 'palettes', or require the pack 'common'."
            self.report.unknown("palette", name, place, self.palettes, hint)
            return None
        palette = {**self.palettes[name], _CLEAR: (0, 0, 0, 0)}
        colours = dict(palette)
        for letter, other in entry.node.map("recolour").scalar_entries():
            if letter in palette and other.text in palette:
                colours[letter] = palette[other.text]
            else:
                self.report.unknown("colour", other.text if letter in palette else letter, other.place, palette)
        return colours

    def _rows(self, node: Scalar, colours: dict[str, Colour]) -> Picture:
        rows = tuple(node.text.split())
        ragged = next((row for row in rows if len(row) != SIDE), None)
        strange = set("".join(rows)) - colours.keys()
        if strange and not self.report.excuses(*strange):
            at = min(map(node.text.index, strange))
            hint = f"The palette has: {''.join(colours)}"
            self.report.error("bad-sprite", node.place_at(at), f"'{node.text[at]}' is not a colour.", hint)
        elif ragged is not None:
            at = len("\n".join(rows[: rows.index(ragged)])) + bool(rows.index(ragged))
            self.report.error("bad-sprite", node.place_at(at), f"This row has {len(ragged)} pixels, not {SIDE}.")
        elif len(rows) != SIDE:
            self.report.error(
                "bad-sprite", node.place, f"This picture has {len(rows)} rows, not {SIDE}.", "Write them under a |."
            )
        return rows


def read_colour(text: str) -> Colour:
    red, green, blue, alpha = bytes.fromhex(text[1:].ljust(8, "f"))
    return red, green, blue, alpha
