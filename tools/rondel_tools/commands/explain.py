"""List every write to a value, in the order that they apply, each with its pack, file and line.

Writes to an ancestor come first, then the entry's own definition and its patches: those of mods, the mode and --set.
"""

from __future__ import annotations

import argparse
from typing import Any

from rondel.packs.explanation import ExplainedWrite, Explanation, explain
from rondel.packs.lookup import split_path
from rondel.packs.patching.selectors import is_selector
from rondel.source.yaml_writer import as_line
from rondel_tools.options import add_rules_options, load_rules
from rondel_tools.output import tell, tell_json

EXAMPLES = """\
  rondel explain enemies.slug.stats.health --mod my_mod
  rondel explain enemies.slug.stats --json
  rondel explain 'enemies.#boss.stats.attack' --mode survival"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a dotted path, as for `rondel show`")
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_rules_options(parser)


def run(options: argparse.Namespace) -> int:
    rules = load_rules(options)
    found = explain(rules.content, rules.ruleset().tree, options.path)
    if not options.json:
        tell("\n\n".join(map(_as_text, found)))
    elif len(found) == 1 and not any(map(is_selector, split_path(options.path))):
        tell_json(_as_json(found[0]))
    else:
        value = {each.path: each.value and each.value.plain() for each in found}
        tell_json({"path": options.path, "value": value, "writes": [w for e in found for w in _as_json(e)["writes"]]})
    return 0


def _as_json(found: Explanation) -> dict[str, Any]:
    writes = [
        {
            "pack": step.place.source.pack,
            "file": step.place.source.file,
            "line": step.place.line,
            "column": step.place.column,
            "path": step.path,
            "value": step.value and step.value.plain(),
            "operator": step.operator,
            "operand": step.operand.plain(),
            "inherited_from": step.ancestor,
            "mode": step.mode,
            "setting": step.setting,
        }
        for step in found.steps
    ]
    return {"path": found.path, "value": found.value and found.value.plain(), "writes": writes}


def _as_text(found: Explanation) -> str:
    rows = [(step.place.source.pack, _where(step), _what(step, found.path)) for step in found.steps]
    widths = [max((len(row[column]) for row in rows), default=0) for column in (0, 1)]
    head = f"{found.path}: {as_line(found.value)}" if found.value else f"{found.path} is removed"
    return "\n".join([head, *(f"  {pack:{widths[0]}}  {where:{widths[1]}}  {what}" for pack, where, what in rows)])


def _where(step: ExplainedWrite) -> str:
    source = step.place.source
    return "" if source.file == source.pack else f"{source.file}:{step.place.line}"


def _what(step: ExplainedWrite, asked: str) -> str:
    if step.value is None:
        change = "removed"
    elif step.operator == "set":
        change = f"= {as_line(step.value)}"
    else:
        change = f"{step.operator} {as_line(step.operand)} = {as_line(step.value)}"
    notes = [f"from {step.ancestor}" if step.ancestor else "", f"in mode {step.mode}" if step.mode else ""]
    notes.append(f"by setting {step.setting}" if step.setting else "")
    note = f"  ({', '.join(filter(None, notes))})" if any(notes) else ""
    return f"{step.path[len(asked) + 1 :]} {change}{note}".lstrip()
