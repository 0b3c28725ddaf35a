from __future__ import annotations

from rondel.errors import ScriptFault
from rondel.language.signatures import Purity
from rondel.rules.model import Action, Intent
from rondel.runtime import actions, goals
from rondel.runtime.builtins.library import Library
from rondel.runtime.runtime import LOST, WON, Runtime
from rondel.runtime.state import Thing

library = Library()


@library.declare("win()", Purity.WRITES)
def win(runtime: Runtime) -> None:
    """Ends the game in victory, unless it is over already."""
    runtime.end(WON)


@library.declare("lose()", Purity.WRITES)
def lose(runtime: Runtime) -> None:
    """Ends the game in defeat, unless it is over already. The player's death does this too."""
    runtime.end(LOST)


@library.declare("has_won() -> flag")
def has_won(runtime: Runtime) -> bool:
    """Whether the game is won."""
    return WON in (runtime.outcome, runtime.verdict)


@library.declare("has_lost() -> flag")
def has_lost(runtime: Runtime) -> bool:
    """Whether the game is lost."""
    return LOST in (runtime.outcome, runtime.verdict)


@library.declare("goal_met() -> flag")
def goal_met(runtime: Runtime) -> bool:
    """Whether the map's goal holds now. False on a map without one."""
    return goals.is_met(runtime, runtime.map.goal)


@library.declare("choosing(choice: choice) -> flag")
def choosing(runtime: Runtime, choice: str) -> bool:
    """Whether the game is waiting at a `choose` step of that name."""
    return runtime.choice is not None and runtime.choice.name == choice


@library.declare("actions_of(actor: thing) -> list of action")
def actions_of(runtime: Runtime, actor: Thing) -> list[Action]:
    """The actions that its kind lists, and those that its active containers lend it, allowed now or not."""
    for container in actor.containers:
        if container.active:
            runtime.fuel -= len(container.things)
    if runtime.fuel < 0:
        runtime.spend(0)
    return list(actions.own_actions(actor))


@library.declare("acting(actor: thing) -> action", aliases="current_action", yields=True)
def acting(runtime: Runtime, actor: Thing | None) -> Action | None:
    """The action that the thing is taking, or that a button, a condition or a bot is weighing for it; else `none`."""
    runtime.times_asked_who_acts += 1
    for each, action in reversed(runtime.acting):
        if each is actor:
            return action
    return None


@library.declare("intent_of(action: action) -> intent", yields=True)
def intent_of(action: Action) -> Intent:
    """The intent to take an action that needs no arguments, for one that a stat holds or `pick` gave."""
    if action.source == "nearby" or not all(parameter.optional for parameter in action.parameters):
        raise ScriptFault(f"{action.name} needs arguments, so write {action.id}(...).")
    return Intent(action, (None,) * len(action.parameters))


@library.declare("can(actor: thing, intent: intent) -> flag")
def can(runtime: Runtime, actor: Thing, intent: Intent | None) -> bool:
    """Whether the actor has that action and meets its requirements."""
    runtime.descend()
    allowed = intent is not None and actions.call_for(runtime, actor, intent) is not None
    runtime.depth -= 1
    return allowed


@library.declare("perform(actor: thing, intent: intent) -> flag", Purity.WRITES)
def perform(runtime: Runtime, actor: Thing, intent: Intent | None) -> bool:
    """Takes the action for the actor if it can, and says whether it did."""
    call = actions.call_for(runtime, actor, intent) if intent else None
    if intent and call:
        intent.action.carry_out(runtime, call)
    return call is not None
