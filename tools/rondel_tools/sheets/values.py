"""Reads a cell as people type it and as spreadsheets save it, and shows a value as a pack would."""

from __future__ import annotations

import math
import re
import unicodedata
from decimal import Decimal

from rondel.source.scalars import exact, is_number, read_plain
from rondel.source.text import printable
from rondel_tools.sheets.escapes import unescaped
from rondel_tools.sheets.model import Column, Grid, Kind, Raw, Unreadable, Value

_FLAGS = dict.fromkeys(("true", "yes", "y", "1", "wahr", "vrai", "verdadero"), True)
_FLAGS |= dict.fromkeys(("false", "no", "n", "0", "falsch", "faux", "falso"), False)
_DASHES = str.maketrans("\u2212\u2013\u2014", "---")
_WORD = re.compile(r"[a-z_][\w ]*")
_RANGE = re.compile(r"(-?\d{1,18}) ?(?:\.{2,3}|-|to) ?(-?\d{1,18})")
_COULD_BE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"([-+]?[1-9]\d{0,2}([ ,.'\u2019])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_PLAINLY_A_FRACTION = re.compile(r"-?(\d+[.,](\d{1,2}|\d{4,})|0[.,]\d+) ?%?")
_QUOTED = '(?:"((?:[^"]|"")*)"|\u201c([^\u201d]*)\u201d)'  # as in CSV, or as autocorrect leaves it
_EXPECTED: dict[Kind, str] = {
    "number": "a number such as 12 or 1.5",
    "chance": "a chance such as 30%",
    "range": "a whole number, or a range such as 8..10",
    "flag": "true or false",
    "any": "a number, a flag, a range such as 1..3 or a list such as [1, 2]",
}


class Misread(Exception):
    """Its text says why the cell has no value."""


def tidy(number: float) -> int | float:
    """Rounds to the 15 significant digits that spreadsheets keep, removing floating-point noise."""
    return number if isinstance(number, int) else exact(Decimal(f"{number:.15g}"))


def squeezed(text: str) -> str:
    return " ".join(printable(unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", text))).split())


def bare(text: str) -> str:
    """Normalises a number or id, removing the invisible marks that right-to-left spreadsheets add."""
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return squeezed(unicodedata.normalize("NFKC", visible))


def same(one: Value, other: Value) -> bool:
    """Whether they differ by no more than a trip through a spreadsheet would explain."""
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, str) and isinstance(other, str):
        return squeezed(one).replace(" .. ", "..") == squeezed(other).replace(" .. ", "..")
    if is_number(one) and is_number(other):
        return math.isclose(one, other, rel_tol=1e-13) if float in (type(one), type(other)) else one == other
    return one is other


def shown(value: Value, percent: bool = False) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_shown_as_item(item, percent) for item in value)}]"
    if isinstance(value, bool):
        return str(value).lower()
    if is_number(value):
        return f"{(Decimal(str(value)) * (100 if percent else 1)).normalize():f}{'%' if percent else ''}"
    return "" if value is None else str(value)


def _shown_as_item(item: Value, percent: bool) -> str:
    needs_quotes = isinstance(item, str) and re.search('[,;"\u201c]', item)
    return '"{}"'.format(str(item).replace('"', '""')) if needs_quotes else shown(item, percent)


