"""Validates a pack with one mistake in it, plays it if it passes, and says how that went."""

from __future__ import annotations

import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from itertools import islice
from random import Random
from typing import NamedTuple

from dev.mistakes.making import Mistake, mistakes_in
from rondel.analysis.workspace import Workspace
from rondel.errors import ContentError, ScriptError
from rondel.loader import Rules, find_packs, open_rules
from rondel.packs.order import PackName
from rondel.packs.pack import Pack
from rondel.source.diagnostics import Diagnostic, Unknown
from rondel.source.report import Report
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


def sweep(names: Sequence[PackName], count: int, seed: int, *, thorough: bool = False) -> Iterator[Attempt]:
    """Mistakes in these packs and in what they require. Each is tried with the first of them that loads its pack.

    Unless `thorough`, files of scenarios are left out and only the default mode is built, to save time.
    """
    packs: dict[str, Pack] = {}
    loads: dict[str, tuple[list[Pack], Workspace]] = {}
    for name in names:
        found = find_packs([name], Report())
        packs |= {pack.id: pack if thorough else _without_scenarios(pack) for pack in found if pack.id not in packs}
        load = [packs[pack.id] for pack in found]
        workspace = open_rules(load).checked().project.workspace  # a fault there already would spoil every count
        for pack in load:
            loads.setdefault(pack.id, (load, workspace))
    for mistake in islice(mistakes_in(list(packs.values()), seed), count):
        pack, file = mistake.site.pack, mistake.site.file
        changed = _with_files(pack, pack.files.readers | {file: mistake.file_text.encode})
        load, workspace = loads[pack.id]
        workspace.next_revision()
        in_full = thorough or "modes" in (pack.document(file, Report()) or ())
        try:
            yield _attempt(mistake, [changed if each is pack else each for each in load], workspace, in_full=in_full)
        except Exception:  # any such exception is what the sweep is there to find
            yield Attempt(mistake, Verdict.CRASHED, traceback.format_exc())


def _with_files(pack: Pack, readers: dict[str, Callable[[], bytes]]) -> Pack:
    return replace(pack, files=replace(pack.files, readers=readers))


def _without_scenarios(pack: Pack) -> Pack:
    unwanted = {name for name in pack.content_files if "scenarios" in (pack.document(name, Report()) or ())}
    return _with_files(pack, {name: read for name, read in pack.files.readers.items() if name not in unwanted})


def _attempt(mistake: Mistake, load: Sequence[Pack], workspace: Workspace, *, in_full: bool) -> Attempt:
    try:
        rules = open_rules(load, workspace=workspace)
        diagnostics = validate_rules(rules, [mistake.site.pack.id]).diagnostics if in_full else rules.checked().warnings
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
    names_it = isinstance(error.facts, Unknown) and error.facts.name in lost
    return Verdict.AT_A_USE if names_it else Verdict.ELSEWHERE


def _play(rules: Rules) -> None:
    game, dice = rules.new_game(seed=1), Random(1)
    for _ in range(_ACTIONS):
        if actions := game.actions():
            game.act(dice.choice(actions))
