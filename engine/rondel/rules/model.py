"""What the rules are made of. The linker fills these in, since they refer to each other; play changes none.

Every compiled script takes the runtime first. The comments give the arguments that follow.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from rondel.language import types as t
from rondel.language.signatures import Parameter, Signature
from rondel.language.types import Type
from rondel.source.spans import Place

Function = Callable[..., Any]
DIRECTIONS = {
    "up": (0, -1),
    "right": (1, 0),
    "down": (0, 1),
    "left": (-1, 0),
    "up_right": (1, -1),
    "down_right": (1, 1),
    "down_left": (-1, 1),
    "up_left": (-1, -1),
}


def _unlinked(*_: object) -> Any:
    raise NotImplementedError("The linker puts generated code here.")


@dataclass(eq=False, slots=True)
class Hook:
    """An event or a value: something that effects attach to. Its first parameter is its subject."""

    signature: Signature
    default: Function | None = None  # an event's own script, or a value's base
    finish: Function | None = None  # a value's final formula, applied after all stages
    stat: Stat | None = None  # the derived stat that it is, whose base is in the subject's slot
    is_bounded: bool = False  # whether its modifiers stop at that stat's `min` and `max`
    effects: list[Effect] = field(default_factory=list)  # of every kind and status
    scopes: set[str] = field(default_factory=set)  # the scopes in which they listen
    clocked: list[Status] = field(default_factory=list)  # the statuses whose duration this event counts down
    cues: list[CueRule] = field(default_factory=list)
    is_heeded: bool = False  # whether it has any of those
    run: Function = _unlinked  # takes its parameters, and emits the event or gives the value
    up_to: Function = _unlinked  # takes a value's parameters and the last stage
    modified: Function = _unlinked  # takes the parameters of one of the engine's values, and a base

    @property
    def name(self) -> str:
        return self.signature.name


@dataclass(eq=False, slots=True)
class Stat:
    name: str
    label: str
    type: Type
    default: Any = None
    stored: bool = False
    vital: bool = False
    is_chance: bool = False
    shown: bool = False
    lowest: float | None = None
    highest: float | None = None
    maximum: Stat | None = None  # the derived stat that caps this one
    description: str = ""
    in_profile: bool = False
    unlocked: Any = None  # its value in a profile that has everything
    combine: str = "add"  # how a run's number joins the profile's: add, greatest or least
    is_of_actors: bool = False  # on an action, it is modified by the effects that hear about the actor
    index: int = 0  # into the `slots` of a thing, kind, status or action
    hook: Hook | None = None  # through which a derived stat is modified
    moves_maxima: bool = False  # whether a maximum may depend on it
    store: Function = _unlinked  # takes a thing and a value
    capped: Function = _unlinked  # takes a thing, and gives this stat or a maximum that has fallen below it
    of_action: Function = _unlinked  # takes an action, if the stat `is_of_actors`


StatValues = tuple[tuple[Stat, Any], ...]


@dataclass(eq=False, repr=False)
class Named:
    id: str
    name: str

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"


@dataclass(eq=False, repr=False)
class WithStats(Named):
    tags: frozenset[str]
    values: StatValues = ()  # those that the definition gives
    slots: list[Any] = field(default_factory=list)  # a value for every stat, at the stat's index
    given: tuple[Stat, ...] = ()  # the stats that the definition names
    description: Function | None = None
    sprite: str | None = None


@dataclass(eq=False, slots=True)
class Effect:
    path: str
    verb: str  # on, instead or modify
    hook: Hook
    scope: str  # self, holder, here, within or anyone
    rank: tuple[int, ...]  # the stage comes first
    run: Function  # takes self, the hook's arguments, and a modifier's value so far
    condition: Function | None  # takes the same arguments as `run`
    radius: Function | None  # takes self
    unique: str | None
    status: Status | None
    origin: Effect | None = None  # of a copy that belongs to one application of a status
    applied: dict[Stat, Any] | None = None  # the values of that application
    has_fixed_radius: bool = False  # whether the radius is constant for its owner's lifetime


class ContainerRule(NamedTuple):
    stat: Stat
    name: str
    capacity: int
    accepts: frozenset[str]  # empty for anything
    active: bool


class Badge(NamedTuple):
    sprite: str | None
    text: Function | None  # takes self
    tooltip: Function | None  # takes self


class Look(NamedTuple):
    """How a thing is named and drawn while `when` holds. Its scripts take self."""

    when: Function | None
    sprite: str | None
    overlay: str | None
    name: Function | None
    colour: Function | None
    caption: Function | None
    size: Function | None
    badge: Badge | None


@dataclass(eq=False, repr=False)
class Kind(WithStats):
    effects: tuple[Effect, ...] = ()
    containers: tuple[ContainerRule, ...] = ()
    actions: tuple[Action, ...] = ()
    statuses: tuple[Status, ...] = ()
    looks: tuple[Look, ...] = ()
    layer: int = 0
    loot: tuple[tuple[Loot, float], ...] = ()  # the tables that it joins, with its share in each
    reaches_far: bool = False  # whether it has an effect `of anyone` or `within` a radius

    @cached_property
    def has_naming_looks(self) -> bool:
        return any(look.name or look.colour for look in self.looks)


@dataclass(eq=False, repr=False)
class Status(WithStats):
    effects: tuple[Effect, ...] = ()
    clock: Hook | None = None
    counts_anyones: bool = False  # whether its clock also runs on events that are not about the bearer
    stacking: str = "longest"
    at_end: Function | None = None  # takes self
    reaches_far: bool = False  # as a kind's


class Gate(NamedTuple):
    """A condition on an action, tried as soon as the parameters that it needs are known."""

    needs: int
    holds: Function  # takes actor, self, and the first `needs` parameters
    reason: Function | None = None  # as `holds`; without one, the action is hidden and not just disabled


@dataclass(eq=False, repr=False)
class Action(WithStats):
    during: frozenset[str] = frozenset()
    source: str = "anyone"  # or owner, or nearby
    ends_choice: bool = True
    parameters: tuple[Parameter, ...] = ()
    candidates: tuple[Function, ...] = ()  # each takes actor, self, and the earlier parameters
    gates: tuple[Gate, ...] = ()
    run: Function | None = None  # takes actor, self, and the parameters
    label: Function | None = None  # takes the same arguments as `run`
    summary: Function | None = None  # takes the same arguments as `run`
    is_tracked: bool = False  # its scripts note who is acting, since some other script may ask
    is_plain: bool = False  # there is nothing to choose about it: the actor provides it, and it takes no parameters
    refusal: Function = _unlinked  # takes a whole or partial call
    carry_out: Function = _unlinked  # takes a call

    def intent(self, *arguments: Any) -> Intent:
        return Intent(self, arguments)


class Intent(NamedTuple):
    """An action with its arguments. For one that a nearby thing offers, that thing comes first."""

    action: Action
    arguments: tuple[Any, ...]

    @property
    def tags(self) -> frozenset[str]:
        return self.action.tags

    @property
    def things(self) -> list[Any]:
        return self._of(t.THING)

    @property
    def cells(self) -> list[Any]:
        return self._of(t.CELL)

    @property
    def kinds(self) -> list[Any]:
        return self._of(t.KIND)

    @property
    def numbers(self) -> list[Any]:
        return self._of(t.NUMBER)

    def _of(self, wanted: Type) -> list[Any]:
        types = [t.THING] * (self.action.source == "nearby") + [each.type for each in self.action.parameters]
        return [each for each, type_ in zip(self.arguments, types, strict=True) if type_ == wanted and each is not None]

    def __str__(self) -> str:
        return self.action.name


@dataclass(eq=False)
class Step:
    """One step of a procedure. Its scripts take the procedure's parameters, then the item of an `each`."""

    name: str
    place: Place
    each: Function | None = None
    item_type: Type = t.NOTHING
    repeat: Function | None = None
    goes_on: Function | None = None
    when: Function | None = None
    event: Hook | None = None
    event_arguments: Function | None = None
    run: Function | None = None
    call: Procedure | None = None
    call_arguments: Function | None = None
    choice: str | None = None
    chooser: Function | None = None


