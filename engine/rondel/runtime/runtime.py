"""A game's state, and the few methods through which compiled scripts reach it."""

from __future__ import annotations

import math
from collections import OrderedDict
from collections.abc import Callable, Sequence, Set
from typing import Any, Protocol, TypeVar

from rondel import limits
from rondel.dice import Dice
from rondel.errors import ScriptError, ScriptFault
from rondel.language.operations import bounded
from rondel.rules.model import Action, CueRule, Effect, Function, GameMap, Hook, Kind, Loot, Procedure, Stat, Status
from rondel.runtime import references
from rondel.runtime.bounds import within_bounds
from rondel.runtime.changes import STATUSES
from rondel.runtime.codegen.hooks import write_trail
from rondel.runtime.failures import SCRIPT_FAILURES, script_error
from rondel.runtime.listeners import Listeners, detach
from rondel.runtime.log import Cue, Entry
from rondel.runtime.naming import Namer
from rondel.runtime.ruleset import FIRST_EDITION, Ruleset
from rondel.runtime.state import ActiveStatus, Blame, Choice, Container, Frame, Grid, Listener, Thing
from rondel.runtime.tag_index import TagIndex
from rondel.source.spans import outside_packs
from rondel.source.text import one_line

S = TypeVar("S", bound=Sequence[Any])
Memo = dict[tuple[Any, ...], tuple[Any, int, Any, int]]  # see `codegen/memo.py`
PLAYING, WON, LOST = "playing", "won", "lost"
ITEMS_PER_STEP = 16


class Watcher(Protocol):
    """An observer that is notified of what happens in a game, and must not change it."""

    def event_begins(self, hook: Hook, arguments: tuple[Any, ...]) -> None: ...

    def event_replaced(self, hook: Hook) -> None: ...

    def storing(self, thing: Thing, stat: Stat, value: float) -> None: ...

    def transformed(self, thing: Thing) -> None: ...

    def applied(self, status: Status) -> None: ...

    def drew(self, table: Loot, prizes: list[Kind]) -> None: ...


