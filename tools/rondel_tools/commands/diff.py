"""List all that mods change in the rules, with the old and the new value.

Both sides have the given game, other mods, mode and --set.
With no MOD, the rules that the options give are compared with the plain game.
"""

from __future__ import annotations

import argparse
from typing import Any

from rondel import RondelError, Rules
from rondel.packs.differences import Difference, differences
from rondel.packs.order import find_pack
from rondel.source.report import Report
from rondel.source.yaml_writer import as_line, as_yaml
from rondel_tools.options import add_rules_options, load_rules
from rondel_tools.output import counted, tell, tell_json

EXAMPLES = """\
  rondel diff my_mod
  rondel diff my_mod --mod other_mod --json
  rondel diff --mode survival"""
_WIDEST_LINE = 120
_SIGNS = {"added": "+", "removed": "-", "changed": "~", "reordered": "~"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("mods", nargs="*", metavar="MOD", help="a shipped id, a folder or a zip")
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_rules_options(parser)


def run(options: argparse.Namespace) -> int:
    new = load_rules(argparse.Namespace(**{**vars(options), "mod": [*options.mod, *options.mods]}))
    old = _without(options.mods, new) if options.mods else _plain_game(new)
    found = list(differences(old.ruleset().tree.root, new.ruleset().tree.root))
    if options.json:
        tell_json({"changes": [_as_json(each) for each in found]})
    else:
        tell("\n".join([*map(_as_text, found), counted(len(found), "change")]))
    return 0


def _without(mods: list[str], rules: Rules) -> Rules:
    named = {pack.id for name in mods if (pack := find_pack(name, Report()))}
    rest = [pack for pack in rules.packs if pack.id not in named]
    for pack in rules.packs:
        if pack.id in named and pack.is_game:
            raise RondelError(f"'{pack.id}' is a game. Name a mod, and its game with --game.")
        if pack.id not in named and (needed := named & pack.manifest.map("requires").entries.keys()):
            raise RondelError(f"'{pack.id}' cannot load without '{min(needed)}'. Name both, or leave it out.")
    # The mode and the settings may be about what only these mods define, so the old side takes those that fit it.
    bare = rules.of_packs(rest)
    mode = rules.mode if rules.mode in bare.content.modes else None
    fitting = zip(rules.settings, rules.patches, strict=True)
    return rules.of_packs(rest, mode, [each for each, patch in fitting if not bare.analysis(mode, patch).faults.failed])


def _plain_game(rules: Rules) -> Rules:
    return rules.of_packs([pack for pack in rules.packs if pack.id in rules.content.needed_by(rules.game_id)])


def _as_json(found: Difference) -> dict[str, Any]:
    old, new = (node and node.plain() for node in (found.old, found.new))
    return {"path": ".".join(found.path), "change": found.change, "old": old, "new": new}


def _as_text(found: Difference) -> str:
    head = f"{_SIGNS[found.change]} {'.'.join(found.path)}{' (order)' if found.change == 'reordered' else ''}:"
    sides = [(label, node) for label, node in (("old", found.old), ("new", found.new)) if node]
    line = f"{head} {' -> '.join(as_line(node) for _, node in sides)}"
    if len(line) <= _WIDEST_LINE and "\\n" not in line:
        return line
    lines = [head]
    for label, node in sides:
        if len(sides) > 1:
            lines.append(f"  {label}:")
        lines += [f"    {text}" for text in as_yaml(node).split("\n")]
    return "\n".join(lines)
