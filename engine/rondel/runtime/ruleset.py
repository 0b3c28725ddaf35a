"""The rules of one game in one mode, ready to run."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from rondel.analysis.analysis import Analysis
from rondel.analysis.lints.lab import usable_metrics
from rondel.analysis.reach import ACTING
from rondel.language.checker.checker import OF_THINGS
from rondel.language.signatures import Ref, Signature
from rondel.language.types import NAMED, Type
from rondel.maps.outside import OutsideMap
from rondel.packs.tree import Tree
from rondel.rules.game import Roles
from rondel.rules.metrics import Metrics
from rondel.rules.model import Action, Bot, Effect, Function, GameMap, Goal, Hook, Kind, Procedure, Stat, Status
from rondel.rules.predefined import EVENTS, VALUES
from rondel.rules.presentation.cues import ALWAYS, Cue
from rondel.rules.presentation.screens import PLAIN_SCREEN, SCREEN_WITH_NO_BOARD, Interface
from rondel.rules.presentation.sprites import Sprite
from rondel.rules.stats import ONLY_IN_PLAY
from rondel.runtime.codegen.actions import write_carry_out, write_refusal
from rondel.runtime.codegen.goals import write_goal
from rondel.runtime.codegen.inputs import InputFinder
from rondel.runtime.dependencies import Dependencies, Reentries
from rondel.runtime.linker import Linker
from rondel.source.report import Report

# How the engine behaves. An old game is replayed in the edition that it was played in.
#   1: release 0.1.0.
#   2: a stat falls with its maximum; `min` and `max` bound derived stats; work on big collections costs more steps.
#      Modifiers reach the stats of actions.
FIRST_EDITION = 1
EDITION = 2
NO_MAP = "no-map"  # not an id. It is one cell that is never drawn, for a game with no board


@dataclass(frozen=True, slots=True)
class EngineHooks:
    """The events and values that `rules/predefined.py` declares."""

    created: Hook
    entered: Hook
    left: Hook
    stowed: Hook
    unstowed: Hook
    overflow: Hook
    death: Hook
    acted: Hook
    status_applied: Hook
    status_ended: Hook
    game_ended: Hook
    stepping: Hook
    stepped: Hook
    step_cost: Hook
    step_landing: Hook


class Maxima(NamedTuple):
    """The stats that fall with their maximum, and what can make one fall."""

    capped: tuple[Stat, ...] = ()
    modifiers: frozenset[str] = frozenset()  # the ids of the kinds and statuses that modify a maximum or its inputs
    volatile: frozenset[str] = frozenset()  # of those, the ones by which something else, such as a move, can lower it


@dataclass(frozen=True, eq=False)
class Ruleset:
    linker: Linker
    edition: int
    hooks: EngineHooks
    stats: dict[str, Stat]
    kinds: dict[str, Kind]
    statuses: dict[str, Status]
    actions: dict[str, Action]
    actions_by_choice: dict[str, tuple[Action, ...]]
    procedures: dict[str, Procedure]
    maps: dict[str, GameMap]
    bots: dict[str, Bot]
    player: Kind
    world: Kind
    start: Procedure | None
    main: Procedure
    default_map: GameMap
    sprites: dict[str, Sprite]
    sounds: dict[str, bytes]
    interface: Interface
    maxima: Maxima
    outside_map: OutsideMap | None = None  # also included in `maps`

    @property
    def analysis(self) -> Analysis:
        return self.linker.analysis

    @property
    def tree(self) -> Tree:
        return self.analysis.tree

    @cached_property
    def dependencies(self) -> Dependencies:
        return Dependencies(self.linker.resolve, self.kinds.values(), self.statuses.values())

    @cached_property
    def reentries(self) -> Reentries:
        return Reentries(self.dependencies)

    @cached_property
    def kinds_by_tag(self) -> dict[str, list[Kind]]:
        return by_tag(self.kinds.values())

    @cached_property
    def script_ids(self) -> frozenset[str]:
        """Every id that can be a value in a script, and so an argument of an action."""
        types = (*NAMED, *(stat.type for stat in self.stats.values()))
        return frozenset(id_ for namespace in {each.namespace for each in types} for id_ in self.ids(namespace))

    @cached_property
    def live_slots(self) -> tuple[int, ...]:
        """Where the stored stats are that can name a part of one game, such as a thing."""
        stored = (stat for stat in self.stats.values() if stat.stored)
        return tuple(stat.index for stat in stored if _innermost(stat.type) in ONLY_IN_PLAY)

    @cached_property
    def profile(self) -> dict[str, Stat]:
        return {name: stat for name, stat in self.stats.items() if stat.in_profile}

    def judge_of(self, goal: Goal | None) -> Function:
        """The function that says whether a goal is met."""
        return self.linker.compiler.shared("goal_met", write_goal, goal)

    def metrics(self, report: Report) -> Metrics:
        """Call it before any script runs. Only then do actions note who is acting for a metric's sake."""
        metrics = usable_metrics(self.analysis, report)
        is_asked = any("acting" in self.analysis.result(entry).asked for entry in self.tree.of("metric"))
        if is_asked or metrics.of("gains", "losses"):
            for action in self.actions.values():
                action.is_tracked = True
        return self.linker.link(metrics)

    def named(self, namespace: str, id_: str) -> Any:
        return self.linker.resolve(Ref(namespace, id_))

    def ids(self, namespace: str) -> list[str]:
        return [symbol.id for symbol in self.analysis.symbols_in(namespace)]


