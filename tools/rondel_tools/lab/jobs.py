"""What to play, in a form that can go to another process or machine with its packs."""

from __future__ import annotations

import json
import pickle
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from rondel import ContentError, RondelError, Rules
from rondel.analysis.workspace import Workspace
from rondel.loader import Scenario, new_workspace, open_rules
from rondel.maps.outside import OutsideMap
from rondel.packs.files import PackFiles, StorageFault
from rondel.packs.pack import Pack
from rondel.rules.metrics import ACTIONS, WIN_RATE, Metrics
from rondel.rules.scenarios import RANDOM, ScenarioStep
from rondel.runtime.ruleset import NO_MAP, Ruleset
from rondel.source.report import Report
from rondel.source.spelling import suggestion
from rondel.storage.profiles import fitted

MOST_ACTIONS = 20_000
_USUAL_BOT = "sensible"
_lent: WeakValueDictionary[bytes, Workspace] = WeakValueDictionary()


class Exploration(NamedTuple):
    """Which of the bot's choices a ranking watches, and how many of them it leaves to chance."""

    tags: tuple[str, ...]  # with none, every choice
    shares: tuple[tuple[str, float], ...] = ()  # by group: a tag, or with no tags the bot's action at a `choose` step
    otherwise: float = 0  # the share for any other group


@dataclass(frozen=True)
class Job:
    bundle: bytes  # the packs as they were at the start, so an edit during a long run changes nothing
    mode: str | None = None
    settings: tuple[str, ...] = ()
    map: str | None = None
    scenario: str | None = None
    bot: str | None = None
    most_actions: int = MOST_ACTIONS
    profile: str = "null"  # its stored values as JSON, which can be hashed; null for everything unlocked
    blind: tuple[str, ...] = ()
    opening: tuple[str, ...] = ()
    exploration: Exploration | None = None

    def changed(self, settings: Sequence[str]) -> Job:
        return replace(self, settings=(*self.settings, *settings))


def bundle(packs: Sequence[Pack], outside_map: OutsideMap | None = None) -> bytes:
    return pickle.dumps(([_in_memory(pack) for pack in packs], outside_map))


def bundle_of(rules: Rules) -> bytes:
    """Lends the rules' workspace to its jobs, or this process would read and hold everything a second time."""
    packed = bundle(rules.packs, rules.outside_map)
    _lent[packed] = rules.project.workspace
    return packed


def _in_memory(pack: Pack) -> Pack:
    try:
        readers = {name: partial(bytes, pack.files.read(name)) for name in pack.files.readers}
    except StorageFault as fault:
        raise RondelError(f"{pack.files.location}: {' '.join(fault.args)}") from None
    return replace(pack, files=PackFiles(pack.files.location, dict(readers)))


@dataclass(frozen=True)
class Setup:
    """A job, loaded and checked."""

    job: Job
    rules: Rules
    ruleset: Ruleset
    metrics: Metrics
    scenario: Scenario | None
    map: str
    bot: str

    @cached_property
    def profile(self) -> dict[str, Any] | None:
        stored = json.loads(self.job.profile)
        return None if stored is None else fitted(stored, self.ruleset)

    @property
    def clock(self) -> str:
        return self.metrics.clock.id if self.metrics.clock else ACTIONS

    def name_of(self, figure: str) -> str:
        return {WIN_RATE: "Win rate", ACTIONS: "Actions"}.get(figure) or self.metrics.by_id[figure].name

    def check_figure(self, figure: str) -> None:
        if figure not in self.metrics.figures:
            raise RondelError(f"There is no metric '{figure}'. {suggestion(figure, self.metrics.figures)}")

    def __str__(self) -> str:
        where = [f"scenario {self.job.scenario}"] if self.scenario else [f"map {self.map}"] * (self.map != NO_MAP)
        mode = [f"mode {self.ruleset.tree.mode}"] if self.ruleset.tree.mode else []
        blind = [f"blind to {tag}" for tag in self.job.blind]
        packs = " + ".join(pack.id for pack in self.rules.packs)
        return ", ".join([packs, *mode, *self.job.settings, *where, *self.job.opening, f"bot {self.bot}", *blind])


@lru_cache(maxsize=2)
def _unpacked(bundle: bytes) -> tuple[list[Pack], OutsideMap | None, Workspace]:
    """The jobs of a sweep differ only in their settings, so they share a workspace."""
    packs, outside_map = pickle.loads(bundle)
    return packs, outside_map, _lent.get(bundle) or new_workspace()


@lru_cache(maxsize=4)
def _opened(bundle: bytes, mode: str | None, settings: tuple[str, ...]) -> Rules:
    """The jobs of a balance check mostly differ in who plays where, so they share the compiled rules."""
    packs, outside_map, workspace = _unpacked(bundle)
    workspace.next_revision()
    return replace(open_rules(packs, None, mode, settings, workspace), outside_map=outside_map)


@lru_cache(maxsize=4)
def prepare(job: Job) -> Setup:
    """Raises RondelError if the job cannot be played."""
    rules, report = _opened(job.bundle, job.mode, job.settings), Report()
    scenario = rules.checked().scenario(rules.scenario_entry(job.scenario)) if job.scenario else None
    map_id = scenario.map.id if scenario else rules.with_map(job.map)[1]
    ruleset = scenario.ruleset if scenario else rules.ruleset()
    metrics = ruleset.metrics(report)
    if report.failed:
        raise ContentError(report.diagnostics)
    handover = scenario and first_play(scenario)
    bot = job.bot or (handover.text if handover else _USUAL_BOT if _USUAL_BOT in ruleset.bots else RANDOM)
    if bot not in (bots := [RANDOM, *ruleset.bots]):
        raise RondelError(f"There is no bot '{bot}'. {suggestion(bot, bots)}")
    tags = sorted({tag for action in ruleset.actions.values() if action.during for tag in action.tags})
    for tag in (*job.blind, *(job.exploration.tags if job.exploration else ())):
        if tag not in tags:
            raise RondelError(f"No action that can be chosen has the id or tag '{tag}'. {suggestion(tag, tags)}")
    return Setup(job, rules, ruleset, metrics, scenario, map_id, bot)


def first_play(scenario: Scenario) -> ScenarioStep | None:
    return next((step for step in scenario.plan.steps if step.verb == "play"), None)