class Reader:
    def __init__(self, grid: Grid) -> None:
        """Infers the decimal mark from unambiguous fractions. With none, a `;` delimiter implies a decimal comma."""
        texts = (raw.strip() for cells in grid.rows.values() for raw in cells.values() if isinstance(raw, str))
        commas = ["," in text for text in texts if _PLAINLY_A_FRACTION.fullmatch(text)]
        self.decimal_comma = sum(commas) * 2 > len(commas) if commas else grid.delimiter == ";"
        # Points among semicolons, or in a workbook's text, may be the export's own, left by a program that uses commas.
        agrees = grid.delimiter not in ("", "," if self.decimal_comma else ";")
        self.is_certain = len(set(commas)) == 1 and agrees

    def value(self, raw: Raw, column: Column, exported: Value) -> Value:
        if isinstance(raw, Unreadable):
            raise Misread(raw.reason)
        if isinstance(raw, float) and not math.isfinite(raw):
            raise Misread("This number is too large.")
        text = raw if isinstance(raw, str) else shown(tidy(raw) if is_number(raw) else raw)
        if not squeezed(text):
            return None
        # The workbooks of release 0.1.0 do not escape text that looks like an escape.
        if squeezed(text) in (squeezed(shown(exported)), squeezed(unescaped(shown(exported)))):
            return exported
        if column.nests:
            return [
                [self._one(item, column.kind, None) for item in _items(part, column.kind)]
                if part[0] == "["
                else self._one(part, column.kind, None)
                for part in _parts(text)
            ]
        if column.many or (column.kind == "any" and (isinstance(exported, list) or text.strip().startswith("["))):
            kind = "number" if column.kind == "any" else column.kind
            return [self._one(item, kind, None) for item in _items(text, kind)]
        if is_number(raw) and column.kind in ("number", "chance", "any", "setting") and not isinstance(exported, bool):
            return tidy(raw)
        return self._one(text, column.kind, exported)

    def _one(self, written: str, kind: Kind, exported: Value) -> Value:
        if kind == "text":
            return re.sub("\r\n?", "\n", written.strip())
        text = bare(written).translate(_DASHES).lower().removeprefix("'")
        if kind == "setting":
            kind = "word" if isinstance(exported, str) or (_WORD.fullmatch(text) and text not in _FLAGS) else "any"
        if kind == "word":
            return text.replace(" ", "_")
        if kind in ("range", "any") and (ends := _RANGE.fullmatch(text)):
            return f"{int(ends[1])}..{int(ends[2])}"
        is_flag = kind == "flag" or (kind == "any" and (isinstance(exported, bool) or not text.isdigit()))
        if is_flag and text in _FLAGS:
            return _FLAGS[text]
        if kind != "flag" and (number := self._number(text, exported)) is not None:
            return number
        formula = " A CSV file must hold the formula's result." if text.startswith("=") else ""
        raise Misread(f"Expected {_EXPECTED[kind]}, not '{squeezed(written)[:40]}'.{formula}")

    def _number(self, text: str, exported: Value) -> int | float | None:
        digits = text.removesuffix("%").strip()
        sign = "%" if text.endswith("%") else ""
        as_fraction = read_plain(digits.replace(",", ".") + sign)
        grouped = _GROUPED.fullmatch(digits)
        as_grouped = grouped and read_plain(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}{sign}")
        readings = [reading for reading in (as_fraction, as_grouped) if is_number(reading)]
        for reading in readings:
            if same(reading, exported):
                return reading
        if _COULD_BE_THOUSANDS.fullmatch(digits) and ("," in digits) != self.decimal_comma:
            if self.is_certain:
                return readings[1]
            if not sign:
                fraction = shown(readings[0]).replace(".", "," if self.decimal_comma else ".")
                raise Misread(f"'{text}' could be {fraction} or {shown(readings[1])}. Write one of those.")
        return readings[0] if readings else None


def _parts(text: str) -> list[str]:
    """Splits a list whose items may be lists in brackets."""
    text = squeezed(text)
    inside = text[1:-1] if re.fullmatch(r"\[(?:[^][]|\[[^][]*\])*\]", text) else text
    if re.search("[][]", re.sub(r"\[[^][]*\]", "", inside)):
        raise Misread("These brackets do not pair up. Write a list such as [a, [b, c]].")
    return [part.strip() for part in re.findall(r"\[[^][]*\]|[^][,;]+", inside) if part.strip()]


def _items(text: str, kind: Kind) -> list[str]:
    """Splits a list at semicolons, or else at ", ", or else at commas. The first two allow decimal commas."""
    text = squeezed(text)
    inside = text.removeprefix("[").removesuffix("]")
    if kind in ("number", "chance") and re.fullmatch(r"-?\d+,\d+", text):
        raise Misread(f"'{text}' could be one number or two. Write [{text.replace(',', '.')}] or [{text}].")
    separator = next((mark for mark in (";", ", ") if mark in re.sub(_QUOTED, "", inside)), ",")
    items = re.finditer(rf" *(?:{_QUOTED} *|(.*?))(?:{separator}|$)", inside)
    texts = ((found[1] or "").replace('""', '"') or found[2] or found[3] or "" for found in items)
    return [text for text in texts if text.strip()]
