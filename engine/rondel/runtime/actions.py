"""What an actor may do, why not, and doing it.

An action's scripts take a *call*: the actor, the thing that provides the action, and the chosen parameters.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rondel.rules.model import Action, Gate, Intent
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Thing

Call = tuple[Any, ...]
GIVEN = 2


class Refusal(NamedTuple):
    reason: str
    hidden: bool  # the action is not on offer at all, as opposed to offered and disabled


def on_offer(runtime: Runtime) -> tuple[Action, ...]:
    """Every action of the present choice, allowed or not."""
    return runtime.ruleset.actions_by_choice[runtime.choice.name] if runtime.choice else ()


def providers(actor: Thing, action: Action) -> Sequence[Thing]:
    if action.source == "anyone":
        return (actor,)
    if action.source == "nearby":
        return [
            thing
            for thing in (actor.cell.things if actor.cell else ())
            if action in thing.kind.actions and thing is not actor
        ]
    if action in actor.kind.actions:
        return (actor,)
    return [held for box in actor.containers if box.active for held in box.things if action in held.kind.actions][:1]


def candidates(runtime: Runtime, action: Action, call: Call) -> Sequence[Any]:
    """What the next parameter may be."""
    found: Sequence[Any] = runtime.walk(action.candidates[len(call) - GIVEN](runtime, *call))
    return found


def completions(runtime: Runtime, action: Action, call: Call, gates: Sequence[Gate]) -> Iterator[Call]:
    """Yields every complete call that extends the partial `call` and passes the remaining gates."""
    known = len(call) - GIVEN
    for needs, holds, _ in gates:
        if needs == known and not holds(runtime, *call):
            return
    if known == len(action.parameters):
        yield call
        return
    # The next gates are tried here, since most candidates fail one and a generator for each would cost more.
    next_gates = [gate.holds for gate in gates if gate.needs == known + 1]
    later_gates = [gate for gate in gates if gate.needs > known + 1]
    is_last = known + 1 == len(action.parameters)
    begun = (runtime, *call)
    for candidate in candidates(runtime, action, call):
        given = begun + (candidate,)  # noqa: RUF005, unpacking goes through a list and takes twice as long
        for holds in next_gates:
            if not holds(*given):
                break
        else:
            if is_last:
                yield given[1:]
            else:
                yield from completions(runtime, action, given[1:], later_gates)


def legal_calls(runtime: Runtime, actor: Thing, action: Action, gates: Sequence[Gate] | None = None) -> Iterable[Call]:
    """Returns the actor's allowed calls of an action. `gates` replace the action's own, so should include them."""
    gates = action.gates if gates is None else gates
    if not action.is_plain:
        offered = providers(actor, action)
        return (call for provider in offered for call in completions(runtime, action, (actor, provider), gates))
    for _, holds, _ in gates:
        if not holds(runtime, actor, actor):
            return ()
    return ((actor, actor),)


def refusal(runtime: Runtime, action: Action, call: Call) -> Refusal | None:
    """Returns why a complete or partial call is not allowed, or None if it is."""
    known = len(call) - GIVEN
    for depth in range(known + 1):
        begun = call[: GIVEN + depth]
        if depth and begun[-1] not in candidates(runtime, action, begun[:-1]):
            return Refusal(f"{begun[-1]} is not a choice for {action.name}.", hidden=True)
        for needs, holds, reason in action.gates:
            if needs == depth and not holds(runtime, *begun):
                return Refusal(
                    reason(runtime, *begun) if reason else f"{action.name} is not on offer now.", reason is None
                )
    return None


def call_for(runtime: Runtime, actor: Thing, intent: Intent) -> Call | None:
    """The call by which the actor would carry out an intent now, if it is allowed."""
    action, offered = intent.action, providers(actor, intent.action)
    if action.source == "nearby" and actor.cell:
        runtime.spend_on_bulk(len(actor.cell.things))
    elif action.source == "owner":
        runtime.spend_on_bulk(sum(len(box.things) for box in actor.containers))
    if not (actor.alive and offered) or (action.source == "nearby" and intent.arguments[0] not in offered):
        return None
    call = (actor, *intent.arguments) if action.source == "nearby" else (actor, offered[0], *intent.arguments)
    return None if refusal(runtime, action, call) else call


def carry_out(runtime: Runtime, action: Action, call: Call) -> None:
    runtime.descend()
    if action.run:
        action.run(runtime, *call)
    runtime.depth -= 1
    runtime.emit(runtime.ruleset.hooks.acted, (call[0], action))
