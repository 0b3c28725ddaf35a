"""Every name has a start and an end, and every use leads to its definition."""

import re

import pytest

from rondel.analysis.navigation import links
from rondel.language import ir
from support import command, shipped

MOD = """
tuning: {bonus: 2}
statuses: {wet: {clock: dusk of anyone}}
enemies:
  cub:
    extends: rat
    statuses: [wet]
    effects:
      bite: |
        on poked do
          let harm = self.might + tuning.bonus
          if target is small then note(harm)
        end
patch:
  enemies.ogre.stats.might: 5
"""


def text_at(place):
    assert place.end_line == place.line
    return place.source.line(place.line)[place.column - 1 : place.end_column - 1]


def test_each_use_in_a_script_or_in_yaml_leads_to_its_definition(tiny):
    found = [each for each in links(tiny.load(tiny.mod(MOD)).analysis()) if each.use.source.pack == "mod"]
    assert {(text_at(each.use), each.target.namespace, each.definition.source.pack) for each in found} >= {
        ("dusk", "event", "tiny"),
        ("rat", "kind", "tiny"),
        ("wet", "status", "mod"),
        ("poked", "event", "tiny"),
        ("might", "stat", "tiny"),
        ("bonus", "tuning value", "mod"),
        ("target", "parameter", "tiny"),
        ("small", "tag", "tiny"),
        ("note", "function", "tiny"),
        ("harm", "local", "mod"),
        ("ogre", "kind", "tiny"),
    }


@pytest.mark.parametrize("game", ["loop", "dungeon", "starwars"])
def test_in_a_whole_game_each_use_spans_the_same_word_as_its_definition(game):
    found = [each for each in links(shipped(game).analysis()) if each.definition]
    pairs = [(text_at(each.use).strip("\"'"), text_at(each.definition).strip("\"'"), each) for each in found]
    # The tag that a section gives, such as `enemy`, is defined by the first entry there, and `it` by its selector.
    odd = [(use, definition, str(each.use)) for use, definition, each in pairs if use != definition]
    undeclared = ("it", "enemy", "ally", "item", "building", "skill")
    assert len(found) > 500 and [each for each in odd if each[0] not in undeclared] == []


def test_each_expression_has_its_type_and_its_whole_span(tiny):
    script = "count(every(rat) where it.might > (1 + 2)) == 1"
    analysis = tiny.load(tiny.mod(f"functions: {{odd: {{value: '{script}'}}}}")).analysis()
    body = analysis.result(next(each for each in analysis.tree.of("function") if each.id == "odd")).value
    types = {script[node.span.start : node.span.end]: str(node.type) for node in ir.walk(body.result)}
    assert types.items() >= {
        (script, "flag"),
        ("every(rat)", "list of thing"),
        ("it", "thing"),
        ("it.might", "number"),
        ("it.might > (1 + 2)", "flag"),
        ("rat", "tag"),
    }


@pytest.mark.parametrize(
    ("content", "underlined"),
    [
        ("items: {gem: {stats: {mihgt: 1}}}", "mihgt"),
        ("items: {gem: {tags: {a: 1}}}", "{a: 1}"),
        ("items: {gem: {effects: {a: on dusk do note(player.mihgt + 1)}}}", "mihgt"),
        ('items: {gem: {effects: {a: "on dusk do note(1 > 2)"}}}', "1 > 2"),
        ("patch: {enemies.ogr.name: Ogre}", "ogr"),
    ],
)
def test_validate_underlines_the_whole_range_and_gives_its_end(tiny, content, underlined):
    packs, start = (tiny.game, tiny.mod(content)), content.rindex(underlined) + 1
    assert re.search(r"\| +(\^+)\n", command("validate", *packs).out)[1] == "^" * len(underlined)
    (found,) = command("validate", *packs, "--format", "json").json["diagnostics"]
    assert [found[key] for key in ("line", "column", "end_line", "end_column")] == [
        1,
        start,
        1,
        start + len(underlined),
    ]
