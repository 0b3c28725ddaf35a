"""What an actor may do, why not, and doing it.

An action's scripts take a *call*: the actor, the thing that provides the action, and the chosen parameters.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from rondel.rules.model import Action, Gate, Intent
from rondel.runtime.codegen.actions import write_completions
from rondel.runtime.listeners import attach
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import GIVEN as GIVEN
from rondel.runtime.state import Thing

Call = tuple[Any, ...]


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
    return ((actor.attached and actor.attached.providers) or own_actions(actor)).get(action, ())


def own_actions(actor: Thing) -> dict[Action, tuple[Thing]]:
    """The actions that its kind lists or its active containers lend it, each with the first thing to provide it."""
    attached = actor.attached or attach(actor)
    if attached.providers is None:
        attached.providers = {}
        for thing in (actor, *[held for box in actor.containers if box.active for held in box.things]):
            for action in thing.kind.actions:
                attached.providers.setdefault(action, (thing,))
    return attached.providers


def candidates(runtime: Runtime, action: Action, call: Call) -> Sequence[Any]:
    """What the next parameter may be."""
    known = len(call) - GIVEN
    found: Sequence[Any] = runtime.walk(action.candidates[known](runtime, *call))
    return (*found, None) if action.parameters[known].optional else found


def completions(runtime: Runtime, action: Action, call: Call, gates: tuple[Gate, ...]) -> list[Call]:
    """Every complete call that extends the partial `call` and passes the remaining gates."""
    compiler = runtime.ruleset.linker.compiler
    search = compiler.shared(f"calls_of_{action.id}", write_completions, action, gates, len(call) - GIVEN)
    calls: list[Call] = search(runtime, call)
    return calls


def legal_calls(runtime: Runtime, actor: Thing, action: Action, gates: tuple[Gate, ...] | None = None) -> list[Call]:
    """Returns the actor's allowed calls of an action. `gates` replace the action's own, so should include them."""
    gates = action.gates if gates is None else gates
    return [call for each in providers(actor, action) for call in completions(runtime, action, (actor, each), gates)]


def refusal(runtime: Runtime, action: Action, call: Call) -> Refusal | None:
    """Returns why a complete or partial call is not allowed, or None if it is."""
    refused = action.refusal(runtime, call)
    return Refusal(*refused) if refused else None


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
    return None if action.refusal(runtime, call) else call
