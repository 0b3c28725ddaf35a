"""The files that the lab writes. Each is begun before the games, so a bad path costs no waiting."""

from __future__ import annotations

import csv
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from rondel import RondelError
from rondel.writing import draft_of, failure_reported, replacing
from rondel_tools.lab.playing import Record
from rondel_tools.sheets.model import STAMP

_BYTES_TO_THE_HEADER = 10_000


class _NothingWritten(Exception):
    pass


@contextmanager
def writing(path: Path | None, encoding: str = "utf-8") -> Iterator[TextIO | None]:
    """Yields a file that replaces `path` only once complete. If nothing is written, the old file stays."""
    if path is None:
        yield None
        return
    if os.path.isdir(path):  # noqa: PTH112  # unlike Path.is_dir, this takes an overlong name calmly
        raise RondelError(f"{path}: this is a folder. Name a file.")
    with failure_reported(path), suppress(_NothingWritten):
        if draft_of(path.resolve()).exists():
            raise RondelError(f"{path}: this is named for two outputs. Give each a file of its own.")
        if path.is_file() and _is_a_sheet(path):
            raise RondelError(
                f"{path}: this is a workbook or an exported sheet, which may hold edits. Name another file."
            )
        with replacing(path, b"") as draft, draft.open("w", encoding=encoding, newline="") as file:
            yield file
            if not file.tell():
                raise _NothingWritten


def _is_a_sheet(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(_BYTES_TO_THE_HEADER).replace(b"\0", b"")  # which makes UTF-16 legible too
    return start.startswith(b"PK\3\4") or (STAMP.encode() in start and b"<html" not in start)


def write_header(file: TextIO, figures: Sequence[str], *first: str) -> None:
    write_row(file, [*first, "seed", "bot", "outcome", "cause", *figures])


def write_game(file: TextIO, record: Record, bot: str, figures: Sequence[str], *first: str) -> None:
    cause = record.cause.partition("\n")[0]
    write_row(file, [*first, record.seed, bot, record.outcome, cause, *map(record.figures.get, figures)])


def write_row(file: TextIO, cells: Iterable[object]) -> None:
    csv.writer(file).writerow(map(_cell, cells))


def _cell(value: object) -> object:
    """Formats a CSV cell, escaping text that a spreadsheet would run as a formula."""
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return round(value, 6) if isinstance(value, float) else value
