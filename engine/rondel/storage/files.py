"""Reads and writes the versioned JSON files."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from rondel.errors import SaveError, ScriptFault
from rondel.version import VERSION
from rondel.writing import replacing, write_atomically

Document = dict[str, Any]
DOCUMENT_BYTES = 64_000_000
T = TypeVar("T")


class Damage(Exception):
    """Carries what is wrong with a stored file, and where."""


@contextmanager
def damage_reported(path: Path, what: str) -> Iterator[None]:
    try:
        yield
    except (Damage, ScriptFault, msgspec.ValidationError) as error:
        raise SaveError(f"{path}: this {what} is damaged: {str(error).rstrip('.')}.") from None
    except RecursionError:
        raise SaveError(f"{path}: this {what} is damaged: it is nested too deeply.") from None


def typed(data: object, type_: type[T]) -> T:
    """Converts JSON data to `type_`. On a mismatch it raises an exception that `damage_reported` handles."""
    try:
        return msgspec.json.decode(msgspec.json.encode(data), type=type_)
    except UnicodeEncodeError:  # JSON can spell half a character, which nothing can print
        raise Damage("it holds text that is not valid Unicode") from None


def write_document(
    path: Path, what: str, version: int, body: object, before_replacing: Callable[[Path], None] | None = None
) -> None:
    """A crash leaves the old file or the new one, never half of either.

    `before_replacing` is called if there is an old one, once the new one is safely on the disk.
    """
    header = {"format": f"rondel-{what}", "version": version, "rondel": VERSION}
    plain = msgspec.to_builtins(body, enc_hook=str.__str__)  # a translated text is a subclass of str
    data = json.dumps({**header, **plain}, separators=(",", ":")).encode() + b"\n"
    if len(data) > DOCUMENT_BYTES:
        raise SaveError(f"{path}: the {what} cannot be written: it is larger than {DOCUMENT_BYTES:,} bytes.")
    try:
        if path.exists() and not path.is_file():
            raise SaveError(f"{path}: the {what} cannot be written: this is not an ordinary file.")
        with replacing(path, data):
            if before_replacing and path.exists():
                before_replacing(path)
    except OSError as error:
        raise SaveError(f"{path}: the {what} cannot be written: {error.strerror}.") from None


def copy_whole(path: Path, copy: Path) -> None:
    write_atomically(copy, path.read_bytes(), like=path)


def keep_copy(path: Path, label: str) -> Path:
    """Backs up the file under an unused name and returns its path. An identical existing backup is reused."""
    data = path.read_bytes()
    copy = next(name for name in _spare_names(path, label) if not name.exists() or name.read_bytes() == data)
    if not copy.exists():
        copy_whole(path, copy)
    return copy


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text} is no number")
    return number


def read_json(path: Path, what: str) -> Any:
    try:
        with path.open("rb") as file:
            data = file.read(DOCUMENT_BYTES + 1)
        if len(data) > DOCUMENT_BYTES:
            raise SaveError(f"{path}: the {what} cannot be read: it is larger than {DOCUMENT_BYTES:,} bytes.")
        return json.loads(data, parse_float=_finite, parse_constant=_finite)
    except OSError as error:
        raise SaveError(f"{path}: the {what} cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise SaveError(f"{path}: this is not a Rondel {what}, or it is damaged ({error}).") from None


def format_of(document: object) -> str:
    return str(document.get("format")) if isinstance(document, dict) else ""


def read_document(path: Path, what: str, version: int) -> Document:
    document = read_json(path, what)
    found = format_of(document)
    if found != f"rondel-{what}":
        other = f" It is a {found.removeprefix('rondel-')}." if found.startswith("rondel-") else ""
        raise SaveError(f"{path}: this is not a Rondel {what}.{other}")
    if type(document.get("version")) is not int or document["version"] < 1:
        raise SaveError(f"{path}: this {what} is damaged: it has no version.")
    if document["version"] > version:
        raise SaveError(f"{path}: this {what} is from a newer Rondel ({document.get('rondel')}). Update to open it.")
    return dict(document)


def put_aside(path: Path) -> None:
    """Keeps a file that cannot be read, which may be a newer Rondel's, before a new one takes its place."""
    try:
        path.replace(next(name for name in _spare_names(path, "unreadable") if not name.exists()))
    except OSError as error:
        raise SaveError(f"{path}: this file cannot be moved aside: {error.strerror}.") from None


def _spare_names(path: Path, label: str) -> Iterator[Path]:
    return (path.with_suffix(f".{label}{number or ''}.json") for number in count())
