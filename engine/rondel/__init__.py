"""Rondel: a game whose every rule is content.

>>> import rondel
>>> game = rondel.load("loop").new_game(seed=1)
>>> game.act("tick")
>>> game.outcome
'playing'
"""

from rondel.errors import ContentError, IllegalAction, RondelError, ScriptError
from rondel.loader import Rules, load
from rondel.runtime.game import Game
from rondel.source.diagnostics import Diagnostic
from rondel.version import VERSION

__version__ = VERSION
__all__ = ["ContentError", "Diagnostic", "Game", "IllegalAction", "RondelError", "Rules", "ScriptError", "load"]
