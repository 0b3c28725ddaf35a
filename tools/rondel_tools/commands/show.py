"""Print a value of the rules, after inheritance, mods, the mode and --set."""

from __future__ import annotations

import argparse

from rondel.packs.lookup import look_up
from rondel.source.yaml_writer import as_yaml
from rondel_tools.options import add_rules_options, load_rules
from rondel_tools.output import tell, tell_json

EXAMPLES = """\
  rondel show enemies.slug.stats.health
  rondel show enemies.doggie --json
  rondel show 'enemies.*.stats.attack'
  rondel show 'enemies.#boss.stats.health'
  rondel show actions.buy.requires --mode survival"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", metavar="PATH", help="a dotted path; * stands for every key, #TAG for the entries with that tag"
    )
    parser.add_argument("--json", action="store_true", help="print JSON and not YAML")
    add_rules_options(parser)


def run(options: argparse.Namespace) -> int:
    node = look_up(load_rules(options).ruleset().tree, options.path)
    if options.json:
        tell_json(node.plain())
    else:
        tell(as_yaml(node))
    return 0
