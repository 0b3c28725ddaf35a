"""What an unquoted YAML value means. PyYAML's own rules read `on` as true and `010` as 8."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import lru_cache
from typing import TypeGuard

from rondel.source.fixes import Fix
from rondel.source.nodes import Node, Plain, Scalar

_NUMBER = r"[-+]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?"
_NUMBER_OR_PERCENT = re.compile(rf"({_NUMBER})( ?%)?", re.ASCII)
_RANGE = re.compile(r"(-?\d{1,18}) *\.\. *(-?\d{1,18})", re.ASCII)
_WORDS: dict[str, Plain] = {"true": True, "false": False, "null": None, "~": None, "": None}


@lru_cache(maxsize=1024)  # most are keys, which repeat
def read_plain(text: str) -> Plain:
    if len(text) <= 5 and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    match = _NUMBER_OR_PERCENT.fullmatch(text)
    if not match:
        return text
    return exact(Decimal(match[1]) / (100 if match[2] else 1))


def exact(number: Decimal) -> int | float:
    return int(number) if number == number.to_integral_value() else float(number)


def is_number(value: object) -> TypeGuard[int | float]:
    return isinstance(value, int | float) and not isinstance(value, bool)


def read_range(value: object) -> tuple[int, int] | None:
    match = _RANGE.fullmatch(value) if isinstance(value, str) else None
    return (int(match[1]), int(match[2])) if match else None


def hint_for(node: Node, wanted: str) -> str:
    """What the author probably meant by a value that is not the `wanted` JSON type."""
    if not isinstance(node, Scalar):
        return "Put text that starts with { or [ in quotes." if wanted == "string" else ""
    text = node.text.strip()
    if node.value is None:
        comment = re.search(r":\s+(#\S+)", node.place.source.line(node.place.line))
        if not comment:
            return "Give it a value, or remove it."
        return Fix.of(f'# starts a comment. Put it in quotes: "{comment[1]}"', comment[1], f'"{comment[1]}"')
    if wanted in ("number", "integer"):
        return _number_hint(text, _as_written(node))
    if wanted == "boolean":
        if text.lower() in ("no", "off", "0", "n"):
            return Fix.of("Write false.", _as_written(node), "false")
        return Fix.of("Write true or false.", _as_written(node), "true", "false")
    if wanted == "object" and (pair := re.match(r"([\w.]+):(\S+)", text)):
        return Fix.of(f"Put a space after the colon: {pair[1]}: {pair[2]}", f"{pair[1]}:", f"{pair[1]}: ")
    written = _as_written(node)
    return Fix.of(f"Write it as a list: [{text}]", written, f"[{written}]") if wanted == "array" else ""


def _as_written(node: Scalar) -> str:
    return f"{node.style}{node.text}{node.style}"


def _number_hint(text: str, written: str) -> str:
    if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+", text):
        whole, fraction = text.replace(",", ""), text.replace(",", ".", 1)
        return Fix.of(f"Write {whole} without commas, or {fraction} for a fraction.", written, whole, fraction)
    if re.fullmatch(r"-?\d+,\d+ ?%?", text):
        return Fix.of(f"Use a decimal point: {text.replace(',', '.')}", written, text.replace(",", "."))
    if text.lower().lstrip("+-.") in ("nan", "inf", "infinity"):
        return "Numbers must be finite. For 'no limit', write a large one such as 1e9."
    if is_number(read_plain(text)):
        return Fix.of("Take away the quotes.", written, text)
    return "Write a number such as 12, 1.5 or 30%."
