"""A game small enough to keep in mind, and a bench on which to mod it and play it."""

import json

import pytest

import rondel
from rondel.packs.lookup import look_up
from rondel.packs.tree import Entry
from rondel.source.nodes import Map, Scalar
from rondel.source.spans import Place, Source
from rondel.storage.specs import LoadSpec
from rondel.validation import validate
from support import write_pack

MANIFEST = "id: tiny\nversion: 1.2.0\ntype: game\n"
RULES = """
game: {player: pawn, world: realm, main: day, map: yard}
maps:
  yard:
    legend: {P: pawn, r: rat, o: ogre}
    rows: |
      P.r..o
      ......
stats:
  health: {description: At 0 it dies., maximum: max_health, vital: true, min: 0}
  might: {description: A derived number.}
  luck: {description: A chance., type: chance}
  coins: {description: A stored number., stored: true}
  friend: {description: One thing., type: thing, stored: true}
  crowd: {description: Several things., type: list of thing, stored: true}
  notes: {description: What happened and in which order., type: list of number, stored: true}
things:
  realm: {stats: {coins: 0}}
  pawn:
    stats: {health: 10, might: 2, coins: 0}
    containers:
      worn: {capacity: 2, active: true}
      sack: {capacity: 3, accepts: item}
enemies:
  beast:
    abstract: true
    stats: {health: 10, might: 4}
  rat: {extends: beast, tags: [small]}
  ogre: {extends: beast, tags: [big, slow], stats: {health: 100}}
items:
  pebble: {name: Pebble}
events:
  poked: {description: A thing is poked., params: {target: thing}}
  dusk: {description: A day ends.}
functions:
  note: {description: Leaves a trace., params: {n: number}, do: world.notes += n}
  the_rat: {description: The oldest rat., value: first(every(rat))}
  the_ogre: {description: The oldest ogre., value: first(every(ogre))}
procedures:
  day:
    steps:
      morning: {choose: turn}
      evening: emit dusk()
actions:
  wait: {during: turn}
"""


class Bench:
    """Each `content` is the rules.yaml of one mod: `mod`, then `mod2`, and so on."""

    def __init__(self, folder):
        self.folder = folder
        self.game = write_pack(folder / "tiny", RULES, manifest=MANIFEST)

    def mod(self, content="", name="mod", **options):
        return write_pack(self.folder / name, content, requires="tiny", **options)

    def mods(self, *contents):
        return [self.mod(each, f"mod{number if number > 1 else ''}") for number, each in enumerate(contents, 1)]

    def check(self, *packs):
        return validate([self.game, *packs]).diagnostics

    def faults(self, *contents):
        return self.check(*self.mods(*contents))

    def fault(self, *contents):
        return only(self.faults(*contents))

    def load(self, *packs, mode=None, settings=()):
        return LoadSpec(tuple(map(str, (self.game, *packs))), mode, tuple(settings)).load()

    def value(self, path, *contents, **options):
        return value_in(self.load(*self.mods(*contents), **options), path)

    def play(self, content="", seed=1):
        return Table(self.load(self.mod(content)).start(None, None, seed, listening=True))


class Table:
    """A running game, with scripts typed straight into it."""

    def __init__(self, game):
        self.game, self.act, self.actions = game, game.act, game.actions

    def do(self, script):
        self.game.arrange(self._compiled(script, lambda reader, node: reader.script(node)))
        return self

    def ask(self, formula):
        answer = self.game.ask(self._compiled(formula, lambda reader, node: reader.formula(node, None)))
        return list(answer) if isinstance(answer, tuple) else answer

    @property
    def notes(self):
        return self.ask("world.notes")

    def _compiled(self, text, read):
        ruleset, place = self.game.runtime.ruleset, Place(Source("test", "typed", text))
        entry, node = Entry("functions", "typed", place, Map(place)), Scalar(place, text, text)
        result = ruleset.analysis.read(entry, lambda reader: read(reader, node))
        if result.report and result.report.failed:
            raise rondel.ContentError(result.report.diagnostics)
        return ruleset.linker.link(result.value)


def only(diagnostics):
    assert len(diagnostics) == 1, "\n".join(map(str, diagnostics)) or "no fault was found"
    return diagnostics[0]


def pointed_at(diagnostic):
    """The source line from the caret on."""
    return diagnostic.place.source.line(diagnostic.line)[diagnostic.column - 1 :]


def value_in(rules, path):
    return look_up(rules.ruleset().tree, path).plain()


def through_json(game):
    return rondel.Game.restored(game.runtime.ruleset, json.loads(json.dumps(game.state())))


@pytest.fixture
def tiny(tmp_path):
    return Bench(tmp_path)
