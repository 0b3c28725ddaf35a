"""Validates a pack with one mistake in it, plays it if it passes, and says how that went."""

from __future__ import annotations

import re
import traceback
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import islice
from random import Random
from typing import NamedTuple

from dev.mistakes.making import Mistake, mistakes_in
from rondel.errors import ContentError, ScriptError
from rondel.loader import Rules, find_packs
from rondel.packs.order import PackName
from rondel.packs.pack import Pack
from rondel.source.diagnostics import Diagnostic
from rondel.source.report import Report
from rondel.source.nodes import Map
from rondel.validation import validate_rules

_ACTIONS = 30


class Verdict(Enum):
    ON_THE_LINE = "one error, on the line (for a dropped line: in its definition)"
    AT_A_USE = "one error, at a use of the name that was lost"
    ELSEWHERE = "one error, elsewhere"
    SEVERAL = "several errors"
    PLAYED = "valid, and survived play"
    STOPPED = "valid, and stopped in play by a located error"
    CRASHED = "a traceback, or an error in play with no place"


FAULTY = (Verdict.ON_THE_LINE, Verdict.AT_A_USE, Verdict.ELSEWHERE, Verdict.SEVERAL)


class Attempt(NamedTuple):
    mistake: Mistake
    verdict: Verdict
    said: str = ""


@dataclass(frozen=True)
class _ReadOnce(Pack):
    """Nodes never change, so the files without the mistake serve every attempt."""

    read: dict[str, Map | None] = field(default_factory=dict)

    @classmethod
    def of(cls, pack: Pack, *, with_scenarios: bool) -> _ReadOnce:
        read = {name: pack.document(name, Report()) for name in pack.content_files}
        if not with_scenarios:
            read = {name: None if file and "scenarios" in file else file for name, file in read.items()}
        return cls(pack.id, pack.version, pack.manifest, pack.files, read)

    def document(self, name: str, report: Report) -> Map | None:
        if name not in self.read:
            self.read[name] = super().document(name, report)
        return self.read[name]

    def with_text(self, name: str, text: str) -> _ReadOnce:
        files = replace(self.files, readers=self.files.readers | {name: text.encode})
        return replace(self, files=files, read={file: node for file, node in self.read.items() if file != name})


def sweep(names: Sequence[PackName], count: int, seed: int, *, thorough: bool = False) -> Iterator[Attempt]:
    """Mistakes in these packs and in what they require. Each is tried with the first of them that loads its pack.

    Unless `thorough`, files of scenarios are left out and only the default mode is built, to save time.
    """
    packs: dict[str, _ReadOnce] = {}
    loads: dict[str, list[_ReadOnce]] = {}
    for name in names:
        found = find_packs([name], Report())
        packs |= {pack.id: _ReadOnce.of(pack, with_scenarios=thorough) for pack in found if pack.id not in packs}
        load = [packs[pack.id] for pack in found]
        Rules(load, Report()).checked()  # a fault that is there already would spoil every count
        for pack in load:
            loads.setdefault(pack.id, load)
    for mistake in islice(mistakes_in(list(packs.values()), seed), count):
        changed = packs[mistake.site.pack.id].with_text(mistake.site.file, mistake.file_text)
        load = [changed if pack.id == changed.id else pack for pack in loads[changed.id]]
        in_modes = "modes" in (packs[changed.id].read[mistake.site.file] or ())
        try:
            yield _attempt(mistake, changed, load, in_full=thorough or in_modes)
        except Exception:  # any such exception is what the sweep is there to find
            yield Attempt(mistake, Verdict.CRASHED, traceback.format_exc())


def _attempt(mistake: Mistake, changed: Pack, load: Sequence[Pack], *, in_full: bool) -> Attempt:
    try:
        rules = Rules(load, Report())
        diagnostics = validate_rules(rules, [changed]).diagnostics if in_full else rules.checked().warnings
    except ContentError as error:
        diagnostics = error.diagnostics
    errors = [found for found in diagnostics if found.severity == "error"]
    if errors:
        verdict = _placed(errors[0], mistake) if len(errors) == 1 else Verdict.SEVERAL
        return Attempt(mistake, verdict, "\n".join(map(str, errors)))
    try:
        _play(rules)
    except ScriptError as error:
        located = all(found.place.source.line(found.line) for found in error.diagnostics)
        return Attempt(mistake, Verdict.STOPPED if located else Verdict.CRASHED, str(error))
    return Attempt(mistake, Verdict.PLAYED)


def _placed(error: Diagnostic, mistake: Mistake) -> Verdict:
    site = mistake.site
    lines = site.entry if mistake.kind == "dropped line" else [site.place.line]
    if error.file == site.place.source.file and error.line in lines:
        return Verdict.ON_THE_LINE
    lost = re.findall(r"(\w+):" if mistake.kind == "dropped line" else r"\w+", site.text)
    names_it = error.code.startswith("unknown-") and any(f"'{name}'" in error.message for name in lost)
    return Verdict.AT_A_USE if names_it else Verdict.ELSEWHERE


def _play(rules: Rules) -> None:
    game, dice = rules.new_game(seed=1), Random(1)
    for _ in range(_ACTIONS):
        if actions := game.actions():
            game.act(dice.choice(actions))