def link_ruleset(linker: Linker, edition: int = EDITION, kind_ids: Collection[str] | None = None) -> Ruleset:
    """Links an analysis that has a game and no errors. If `kind_ids` is given, only those kinds are included."""
    analysis = linker.analysis

    def every(namespace: str) -> dict[str, Any]:
        ids = (symbol.id for symbol in analysis.symbols_in(namespace))
        wanted = (id_ for id_ in ids if namespace != "kind" or kind_ids is None or id_ in kind_ids)
        return linker.link({id_: Ref(namespace, id_) for id_ in wanted})

    def read(namespace: str) -> tuple[Any, ...]:
        return linker.link(tuple(value for _, value in analysis.values(namespace)))

    roles: Roles = read("game")[0]
    kinds, statuses, actions, cues = every("kind"), every("status"), every("action"), read("cue")
    owners: list[Kind | Status] = [*kinds.values(), *statuses.values()]
    _note_listeners(owners, cues, linker)
    if edition > FIRST_EDITION:
        _note_action_stats(actions.values(), linker)
        _note_bounds(linker.stats.values())
    hooks = EngineHooks(**_engine_hooks("event", EVENTS, linker), **_engine_hooks("value", VALUES, linker))
    for id_, action in actions.items():
        action.refusal = linker.compiler.function(f"refusal_of_{id_}", write_refusal, action)
        action.carry_out = linker.compiler.function(f"carry_out_{id_}", write_carry_out, action, hooks.acted)
    default_map = roles.map or GameMap(NO_MAP, "", hidden=True, width=1, height=1)
    world = roles.world or Kind("world", "World", frozenset(), slots=list(linker.defaults))
    interface = replace(
        next(iter(read("window")), Interface()),
        screens=read("screen") or (PLAIN_SCREEN if roles.map else SCREEN_WITH_NO_BOARD,),
        keys=read("key"),
        tooltips=read("tooltip"),
        marks=read("mark"),
        help=read("help"),
        codex=read("codex tab"),
        music=read("tune"),
        fonts=read("font"),
        pauses={entry.id: entry.name for entry, cue in analysis.values("cue") if cue.rule.pause not in ("", ALWAYS)},
        chapters=read("chapter"),
    )
    return Ruleset(
        linker=linker,
        edition=edition,
        hooks=hooks,
        stats=linker.stats,
        kinds=kinds | {world.id: world},
        statuses=statuses,
        actions=actions,
        actions_by_choice={
            each: tuple(action for action in actions.values() if each in action.during) for each in every("choice")
        },
        procedures=every("procedure"),
        maps=every("map") | {default_map.id: default_map},
        bots=every("bot"),
        player=roles.player,
        world=world,
        start=roles.start,
        main=roles.main,
        default_map=default_map,
        sprites={entry.id: sprite for entry, sprite in analysis.values("sprite")},
        sounds={cue.rule.sound: cue.sound_file for cue in cues if cue.sound_file is not None},
        interface=interface,
        maxima=_note_maxima(owners, linker) if edition > FIRST_EDITION else Maxima(),
    )


