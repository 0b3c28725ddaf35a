"""Spells nodes as pieces of YAML that fit into a line or a block of someone else's file."""

from __future__ import annotations

import re

import yaml

from rondel.source.nodes import Map, Node, Scalar, Seq
from rondel.source.scalars import read_plain

_WIDEST_FLOW = 100
_UNSAFE = re.compile(r"""^[\s!&*{}\[\],#|>@`"'%?:]|^-(\s|$)|:(\s|$)|\s#|\s$""")
_UNSAFE_IN_FLOW = re.compile(r"[,\[\]{}?:]")


def word(text: str, *, in_flow: bool = True) -> str:
    """Text, quoted only if YAML's syntax needs it."""
    unsafe = not text or not text.isprintable() or _UNSAFE.search(text) or (in_flow and _UNSAFE_IN_FLOW.search(text))
    return quoted(text) if unsafe else text


def quoted(text: str, *, ascii_only: bool = False) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=not ascii_only, width=float("inf")).rstrip("\n")


class Speller:
    def __init__(self, encoding: str = "utf-8", indent: int = 2) -> None:
        self.encoding, self.indent = encoding, indent

    def inline(self, node: Node, *, in_flow: bool = False) -> str:
        if isinstance(node, Seq):
            return f"[{', '.join(self.inline(item, in_flow=True) for item in node.items)}]"
        if isinstance(node, Map):
            return f"{{{', '.join(self.pair(key, child) for key, child in node.entries.items())}}}"
        if not isinstance(node.value, str):
            return node.text or "null"
        if not self._can_encode(node.text):
            return quoted(node.text, ascii_only=True)
        return word(node.text, in_flow=in_flow) if isinstance(read_plain(node.text), str) else quoted(node.text)

    def pair(self, key: str, node: Node) -> str:
        return f"{word(key)}: {self.inline(node, in_flow=True)}"

    def block(self, key: str, node: Node, *, unfolded: int = 0) -> list[str]:
        """The lines of `key: node`. Mappings take a line for each key down to the depth `unfolded`."""
        head, margin = f"{word(key, in_flow=False)}:", " " * self.indent
        if isinstance(node, Map) and node.entries and (unfolded > 0 or not self._is_short(node)):
            inner = (self.block(name, child, unfolded=unfolded - 1) for name, child in node.entries.items())
            return [head, *(margin + line if line else "" for lines in inner for line in lines)]
        if isinstance(node, Scalar) and self._is_literal(node.text):
            sign = "|" if node.text.endswith("\n") else "|-"
            return [f"{head} {sign}", *(margin + line if line else "" for line in node.text.splitlines())]
        return [f"{head} {self.inline(node)}"]

    def _is_short(self, node: Map) -> bool:
        text = self.inline(node)
        return len(text) <= _WIDEST_FLOW and '"' not in text

    def _is_literal(self, text: str) -> bool:
        lines = text.removesuffix("\n").split("\n")
        tidy = lines[0][:1].strip() and lines[-1].strip() and all(line.isprintable() for line in lines)
        return "\n" in text and bool(tidy) and self._can_encode(text)

    def _can_encode(self, text: str) -> bool:
        return text.encode(self.encoding, "replace").decode(self.encoding) == text