class Runtime:
    __slots__ = (  # without them, Python reads the attributes of so large an object more slowly
        "acting",
        "changes",
        "choice",
        "clocks",
        "depth",
        "dice",
        "dying",
        "ending",
        "failed_cues",
        "far",
        "first_profile",
        "fuel",
        "goal_met",
        "grids",
        "has_ended",
        "has_status_values",
        "heard",
        "hooks",
        "is_stirred",
        "last_id",
        "listeners",
        "listening",
        "log",
        "map",
        "maxima",
        "maxima_moved",
        "memo",
        "namer",
        "observer",
        "only_grid",
        "outcome",
        "outermost_event",
        "player",
        "queue",
        "ruleset",
        "running",
        "seed",
        "stack",
        "tag_index",
        "things",
        "times_asked_who_acts",
        "tracer",
        "verdict",
        "watched",
        "world",
    )  # fmt: skip
    player: Thing
    world: Thing

    def __init__(self, ruleset: Ruleset, game_map: GameMap, seed: int) -> None:
        self.ruleset, self.hooks = ruleset, ruleset.hooks
        self.map = game_map
        self.seed = seed
        self.dice = Dice(seed)
        self.grids = {board: Grid(board, seed) for board in (game_map, *game_map.boards)}
        self.only_grid = None if game_map.boards else self.grids[game_map]
        self.things: dict[int, Thing] = {}
        self.last_id = 0
        self.stack: list[Frame] = []
        self.choice: Choice | None = None
        self.outcome = PLAYING
        self.verdict = ""  # the outcome, while what `game_ended` has queued is played
        # What follows is worked out from the above, or is empty between actions, so it is not saved.
        self.has_ended = False  # whether `game_ended` has come
        self.first_profile: dict[str, Any] = {}  # as a new game began, in stored form
        self.queue: list[Frame] = []
        self.acting: list[tuple[Thing, Action]] = []
        self.has_status_values = False
        self.ending: tuple[Thing, ActiveStatus] | None = None  # the status whose end is being told
        self.changes: set[object] = set()  # since a bot last looked: see `changes.py`
        self.listeners = Listeners()
        self.heard, self.far = self.listeners.heard, self.listeners.far
        self.clocks: set[Hook] = set()  # the events that have had a status to count down
        self.tag_index = TagIndex()
        self.dying: OrderedDict[Thing, Blame] = OrderedDict()  # a plain dict is slow to empty from the front
        self.maxima = ruleset.maxima
        self.maxima_moved = bool(self.maxima.capped)  # whether a stat may be above its maximum: see `maxima.settle`
        self.running: list[Listener] = []
        self.depth = 0
        self.fuel = limits.STEPS_PER_ACTION
        self.is_stirred = False  # whether a death, the queue or the outcome may need seeing to after this step
        self.goal_met = ruleset.judge_of(game_map.goal)
        self.outermost_event: Hook | None = None  # of those whose own script is running
        self.listening = False
        self.log: list[Entry] = []
        self.failed_cues: dict[CueRule, bool] = {}  # whether each ran out of steps, and so is not tried again
        self.namer = Namer()
        self.observer: Watcher | None = None
        self.watched: Set[Hook | Stat] = frozenset()  # the events and stats that the observer is told of
        self.tracer: Callable[[Hook, Any, Sequence[Listener]], Sequence[Listener]] | None = None
        self.memo: Memo | None = None  # given only while nothing can change, as when a bot thinks or a frame is drawn
        self.times_asked_who_acts = 0

    @property
    def grid(self) -> Grid:
        """The board that the player is on."""
        cell = self.player.cell or self.player.position
        return cell.grid if cell else self.grids[self.map]

    def refuel(self) -> None:
        self.fuel = self.namer.spare_fuel = limits.STEPS_PER_ACTION

    def unwind(self) -> None:
        """Forgets what was under way when a script failed."""
        self.depth, self.running, self.namer.mentions = 0, [], None

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise self._overrun(f"One action took more than {limits.STEPS_PER_ACTION:,} steps.")

    def spend_on_bulk(self, size: int) -> None:
        """Pays for copying or searching a collection, which is much quicker than a script's steps."""
        if size > ITEMS_PER_STEP and self.ruleset.edition > FIRST_EDITION:
            self.spend(size // ITEMS_PER_STEP)

    def walk(self, items: S, steps_each: int = 1) -> S:
        self.fuel -= len(items) * steps_each
        if self.fuel < 0:
            self.spend(0)
        return items

    def descend(self) -> None:
        """Pays for going one event or value deeper. The caller lowers `depth` again."""
        self.depth += 1
        self.fuel -= 1
        if self.fuel < 0 or self.depth > limits.EVENT_DEPTH:
            self.overrun()

    def overrun(self) -> None:
        self.spend(0)
        raise self._overrun(f"Events and values set each other off more than {limits.EVENT_DEPTH} deep.")

    def script_error(self, error: Exception) -> ScriptError:
        steps = (self.stack[-1].procedure if self.stack else self.ruleset.main).steps
        return script_error(error, steps[0].place if steps else outside_packs("game.main"))

    def _overrun(self, message: str) -> ScriptFault:
        paths = dict.fromkeys(effect.path for _, _, effect, _ in self.running)
        return ScriptFault(f"{message} The effects in the loop: {', '.join(paths)}." if paths else message)

    def cue(self, hook: Hook, arguments: tuple[Any, ...]) -> None:
        """Logs an event's cues. They are cosmetic, so one that fails is reported once and the action goes on."""
        for cue in hook.cues:
            if self.failed_cues.get(cue):
                continue
            fuel, depth, running = self.fuel, self.depth, len(self.running)
            self.namer.begin_text()
            try:
                self._log_cue(cue, arguments)
            except SCRIPT_FAILURES as error:
                fault = self.script_error(error).diagnostics[0]
                self.log += [f"{fault.place}: {fault.message}"] * (cue not in self.failed_cues)
                self.failed_cues[cue] = self.fuel < 0
                del self.running[running:]
                self.depth = depth
            self.namer.end_text()
            self.fuel = fuel if self.failed_cues.get(cue) else self.fuel

    def _log_cue(self, cue: CueRule, arguments: tuple[Any, ...]) -> None:
        when, at = cue[:2]
        if when is None or when(self, *arguments):
            thing = at(self, *arguments) if at else None
            cell = thing.position if thing else None
            position = (cell.x, cell.y) if cell and cell.grid is self.grid else None
            text, banner = (each(self, *arguments) if each else "" for each in (cue.text, cue.banner))
            kind, is_standing = (thing.kind.id, thing.cell is not None) if thing else ("", False)
            self.log.append(Cue(thing and thing.id, position, kind, is_standing, text, banner, *cue[4:]))

    def read(self, thing: Thing, stat: Stat) -> Any:
        return stat.hook.run(self, thing) if stat.hook and stat.hook.scopes else thing.slots[stat.index]

    def of_action(self, action: Action, stat: Stat) -> Any:
        return stat.of_action(self, action) if stat.is_of_actors else action.slots[stat.index]

    def trail(self, thing: Thing, stat: Stat) -> list[tuple[Effect, Thing, Any]]:
        """Each modifier that applies to a derived stat, its owner, and the value after it."""
        listed = self.ruleset.linker.compiler.shared(f"trail_of_{stat.name}", write_trail, stat.hook)
        trail: list[tuple[Effect, Thing, Any]] = listed(self, thing)
        return [*trail[:-1], (*trail[-1][:2], self.read(thing, stat))] if trail else []  # within the stat's bounds

    def refresh(self, thing: Thing, *, muted: bool = False) -> None:
        """Call this when a thing is made or destroyed, or gains or loses a status."""
        if thing.containers or not self.maxima.modifiers.isdisjoint(thing.tags):
            self.note_modifiers(thing)
        detach(thing)
        self.listeners.refresh(thing, self.changes, muted=muted)

    def changed_hands(self, thing: Thing, container: Container) -> None:
        """Call this when a thing has entered or left a container. An inactive one silences only far effects."""
        if container.active or thing.containers or thing.kind.reaches_far:
            self.refresh(thing)

    def note_modifiers(self, thing: Thing) -> None:
        """Sets `maxima_moved` if the thing, or anything that it holds, may modify a maximum."""
        if not self.maxima.modifiers.isdisjoint(thing.tags):
            self.maxima_moved = True
        for container in thing.containers:
            if container.things:
                self.spend_on_bulk(len(container.things))
                for held in container.things:
                    self.note_modifiers(held)

    def push(self, frame: Frame) -> None:
        if len(self.stack) >= limits.PROCEDURE_DEPTH:
            raise ScriptFault(f"Procedures call each other more than {limits.PROCEDURE_DEPTH} deep.")
        if frame.arguments:
            frame.arguments = tuple(map(references.without_departed, frame.arguments))
        self.stack.append(frame)

    def begin_queued(self, frames: Sequence[Frame], interrupted: Choice | None) -> None:
        first = frames[0]
        first.then, first.resumes = tuple(frames[1:]), interrupted
        self.push(first)

    def end_procedure(self) -> None:
        frame = self.stack.pop()
        if frame.then:
            self.begin_queued(frame.then, frame.resumes)
        elif frame.resumes and frame.resumes.actor.alive:
            self.choice = frame.resumes

    def end(self, outcome: str) -> None:
        if self.outcome == PLAYING:
            self.outcome, self.is_stirred = outcome, True

    def enqueue(self, procedure: Procedure, arguments: tuple[Any, ...]) -> None:
        if len(self.queue) >= limits.QUEUED:
            raise ScriptFault(f"More than {limits.QUEUED:,} procedures are queued at once.")
        self.queue.append(Frame(procedure, arguments))
        self.is_stirred = True

    def apply_status(
        self, status: Status, bearers: Sequence[Thing], duration: float | None, values: dict[Stat, Any] | None = None
    ) -> None:
        own = {stat: within_bounds(references.checked(stat, each), stat) for stat, each in (values or {}).items()}
        self.has_status_values |= bool(own)
        for bearer in self.walk(bearers):
            if bearer.alive and (duration is None or bounded(duration) > 0):
                self._apply(status, bearer, duration, dict(own))
                if self.ruleset.edition > FIRST_EDITION:
                    self.hooks.status_applied.run(self, bearer, status)
        if self.observer and bearers:
            self.observer.applied(status)

    def remove_status(self, status: Status, bearers: Sequence[Thing]) -> None:
        for bearer in self.walk(bearers):
            if status.id in bearer.tags:
                self.spend_on_bulk(len(bearer.statuses))
                gone = [each for each in bearer.statuses if each.status is status]
                self.set_statuses(bearer, tuple(each for each in bearer.statuses if each.status is not status))
                for active in gone:
                    self._tell_of_end(bearer, active, None)

    def _apply(self, status: Status, bearer: Thing, duration: float | None, values: dict[Stat, Any]) -> None:
        self.spend(len(bearer.statuses))
        self.changes.update((status, STATUSES))
        old = next((active for active in bearer.statuses if active.status is status), None)
        if old is None or status.stacking == "separate":
            self.set_statuses(bearer, (*bearer.statuses, ActiveStatus(status, duration, values)))
            return
        if values and status.stacking != "keep":
            old.values |= values
            self.refresh(bearer)
        had, given = (math.inf if left is None else left for left in (old.left, duration))
        left = {"longest": max(had, given), "add": had + given, "replace": given, "keep": had}[status.stacking]
        if left != had or status.stacking == "replace":
            new = ActiveStatus(status, None if left == math.inf else left, old.values)
            bearer.statuses = tuple(new if active is old else active for active in bearer.statuses)

    def _tell_of_end(self, bearer: Thing, active: ActiveStatus, at_end: Function | None) -> None:
        outer, self.ending = self.ending, (bearer, active)
        if at_end:
            at_end(self, bearer)
        if self.ruleset.edition > FIRST_EDITION:
            self.hooks.status_ended.run(self, bearer, active.status)
        self.ending = outer

    def as_applied(self, bearer: Thing, status: Status, stat: Stat) -> Any:
        """Of the application whose effect is running, or else the one that is ending, or else the bearer's first."""
        own = self.running[-1][2] if self.running and self.running[-1][3] is bearer else None
        if own and own.status is status and status.stacking == "separate":
            values = own.applied or {}
        else:
            ending = self.ending[1:] if self.ending and self.ending[0] is bearer else ()
            values = next((each.values for each in (*ending, *bearer.statuses) if each.status is status), {})
        return references.without_departed(values[stat]) if stat in values else status.slots[stat.index]

    def set_statuses(self, bearer: Thing, statuses: tuple[ActiveStatus, ...]) -> None:
        tag_index = self.tag_index
        self.note_modifiers(bearer)  # before the change, to catch the statuses that it loses
        if bearer.cell:
            tag_index.leave(bearer)
        for active in bearer.statuses:
            tag_index.bearers[active.status].discard(bearer)
        self.changes.update([active.status for active in {*statuses} ^ {*bearer.statuses}], (STATUSES,))
        bearer.statuses = statuses
        bearer.tags = bearer.kind.tags.union(*(active.status.tags for active in statuses))
        for active in statuses:
            tag_index.bearers.setdefault(active.status, set()).add(bearer)
            if active.status.clock:
                self.clocks.add(active.status.clock)
                self.heard.add(active.status.clock)
        if bearer.cell:
            tag_index.enter(bearer)
        self.refresh(bearer)

    def timers(self, hook: Hook, subject: Any) -> list[tuple[Thing, ActiveStatus]]:
        """Returns the statuses that this event counts down. It runs first, so one applied during it is spared."""
        found = []
        for status in hook.clocked:
            if bearers := self.tag_index.bearers.get(status):
                for bearer in self.tag_index.bearing(status) if status.counts_anyones else bearers & {subject}:
                    found += [(bearer, each) for each in bearer.statuses if each.status is status]
        return found

    def count_down(self, running: list[tuple[Thing, ActiveStatus]]) -> None:
        for bearer, active in self.walk(running):
            if active.left is None or active not in bearer.statuses:
                continue
            active.left -= 1
            self.changes.add(STATUSES)
            if active.left <= 0:
                self.set_statuses(bearer, tuple(each for each in bearer.statuses if each is not active))
                self._tell_of_end(bearer, active, active.status.at_end)

    def say(self, text: str) -> None:
        self.log.append(self.namer.end_text(one_line(text)))

    def begin_saying(self) -> None:
        self.namer.begin_text()

    def name_of(self, thing: Thing) -> str:
        return self.namer.name(self, thing)

    def names_of(self, value: Any) -> Any:
        return self.namer.names(self, value)
