"""Works out which names a faulty part of a pack would have defined, and no others.

Uses of those names are not reported. Any other word in the part is just a word, and hides nothing.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from rondel.packs.sections import NAMED_BY_KEYS, NAMED_BY_VALUES, inner_names, namespace_of, sections
from rondel.source.diagnostics import ANY, Loss
from rondel.source.indents import indent_of
from rondel.source.nodes import Map, Node, Scalar, Seq
from rondel.source.spans import Source

_KEY = re.compile(r"""[\s-]*["']?([\w.]+)["']?\s*(?::|$)(.*)""")
_ADDS = ("insert", "append", "set")
_TOKENS = re.compile(r"[\[\]{}]|(\w+) *:")


def losses_inside(node: Node) -> Iterator[Loss]:
    return (Loss(namespace, name.text) for namespace, name in inner_names(node))


def losses_of_entry(section: str, name: str, node: Node | None = None) -> Iterator[Loss]:
    """Yields the names that an entry would define. For an unknown section, its id matches any namespace."""
    yield Loss(namespace_of(section), name)
    if tag := sections().get(section, {}).get("x-tag"):
        yield Loss("tag", tag)
    yield from losses_inside(node) if node else ()


def losses_of_section(section: str, entries: Node) -> Iterator[Loss]:
    yield Loss("section", section)
    if isinstance(entries, Map):
        for name, node in entries.entries.items():
            yield from losses_of_section(name, node) if section == "defaults" else losses_of_entry(section, name, node)
    elif isinstance(entries, Seq):
        yield from (loss for item in entries.items for loss in losses_of_section(section, item))
    elif isinstance(entries, Scalar):
        yield from losses_of_entry(section, entries.text)


def losses_of_text(source: Source, faulty_lines: list[int]) -> Iterator[Loss]:
    """Guesses from indentation the names that an unparsable file defines. A key near an error may be any id."""
    lines = [(number, text) for number, text in enumerate(source.lines, 1) if text.strip()[:1] not in ("", "#")]
    above: list[tuple[int, str, bool]] = []  # the keys that a line is under: indent, key, whether beside a fault
    for index, (_, text) in enumerate(lines):
        for key, value in re.findall(rf"\b({'|'.join(NAMED_BY_VALUES)}) *: *(\[[^\]]*|\w+)", text):
            yield from (Loss(NAMED_BY_VALUES[key], word) for word in re.findall(r"\w+", value))
        while above and above[-1][0] >= indent_of(text) + text.lstrip().startswith("- "):
            above.pop()
        if match := _KEY.match(text):
            is_near = any(number in faulty_lines for number, _ in lines[max(index - 1, 0) : index + 2])
            above.append((indent_of(text), match[1], is_near))
            keys = [key for _, key, _ in above]
            readings = [["", *keys], keys] if above[0][0] else [keys]  # its section's heading is lost, or indented
            for depth in (depth for depth, each in enumerate(above[:-1]) if each[2]):  # that key may be out of line
                readings += [keys[depth:], keys[:depth] + keys[depth + 1 :]]
            for reading in readings:
                yield from _losses_at(".".join(reading).split("."), match[2])
            if is_near and match[2].strip()[:1] in ("", "{", "#"):
                yield Loss(ANY, match[1].rpartition(".")[2])


def _losses_at(path: list[str], value: str) -> Iterator[Loss]:
    """Yields the names defined by the key at `path`, and by the keys in its flow-style `value`."""
    paths, open_keys, latest = [path], list[str](), ""
    for token in _TOKENS.finditer(value if value.lstrip()[:1] in ("{", "[") else ""):
        if token[1]:
            paths.append([*path, *filter(None, open_keys), latest := token[1]])
        elif token[0] in "[{":
            open_keys, latest = [*open_keys, latest], ""
        else:
            open_keys = open_keys[:-1]
    for full in paths:
        is_patch = full[0] == "patch"
        section, *keys = [key for key in full[full[0] in ("defaults", "patch") :] if key not in _ADDS] or [""]
        if not keys:
            yield Loss("section" if section in sections() else ANY, section)
            yield Loss("tag", sections().get(section, {}).get("x-tag", ""))
        elif len(keys) == 1 and (not is_patch or full[-2] in _ADDS):
            yield from losses_of_entry(section, keys[0])
        elif len(keys) > 1 and keys[-2] in NAMED_BY_KEYS | NAMED_BY_VALUES:
            yield Loss((NAMED_BY_KEYS | NAMED_BY_VALUES)[keys[-2]], keys[-1])
        elif is_patch:  # a later patch may aim at a key that this one adds
            yield Loss("inner key", keys[-1])
