"""Writes the mod that a translator fills in. A file that is there already is only added to, so comments stay too."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rondel import ContentError, RondelError, Rules, plurals
from rondel.packs.pack import Pack
from rondel.packs.translation_entries import written_in
from rondel.packs.translations import phrases_of, texts_in
from rondel.source.decoding import decode
from rondel.source.nodes import Map, Scalar, Seq
from rondel.source.report import Report
from rondel.source.spans import Source, outside_packs
from rondel.source.wording import chooser_of, code_of, forms_in, placeholders_of
from rondel.source.yaml_reader import read_yaml
from rondel.window_phrases import window_phrases
from rondel.writing import write_atomically
from rondel_tools.apply.editor import Editor
from rondel_tools.apply.spans import Span, spans_of

_LONGEST_PLAIN_KEY = 1000  # YAML wants a longer key marked with a ?


class _Blank(NamedTuple):
    key: str
    heading: str  # a comment above each run of blanks that share it
    forms: dict[str, str]  # empty for a text with no count

    @property
    def value(self) -> str:
        forms = ", ".join(f"{form}: {_quoted(text)}" for form, text in self.forms.items())
        return f"{{{forms}}}" if forms else '""'


def write_translation(rules: Rules, code: str, name: str | None, folder: Path) -> tuple[Path, int, int]:
    """The file written, how many texts it has, and how many of them are blank."""
    path, mod_id = folder / f"{code}.yaml", re.sub(r"[^a-z0-9]+", "_", folder.resolve().name.lower()).strip("_") or code
    file = _File(path, _opening(f"{'_' * mod_id[0].isdigit()}{mod_id}_{code}", code, name or code))
    if name and name != file.entry.text("name"):
        file.put(("name",), Scalar(file.entry.place, name, name))
    file.add_mods([pack.id for pack in _mods(rules) if not pack.only_translates and pack.id != mod_id])
    file.add("ids", list(_namesakes(rules)))
    file.add("texts", [_Blank(phrase, where, _forms(phrase, code)) for phrase, where in _phrases(rules).items()])
    # It does not require the mods that it translates, so it also serves players who lack them.
    needs = ", ".join(f'{pack.id}: "*"' for pack in rules.packs if pack.is_game)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / "pack.yaml").exists():
            manifest = f"id: {mod_id}\nversion: 0.1.0\nname: {_quoted(name or code)}\nrequires: {{{needs}}}\n"
            (folder / "pack.yaml").write_text(manifest, encoding="utf-8")
        write_atomically(path, file.text.encode())
    except OSError as error:
        raise RondelError(f"{path.as_posix()} cannot be written: {error.strerror}.") from None
    texts = file.entry.map("texts").entries.keys()
    return path, len(texts), len(texts - {each.phrase for each in written_in(file.entry) if not each.path})


def _opening(id_: str, code: str, name: str) -> str:
    forms = "; ".join(f"{form}: {plurals.examples_of(code, form)}" for form in plurals.forms_of(code))
    return (
        "# Fill in each blank; one left blank stays as it is. What is in {braces} may move, but must not change.\n"
        f"# A text with a count has a blank for each plural form ({forms}).\n"
        f"translations:\n  {id_}:\n    language: {code}\n    name: {_quoted(name)}\n"
    )


def _phrases(rules: Rules) -> dict[str, str]:
    """Each phrase, and where it is from. A modder's own come first, since those are often all that is wanted."""
    found: dict[str, str] = {}
    for mode in (None, *rules.content.modes):
        for phrase, path in phrases_of(rules.ruleset(mode).tree).items():
            found.setdefault(phrase, path.partition(".")[0])
    found |= {phrase: "the window" for phrase in window_phrases() if phrase not in found}
    if not (mods := _mods(rules)):
        return found
    plain = phrases_of(rules.of_packs(rules.packs[: -len(mods)]).ruleset().tree)
    theirs = {phrase: "the mods" for phrase in phrases_of(rules.ruleset().tree) if phrase not in plain}
    return theirs | {phrase: where for phrase, where in found.items() if phrase not in theirs}


def _mods(rules: Rules) -> tuple[Pack, ...]:
    last_game = max((index for index, pack in enumerate(rules.packs) if pack.is_game), default=len(rules.packs))
    return rules.packs[last_game + 1 :]


