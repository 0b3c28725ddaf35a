"""Writes the mod that a translator fills in."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

import rondel.window
from rondel import ContentError, RondelError, Rules
from rondel.packs.translations import phrases_of
from rondel.source.decoding import decode
from rondel.source.nodes import Map
from rondel.source.report import Report
from rondel.source.spans import outside_packs
from rondel.source.yaml_reader import read_yaml
from rondel.writing import write_atomically

_WINDOW = "the window"
_LONGEST_PLAIN_KEY = 1000  # YAML wants a longer key marked with a ?


def window_phrases() -> Iterator[str]:
    """Read from the source, since importing the window needs a display."""
    for path in sorted(Path(rondel.window.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("tr"), [ast.Constant(str() as phrase)]):
                    yield phrase


def write_translation(rules: Rules, code: str, name: str | None, folder: Path) -> tuple[Path, int, int]:
    """The file written, how many texts it has, and how many of them are blank."""
    path, mod_id = folder / f"{code}.yaml", re.sub(r"[^a-z0-9]+", "_", folder.resolve().name.lower()).strip("_") or code
    phrases: dict[str, str] = {}
    for mode in (None, *rules.content.modes):
        phrases |= {text: where for text, where in phrases_of(rules.ruleset(mode).tree).items() if text not in phrases}
    phrases |= {phrase: _WINDOW for phrase in window_phrases() if phrase not in phrases}
    old = _existing(path)
    done = {phrase: node.text for phrase, node in old.map("texts").scalar_entries() if node.value}
    phrases |= {phrase: "no longer used" for phrase in done if phrase not in phrases}
    name = name or old.text("name", code)
    lines = [
        "# Fill in each blank; one left blank stays as it is. What is in {braces} may move, but must not change.",
        "translations:",
        f"  {'_' * mod_id[0].isdigit()}{mod_id}_{code}:",
        f"    language: {code}",
        f"    name: {_quoted(name)}",
        "    texts:",
    ]
    section = None
    # A modder's own texts come first, since those are often all that is wanted.
    theirs = _from_mods(rules)
    phrases = {phrase: "the mods" for phrase in phrases if phrase in theirs} | {
        p: w for p, w in phrases.items() if p not in theirs
    }
    for phrase, where in phrases.items():
        if section != (section := where.partition(".")[0]):
            lines.append(f"      # {section}")
        key = _quoted(phrase) if len(phrase) < _LONGEST_PLAIN_KEY else f"? {_quoted(phrase)}\n      "
        lines.append(f"      {key}: {_quoted(done.get(phrase, ''))}")
    # It does not require the mods that it translates, so it also serves players who lack them.
    needs = ", ".join(f'{pack.id}: "*"' for pack in rules.packs if pack.is_game)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / "pack.yaml").exists():
            manifest = f"id: {mod_id}\nversion: 0.1.0\nname: {_quoted(name)}\nrequires: {{{needs}}}\n"
            (folder / "pack.yaml").write_text(manifest, encoding="utf-8")
        write_atomically(path, ("\n".join(lines) + "\n").encode())
    except OSError as error:
        raise RondelError(f"{path.as_posix()} cannot be written: {error.strerror}.") from None
    return path, len(phrases), len(phrases.keys() - done.keys())


def _from_mods(rules: Rules) -> set[str]:
    last_game = max((index for index, pack in enumerate(rules.packs) if pack.is_game), default=len(rules.packs))
    if last_game + 1 >= len(rules.packs):
        return set()
    plain = rules.of_packs(rules.packs[: last_game + 1])
    return set(phrases_of(rules.ruleset().tree)) - set(phrases_of(plain.ruleset().tree))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _existing(path: Path) -> Map:
    """The translation already in the file. One that cannot be read whole is not written over."""
    report = Report()
    source = decode(path.read_bytes() if path.is_file() else b"", "", path.as_posix(), report)
    document = read_yaml(source, report)
    if report.failed:
        raise ContentError(report.diagnostics)
    if document is None:
        return Map(outside_packs(path.as_posix()))
    entries = list(document.map("translations").maps()) if isinstance(document, Map) else []
    if len(entries) != 1 or not isinstance(document, Map) or len(document.entries) != 1:
        raise RondelError(f"{path.as_posix()} holds other work than one translation. Pick another folder.")
    return entries[0][1]
