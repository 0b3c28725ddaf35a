"""Which function reads the entries of each namespace."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rondel.maps import native, outside
from rondel.rules import (
    actions,
    bots,
    checks,
    columns,
    functions,
    game,
    goals,
    hooks,
    kinds,
    metrics,
    procedures,
    scenarios,
    settings,
    stats,
    tables,
    targets,
)
from rondel.rules.presentation import chapters, codex, cues, fonts, marks, music, screens, sprites
from rondel.rules.reader import Reader

Read = Callable[[Reader], Any]

# These give what other definitions may know of an entry. They run first, and on demand.
SIGNATURES: dict[str, Read] = {
    "stat": stats.read_signature,
    "tuning value": tables.read_tuning_signature,
    "setting": settings.read_signature,
    "event": hooks.read_signature,
    "value": hooks.read_signature,
    "procedure": procedures.read_signature,
    "function": functions.read_signature,
    "action": actions.read_signature,
    "palette": sprites.read_palette,
}

DEFINITIONS: dict[str, Read] = {
    "game": game.read_roles,
    "stat": stats.read_stat,
    "tuning value": tables.read_tuning,
    "setting": settings.read_value,
    "kind": kinds.read_kind,
    "status": kinds.read_status,
    "event": hooks.read_event,
    "value": hooks.read_value,
    "function": functions.read_function,
    "procedure": procedures.read_procedure,
    "action": actions.read_action,
    "bot": bots.read_bot,
    "loot": tables.read_loot,
    "curve": tables.read_curve,
    "goal": goals.read_goal_rule,
    "map": native.read_map,
    "import": outside.check_format,
    "window": screens.read_window,
    "screen": screens.read_screen,
    "key": screens.read_key,
    "tooltip": screens.read_tooltip,
    "mark": marks.read_mark,
    "help": screens.read_help,
    "codex tab": codex.read_codex_tab,
    "sprite": sprites.read_sprite,
    "cue": cues.read_cue,
    "tune": music.read_tune,
    "font": fonts.read_font,
    "chapter": chapters.read_chapter,
}

# Play needs none of these, so a fault in one stops no game. They are read when they are asked for.
ON_DEMAND: dict[str, Read] = {
    "check": checks.read_check,
    "column": columns.read_column,
    "metric": metrics.read_metric,
    "balance": targets.read_target,
    "scenario": scenarios.read_scenario,
}
