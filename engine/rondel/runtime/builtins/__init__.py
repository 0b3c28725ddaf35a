"""The functions that every script may call."""

from rondel.runtime.builtins import board, flow, lists, movement, numbers, regions, rolls, statuses, things

GROUPS = {
    "Numbers": numbers.library,
    "Lists": lists.library,
    "Dice": rolls.library,
    "Things": things.library,
    "Statuses": statuses.library,
    "The board": board.library,
    "Movement": movement.library,
    "Regions": regions.library,
    "The game": flow.library,
}
BUILTINS = {name: builtin for library in GROUPS.values() for name, builtin in library.items()}
