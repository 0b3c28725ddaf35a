"""Reads the fonts that packs bring."""

from __future__ import annotations

from typing import NamedTuple

from rondel.rules.presentation.sprites import read_asset
from rondel.rules.reader import Reader


class Font(NamedTuple):
    data: bytes
    replaces: tuple[str, ...]  # keys of OWN_FONTS
    language: str  # "" for every language


def read_font(reader: Reader) -> Font | None:
    node = reader.entry.node
    data = read_asset(reader, file) if (file := node.scalar("file")) else None
    replaces = tuple(each.text for each in node.scalars("replaces"))
    return None if data is None else Font(data, replaces, node.text("language"))
