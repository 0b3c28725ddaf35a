"""Starts a game in a scenario's scene, for `--scenario`."""

from __future__ import annotations

import json
import re
from dataclasses import replace

from rondel import Game, Rules
from rondel.loader import linked_scenario
from rondel.play.scenarios import set_scene
from rondel.runtime.game import Watch
from rondel.source.nodes import Map, Node, Seq

_SAFE_UNQUOTED = re.compile(r"[\w.%+~ -]+")


def start_in_scene(
    rules: Rules, scenario_id: str, mode: str | None, seed: int | None, watch: Watch | None
) -> tuple[Rules, Game]:
    """The scenario's mode and patch become those of the rules, so a save of this game loads by the same rules."""
    entry = rules.scenario_entry(scenario_id)
    rules.scenario(entry)  # its faults are found here, where they still point into its file
    mode = mode or entry.node.text("mode") or rules.mode
    patch = [f"{json.dumps(path)}={_one_line(node)}" for path, node in entry.node.map("patch").entries.items()]
    if patch or mode != rules.mode:
        rules = replace(rules.of_packs(rules.packs, mode, (*patch, *rules.settings)), language=rules.language)
    scenario = linked_scenario(entry, rules.ruleset())
    return rules, set_scene(scenario if seed is None else scenario._replace(seed=seed), watch)


def _one_line(node: Node) -> str:
    """YAML that reads as the same node."""
    if isinstance(node, Map):
        pairs = (f"{json.dumps(key)}: {_one_line(child)}" for key, child in node.entries.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(node, Seq):
        return f"[{', '.join(map(_one_line, node.items))}]"
    if node.value is None:
        return "null"
    plain = not node.style and _SAFE_UNQUOTED.fullmatch(node.text)
    return node.text if plain else json.dumps(node.text, ensure_ascii=False)
