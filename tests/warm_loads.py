"""Hundreds of tests load a shipped game under a mod of their own, so each game is read afresh only once.

A new workspace starts as one that has just validated the game alone, as it does when a player switches a mod on.
That start is the same whichever tests ran before. The fixture `cold_loads` turns it off.
"""

from rondel import limits
from rondel.analysis.workspace import Workspace
from rondel.loader import new_workspace, open_rules
from rondel.shipped import PACK_FOLDERS, RELEASES_FOLDER
from rondel.validation import validate_rules

open_cold = Workspace.open
_USUAL_LIMITS = dict(vars(limits))
_validated = {}


def open_warm(workspace, packs, report=None):
    game = _shipped_game(packs)
    # What was read under the usual limits may be past those that a test has lowered.
    if game and not (workspace._latest or workspace._earlier) and vars(limits) == _USUAL_LIMITS:
        start = _having_validated(game)
        workspace.memo._previous = start.memo._current | workspace.memo._previous
        workspace._earlier = start._latest
    return open_cold(workspace, packs, report)


def _shipped_game(packs):
    """The shipped packs, up to the last game among them."""
    folders = (*PACK_FOLDERS, RELEASES_FOLDER)
    shipped = [pack for pack in packs if any(map(pack.files.location.is_relative_to, folders))]
    while shipped and not shipped[-1].is_game:
        shipped.pop()
    return (
        shipped if all(name in [pack.id for pack in shipped] for pack in shipped for name in pack.requirements) else []
    )


def _having_validated(packs):
    key = tuple(pack.files.shown("") for pack in packs)  # places name files from the working folder
    if key not in _validated:
        workspace = _validated[key] = new_workspace()
        validate_rules(open_rules(packs, workspace=workspace), named=())
    return _validated[key]