def by_tag(kinds: Iterable[Kind]) -> dict[str, list[Kind]]:
    found: dict[str, list[Kind]] = {}
    for kind in kinds:
        for tag in kind.tags:
            found.setdefault(tag, []).append(kind)
    return found


def _innermost(type_: Type) -> Type:
    return _innermost(type_.item) if type_.item else type_


def _engine_hooks(namespace: str, signatures: Iterable[Signature], linker: Linker) -> dict[str, Hook]:
    """Where a pack has taken the name for an event of its own, nobody hears the engine's."""
    symbols = ((each, linker.analysis.find(Ref(namespace, each.name))) for each in signatures)
    return {
        each.name: linker.with_code(Hook(each))
        if symbol and symbol.entry
        else linker.resolve(Ref(namespace, each.name))
        for each, symbol in symbols
    }


def _note_bounds(stats: Iterable[Stat]) -> None:
    for stat in stats:
        if stat.hook:
            stat.hook.is_bounded = (stat.lowest, stat.highest) != (None, None)


def _note_maxima(owners: list[Kind | Status], linker: Linker) -> Maxima:
    """Follows the modifiers of each maximum to the stats that they read, and on through the modifiers of those."""
    capped = tuple(stat for stat in linker.stats.values() if stat.maximum)
    finder, hooks, volatile = InputFinder(linker.resolve), set[Hook](), set[Effect]()
    pending = [stat.maximum for stat in capped if stat.maximum]
    while pending:
        stat = pending.pop()
        if stat.hook is None:
            stat.moves_maxima = True
        elif stat.hook not in hooks:
            hooks.add(stat.hook)
            for effect in stat.hook.effects:
                inputs = finder.of(effect.run, effect.condition)
                pending += inputs or ()
                if inputs is None or effect.scope in ("here", "within"):
                    volatile.add(effect)
    modifiers = [owner for owner in owners if any(effect.hook in hooks for effect in owner.effects)]
    restless = (owner.id for owner in modifiers if not volatile.isdisjoint(owner.effects))
    return Maxima(capped, frozenset(owner.id for owner in modifiers), frozenset(restless))


def _note_action_stats(actions: Collection[Action], linker: Linker) -> None:
    """A modifier of a stat that the rules never read of a thing can only be meant for the thing's actions."""
    analysis = linker.analysis
    modified = {stat for action in actions for stat in action.given if stat.hook and stat.hook.scopes}
    rules = (result for entry in analysis.tree.of("kind", *ACTING) for result in analysis.results_of(entry))
    of_things = set[str]().union(*(result.ids(OF_THINGS) for result in rules)) if modified else ()
    for stat in modified:
        stat.is_of_actors = stat.name not in of_things
    is_asked = any(stat.is_of_actors for stat in modified) or any("acting" in each.asked for each in analysis.played)
    for action in actions:
        action.is_tracked = is_asked


def _note_listeners(owners: list[Kind | Status], cues: tuple[Cue, ...], linker: Linker) -> None:
    """Records on each hook what can listen to it, so that play skips needless lookups. Call before any script runs."""
    effects = [effect for owner in owners for effect in owner.effects]
    for effect in effects:
        effect.hook.scopes.add(effect.scope)
        effect.hook.effects.append(effect)
        effect.hook.is_heeded = True
    for status in owners:
        if isinstance(status, Status) and status.clock:
            status.clock.clocked.append(status)
            status.clock.is_heeded = True
    for cue in cues:
        cue.event.cues.append(cue.rule)
        cue.event.is_heeded = True
    finder = InputFinder(linker.resolve)
    for effect in effects:
        effect.has_fixed_radius = effect.radius is not None and finder.of(effect.radius) == frozenset()
