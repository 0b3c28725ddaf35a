from __future__ import annotations

from rondel.language.vocabulary import Library, Power
from rondel.rules.model import Action, Intent
from rondel.runtime import actions, goals
from rondel.runtime.runtime import LOST, PLAYING, WON, Runtime
from rondel.runtime.state import Thing

library = Library()


@library.declare("win()", Power.WRITES)
def win(game: Runtime) -> None:
    """Ends the game in victory, unless it is over already."""
    game.outcome = WON if game.outcome == PLAYING else game.outcome


@library.declare("lose()", Power.WRITES)
def lose(game: Runtime) -> None:
    """Ends the game in defeat, unless it is over already. The player's death does this too."""
    game.outcome = LOST if game.outcome == PLAYING else game.outcome


@library.declare("has_won() -> flag")
def has_won(game: Runtime) -> bool:
    """Whether the game is won."""
    return game.outcome == WON


@library.declare("has_lost() -> flag")
def has_lost(game: Runtime) -> bool:
    """Whether the game is lost."""
    return game.outcome == LOST


@library.declare("goal_met() -> flag")
def goal_met(game: Runtime) -> bool:
    """Whether the map's goal holds now. False on a map without one."""
    game.descend()
    met = goals.is_met(game, game.map.goal)
    game.depth -= 1
    return met


@library.declare("choosing(choice: choice) -> flag")
def choosing(game: Runtime, choice: str) -> bool:
    """Whether the game is waiting at a `choose` step of that name."""
    return game.choice is not None and game.choice.name == choice


@library.declare("actions_of(actor: thing) -> list of action")
def actions_of(game: Runtime, actor: Thing) -> list[Action]:
    """The actions that its kind lists, and those that its active containers lend it, allowed now or not."""
    held = [thing for container in actor.containers if container.active for thing in game.walk(container.things)]
    return list(dict.fromkeys(action for thing in (actor, *held) for action in thing.kind.actions))


@library.declare("can(actor: thing, intent: intent) -> flag")
def can(game: Runtime, actor: Thing, intent: Intent | None) -> bool:
    """Whether the actor has that action and meets its requirements."""
    game.descend()
    allowed = intent is not None and actions.call_for(game, actor, intent) is not None
    game.depth -= 1
    return allowed


@library.declare("perform(actor: thing, intent: intent) -> flag", Power.WRITES)
def perform(game: Runtime, actor: Thing, intent: Intent | None) -> bool:
    """Takes the action for the actor if it can, and says whether it did."""
    call = actions.call_for(game, actor, intent) if intent else None
    if intent and call:
        actions.carry_out(game, intent.action, call)
    return call is not None
