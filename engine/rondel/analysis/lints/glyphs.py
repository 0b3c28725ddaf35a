"""Warns of fonts that cannot be used, and of characters that no font can draw."""

from __future__ import annotations

import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache

from rondel.analysis.analysis import Analysis
from rondel.packs.glyphs import OWN_FONTS, glyphs_of, own_font
from rondel.packs.translations import phrases_of
from rondel.packs.tree import Tree
from rondel.source.nodes import Map, Node, Scalar
from rondel.source.report import Report
from rondel.source.spans import Source
from rondel.source.text import printable

# The window's own fonts have all of Latin-1, so most packs are passed without opening a font.
_UNUSUAL = re.compile(r"[^\x00-\xff]")
_ESCAPE = re.compile(r"\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}")
_LETTERS_SHOWN = 8


def check_glyphs(modes: Sequence[Analysis], report: Report) -> None:
    letters_of, checked = cache(_letters_of), set()
    for analysis in modes:
        tree = analysis.tree
        fonts = [(entry.node.entries["file"], font.data) for entry, font in analysis.values("font") if font]
        broken = [node for node, data in fonts if not glyphs_of(data)]
        for node in broken:
            message = f"'{node.plain()}' is damaged or is not an outline font, so it is not used."
            report.warning("bad-font", node.place, message, "Use a TrueType or OpenType file.")
        if broken or analysis.faults.failed or not (written := _letters_in_files(tree)):
            continue
        # Finding the texts among the rest is slow, so it is done only if some value has a letter that is lacking.
        if (known := _known([data for _, data in fonts])) and not written <= known:
            nodes = (*(entry.node for entry in tree.positions), *(pack.manifest for pack in tree.packs))
            suspects = frozenset(node for node in nodes if not letters_of(node) <= known)
            if suspects and (suspects, known) not in checked:
                checked.add((suspects, known))
                _check_texts(tree, known, report)


def _known(fonts: list[bytes]) -> frozenset[str]:
    """Empty if the window's own fonts are not installed."""
    own = frozenset.intersection(*(glyphs_of(own_font(name)) for name in OWN_FONTS.values()))
    return own and own.union(*map(glyphs_of, fonts))


def _unusual_in(text: str) -> list[str]:
    return [] if text.isascii() else _UNUSUAL.findall(unicodedata.normalize("NFC", text))


def _letters_in_files(tree: Tree) -> set[str]:
    sources = (*tree.visible, *(pack.manifest.place.source for pack in tree.packs))
    texts = (_ESCAPE.sub(_unescaped, each.text) if "\\" in each.text else each.text for each in sources)
    return {letter for text in texts for letter in _unusual_in(text)}


def _unescaped(escape: re.Match[str]) -> str:
    return chr(min(int(escape[0][2:], 16), sys.maxunicode))


def _letters_of(node: Node) -> frozenset[str]:
    return frozenset(letter for each in _scalars(node) for letter in _unusual_in(each.text))


def _check_texts(tree: Tree, known: frozenset[str], report: Report) -> None:
    """One warning for each file, since a translation that lacks its font lacks it on every line."""
    missing: dict[Source, dict[str, Scalar]] = {}
    for node, text in _texts(tree):
        for letter in unicodedata.normalize("NFC", printable(text)):
            if letter not in known and letter.isprintable():
                missing.setdefault(node.place.source, {}).setdefault(letter, node)
    for letters in missing.values():
        first, node = next(iter(letters.items()))
        shown = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in list(letters)[:_LETTERS_SHOWN])
        more = f" and {len(letters) - _LETTERS_SHOWN:,} more" if len(letters) > _LETTERS_SHOWN else ""
        message = f"No font has {shown}{more}, so the window draws boxes."
        hint = "Put a font that has them in the pack, and name it under `fonts`."
        report.warning("missing-glyph", node.place_at(max(node.text.find(first), 0)), message, hint)


def _texts(tree: Tree) -> Iterator[tuple[Scalar, str]]:
    """What players read, each with the value that holds it. A script may hold several texts among its code."""
    for entry in tree.of("translations"):
        yield from ((node, node.text) for node in _scalars(entry.node))
    for phrase, path in phrases_of(tree, wordless=True).items():
        if _UNUSUAL.search(phrase):
            section, _, name = path.partition(".")
            homes = [tree.root.map(section).entries[name]] if name else [pack.manifest for pack in tree.packs]
            yield from ((node, phrase) for home in homes for node in _scalars(home) if phrase in node.text)


def _scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for child in node.entries.values() if isinstance(node, Map) else node.items:
            yield from _scalars(child)