def _namesakes(rules: Rules) -> Iterator[_Blank]:
    """The kinds that share a name, which another language may tell apart."""
    tree, paths = rules.ruleset().tree, dict[str, list[str]]()
    kinds = {(entry.section, entry.id, "name") for entry in tree.of("kind")}
    for text in texts_in(tree):
        if text.keys in kinds:
            paths.setdefault(text.only, []).append(".".join(text.keys))
    for name, alike in paths.items():
        yield from (_Blank(path, f"{_quoted(name)}, where it differs", {}) for path in alike if len(alike) > 1)


def _forms(phrase: str, code: str) -> dict[str, str]:
    counts = [code_of(each) for each in placeholders_of(phrase) if forms_in(each) or code_of(each) == "count"]
    if len(set(counts)) != 1 or len(forms := plurals.forms_of(code)) == 1:
        return {}
    return ({} if chooser_of(phrase) else {"count": counts[0]}) | dict.fromkeys(forms, "")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


class _File:
    """A file of one translation. One that cannot be read whole is refused, and so never written over."""

    def __init__(self, path: Path, opening: str) -> None:
        self._name, report = path.as_posix(), Report()
        source = decode(path.read_bytes() if path.is_file() else b"", "", self._name, report)
        text = source.text.rstrip("\n") + "\n" if source.text.strip() else ""
        self._read(text if read_yaml(source, report) or report.failed else text + opening, report)

    def _read(self, text: str, report: Report) -> None:
        document = read_yaml(Source("", self._name, text), report)
        if report.failed:
            raise ContentError(report.diagnostics)
        entries = list(document.map("translations").maps()) if isinstance(document, Map) else []
        alone = isinstance(document, Map) and document.entries.keys() <= {"translations", "only_with"}
        if not (document and alone and len(entries) == 1 and entries[0][1].entries):
            raise RondelError(f"{self._name} holds other work than one translation. Pick another folder.")
        self.text, (self._id, self.entry) = text, entries[0]
        self._span = spans_of(document, text).pairs["translations"][1].pairs[self._id][1]

    def put(self, keys: tuple[str, ...], node: Scalar | Seq | Map | None) -> None:
        editor = Editor(self.text.encode())
        editor.put(("translations", self._id, *keys), node)
        self._read(editor.text, Report())

    def add_mods(self, ids: list[str]) -> None:
        listed, place = self.entry.items("mods"), outside_packs("")
        if new := [Scalar(place, id_, id_) for id_ in ids if id_ not in [each.plain() for each in listed]]:
            self.put(("mods",), Seq(place, [*listed, *new]))

    def add(self, key: str, blanks: list[_Blank]) -> None:
        place = outside_packs("")
        for blank in blanks:
            if blank.forms and self.entry.map(key).value(blank.key, blank) in ("", None):
                forms = {form: Scalar(place, text, text) for form, text in blank.forms.items()}
                self.put((key, blank.key), Map(place, dict(forms), dict.fromkeys(forms, place)))
        if not (new := [blank for blank in blanks if blank.key not in self.entry.map(key)]):
            return
        if self.entry.value(key, new) in ({}, None):
            self.put((key,), None)
        if key not in self.entry:
            lines = [f"{key}:", *(f"  {line}" for line in _lines(new))]
            self._append(self._span, lines, f"{key}: {{{_inline(new)}}}")
        elif (span := self._span.pairs[key][1]).kind == "mapping":
            self._append(span, list(_lines(new)), _inline(new))
        else:
            raise RondelError(f"In {self._name}, '{key}' must hold lines of the form KEY: TRANSLATION.")

    def _append(self, mapping: Span, lines: list[str], inline: str) -> None:
        at, added = list(mapping.pairs.values())[-1][1].end, f", {inline}"
        if not mapping.flow:
            margin = " " * (mapping.start - self.text.rfind("\n", 0, mapping.start) - 1)
            at, added = self.text.index("\n", at), "".join(f"\n{margin}{line}" for line in lines)
        self._read(self.text[:at] + added + self.text[at:], Report())


def _lines(blanks: list[_Blank]) -> Iterator[str]:
    heading = ""
    for blank in blanks:
        if heading != (heading := blank.heading):
            yield f"# {heading}"
        key = _quoted(blank.key)
        yield from [f"{key}: {blank.value}"] if len(key) < _LONGEST_PLAIN_KEY else [f"? {key}", f": {blank.value}"]


def _inline(blanks: list[_Blank]) -> str:
    keys = (_quoted(blank.key) for blank in blanks)
    marked = (key if len(key) < _LONGEST_PLAIN_KEY else f"? {key} " for key in keys)
    return ", ".join(f"{key}: {blank.value}" for key, blank in zip(marked, blanks, strict=True))