@dataclass(eq=False)
class Procedure:
    id: str
    parameters: tuple[Parameter, ...]
    steps: tuple[Step, ...] = ()
    resume: Function | None = None  # takes a frame; made when the procedure first runs


@dataclass(eq=False, repr=False)
class Loot(Named):
    picks_one: bool
    entries: dict[Kind, float] = field(default_factory=dict)

    @cached_property
    def total(self) -> float:
        return math.fsum(self.entries.values())

    def odds(self) -> dict[Kind, float]:
        return self._odds

    @cached_property
    def _odds(self) -> dict[Kind, float]:
        total = self.total if self.picks_one else 1
        return {kind: share / total for kind, share in self.entries.items() if share}


class BotOption(NamedTuple):
    action: Action
    gates: tuple[Gate, ...]  # the rule's, which come after the action's own
    score: Function | None  # takes actor, self, and the parameters


@dataclass(eq=False, frozen=True)
class BotRule:
    options: tuple[BotOption, ...]  # one for each action that the rule covers


@dataclass(eq=False, frozen=True)
class BotTrial:
    """When a bot tries options on copies of the game, for how long, and what it counts there."""

    rule: BotRule  # the calls to try
    subjects: tuple[Function | None, ...]  # for each option of the rule; takes a call, and gives things
    against: tuple[Action, ...]  # what an option must beat; with none, what the bot's rules have chosen
    copies: int  # with none, the first call is taken untried
    clock: Function | None  # if None, time is counted in actions
    lasts: float
    gains: Function | None
    losses: Function | None
    place: Place  # its pack knows what it defines, and what the packs that it requires do


