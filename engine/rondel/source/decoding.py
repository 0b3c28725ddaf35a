"""Turns the bytes of a user's file into text."""

from __future__ import annotations

import codecs
import re

from rondel.source.report import Report
from rondel.source.spans import Place, Source

LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")  # the parser counts all of these, so our line numbers must too
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, pack: str, file: str, report: Report) -> Source:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return Source(pack, file, _unix_lines(data.decode(encoding)))
    except UnicodeDecodeError as error:
        source = Source(pack, file, _unix_lines(data.decode("cp1252", errors="replace")))
        before = _unix_lines(data[: error.start].decode("cp1252", errors="replace"))
        place = Place(source, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
        message = "This file is not UTF-8, so it was read as Windows-1252."
        report.warning("encoding", place, message, "Save it as UTF-8.")
        return source


def _unix_lines(text: str) -> str:
    return LINE_BREAK.sub("\n", text)
