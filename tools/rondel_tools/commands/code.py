"""Print the Python that Rondel generates for a rule, as specialised to the loaded rules.

It is for reading: its form may change between versions. Names in capitals are constants, such as other such functions.
"""

from __future__ import annotations

import argparse

from rondel import RondelError
from rondel.packs.lookup import find_all
from rondel_tools.options import add_rules_options, load_rules
from rondel_tools.output import tell

EXAMPLES = """\
  rondel code procedures.tick
  rondel code events.hit --mod my_mod
  rondel code enemies.vampire.effects.bite
  rondel code bots.sensible.rules.build
  rondel code 'values.*'"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a dotted path, as for `rondel show`")
    add_rules_options(parser)


def run(options: argparse.Namespace) -> int:
    from rondel.play.generated import parts_of
    from rondel.runtime.codegen.compiler import source_of

    ruleset, texts = load_rules(options).ruleset(), []
    for keys in find_all(ruleset.tree, options.path):
        for entry in ruleset.tree.of(keys[0]) if keys else ():
            if entry.section == keys[0] and keys[1:2] in ((), (entry.id,)):
                parts = parts_of(entry, ruleset)
                inner = [part for part in parts if part[0] and _overlap(part[0], keys[2:])]
                whole = [part for part in parts if not part[0] and not (inner and keys[2:])]
                texts += [f"# {'.'.join((entry.path, *below))}\n{source_of(code)}" for below, code in whole + inner]
    if not texts:
        raise RondelError(f"{options.path} has no code of its own. Name a rule, such as a procedure or an effect.")
    tell("\n\n".join(texts))
    return 0


def _overlap(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether one path is the other, or is inside it."""
    return one[: len(other)] == other[: len(one)]