@dataclass(eq=False, repr=False)
class Bot(Named):
    rules: tuple[BotRule, ...] = ()
    trials: tuple[BotTrial, ...] = ()


class GoalRule(NamedTuple):
    text: Function  # takes the amount
    progress: Function  # takes the amount
    target: Function | None  # takes the amount; if None, the amount is the target


class Goal(NamedTuple):
    """A leaf with its rule and amount, or `all` or `any` of its parts."""

    id: str
    parts: tuple[Goal, ...] = ()
    rule: GoalRule | None = None
    amount: float = 1

    def measure(self, runtime: object) -> tuple[float, float]:
        """A leaf's progress and its target."""
        assert self.rule
        progress, target = self.rule.progress(runtime, self.amount), self.rule.target
        return progress, target(runtime, self.amount) if target else self.amount


class Placement(NamedTuple):
    kind: Kind
    x: int
    y: int
    stats: StatValues


@dataclass(eq=False, repr=False)
class GameMap(Named):
    description: str = ""
    hidden: bool = False
    width: int = 0
    height: int = 0
    endless: bool = False
    path: tuple[tuple[int, int], ...] = ()
    random_path: int = 0  # the length of a path drawn from the seed, in place of `path`
    placements: tuple[Placement, ...] = ()
    stats: StatValues = ()  # the world's
    goal: Goal | None = None
    boards: tuple[GameMap, ...] = ()  # further boards of the same game
    setup: Function | None = None
    art: dict[str, str] = field(default_factory=dict)


class CueRule(NamedTuple):
    """What the window shows and plays for an event. Its scripts take the event's arguments."""

    when: Function | None
    at: Function | None
    text: Function | None
    banner: Function | None
    motion: str
    colour: str
    sprite: str
    sound: str
    pause: str  # always, or the id of a cue that pauses if the player wants it to
    autosave: bool
    entrance: bool
    hold: float
