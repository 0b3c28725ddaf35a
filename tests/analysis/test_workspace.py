"""A workspace that has seen earlier edits gives what a fresh load gives, and reads again only what an edit touches."""

import shutil
from dataclasses import fields, is_dataclass
from random import Random

import pytest
from msgspec import Struct

from dev.mistakes.making import mistakes_in
from rondel import ContentError
from rondel.analysis.analysis import Analysis
from rondel.loader import find_packs, new_workspace, open_rules
from rondel.play.bots import BotPlayer
from rondel.source.nodes import Scalar
from rondel.source.report import Report
from rondel.source.spans import Place
from rondel.validation import validate
from support import ROOT

FILES = {
    "beasts": """
enemies:
  wolf: {extends: beast, tags: [wild], stats: {might: 3}, effects: {howl: on dusk do note(boost(self))}}
  cub: {extends: wolf, statuses: [wet], loot: {chest: 50%}}
patch: {maps.yard.legend.r: [rat, cub], enemies.rat.stats.might: {add: 1}}
""",
    "logic": """
functions:
  boost: {params: {whom: thing}, value: twice(whom.might) + tuning.bonus}
  twice: {params: {n: number}, value: n * 2}
values:
  price: {params: {ware: thing}, base: count(every(wild)) + boost(ware)}
actions:
  poke: {during: turn, tags: [rude], do: 'note(price(player) + count(draw(chest)))'}
""",
    "tables": """
tuning: {bonus: 2, odds: 30%}
loot: {chest: {roll: each, entries: {pebble: 50%}}}
statuses:
  wet: {clock: dusk, effects: {drip: modify might when world.mood == calm to value - 1}}
stats:
  mood: {type: enum, options: [calm, cross], default: calm}
""",
    "more": """
modes: {plain: {}, hard: {patch: {tuning.bonus: 5, enemies.wolf.stats.might: 9}}}
bots: {rough: {rules: {first: {action: rude, when: chance(tuning.odds)}}}}
checks: {weak: {of: wild, stats: might, that: self.might > tuning.bonus, warning: "{self} is weak."}}
scenarios: {howls: {steps: [{act: wait}, {expect: count(world.notes) > 0}]}}
""",
}
# Each changes what other definitions may know of one.
SWAPS = [
    ("value: n * 2", "value: n > 2"),
    ("value: n * 2", "value: n * roll(1..2)"),
    ("value: n * 2", "value: boost(player)"),
    ("{n: number}", "{n: number, m: number}"),
    ("bonus: 2", "bonus: 4"),
    ("bonus: 2", "bonus: true"),
    ("odds: 30%", "odds: 30"),
    ("[calm, cross]", "[cross, glad]"),
    ("tags: [wild]", "tags: [tame]"),
    ("tags: [rude]", "tags: []"),
    ("wolf: {", "wolf: {abstract: true, "),
    ("clock: dusk, ", ""),
    ("roll: each", "roll: one"),
    ("might: 3", "might: 1"),
    ("twice:", "count:"),
    ("stats:\n", "stats:\n  calm: {}\n"),
    ("statuses:\n", "statuses:\n  wild: {}\n"),
]


def plain(value):
    """All of a result, in a form that is equal across loads."""
    if isinstance(value, Place):
        return str(value), value.end
    if isinstance(value, Scalar):
        return plain(value.place), value.text
    if isinstance(value, Struct):
        return [type(value), *(plain(getattr(value, name)) for name in value.__struct_fields__)]
    if is_dataclass(value):
        return [plain(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, dict):
        return plain(list(value.items()))
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def all_of(names, workspace):
    found = [str(each) for each in validate(names, workspace=workspace).diagnostics]
    try:
        rules = open_rules(find_packs(names, Report()), workspace=workspace)
        game = rules.new_game(seed=1)
        played = [*BotPlayer(game, "random").play(8), game.digest()]
    except ContentError as error:
        return found, str(error)
    analysis = rules.analysis()
    return found, played, {entry.path: plain(analysis.result(entry).value) for entry in analysis.tree.of(*PLAYED)}


PLAYED = ("kind", "status", "action", "function", "value", "event", "procedure", "stat", "loot", "bot", "map", "screen")


def edit_at_random(folder, originals, dice):
    """A mistake, a change of meaning, a lost file or a mend. Edits pile up, so mends are the commonest."""
    path, what = dice.choice(sorted(originals)), dice.choice(["mend"] * 3 + ["mistake", "swap", "swap", "delete"])
    if what == "mend":
        for each in dice.sample(sorted(originals), max(len(originals) - dice.randrange(2), 1)):
            each.write_text(originals[each], encoding="utf-8")
    elif what == "delete":
        path.unlink(missing_ok=True)
    elif what == "swap":
        old, new = dice.choice(SWAPS)
        for each in filter(lambda each: each.exists(), originals):
            each.write_text(each.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    elif mistake := next(mistakes_in(find_packs(folder, Report())[-1:], dice.randrange(10**6)), None):
        (mistake.site.pack.files.location / mistake.site.file).write_text(mistake.file_text, encoding="utf-8")


def assert_edits_agree(names, edits, seed):
    files = (path for path in names[-1].rglob("*.yaml") if path.name != "pack.yaml")
    originals = {path: path.read_text(encoding="utf-8") for path in files}
    workspace = new_workspace()
    dice = Random(seed)
    loads, fresh = [], {}  # mends often bring back files that have been loaded afresh before
    for _ in range(edits):
        loads.append(all_of(names, workspace))
        texts = frozenset((path, path.read_bytes()) for folder in names for path in folder.rglob("*.yaml"))
        if texts not in fresh:
            fresh[texts] = all_of(names, new_workspace())
        assert loads[-1] == fresh[texts]
        edit_at_random(names, originals, dice)
    assert {len(each) for each in loads} == {2, 3}, "some loads must fail and some must play"


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_to_a_mod_give_what_a_fresh_load_gives(tiny, seed):
    assert_edits_agree([tiny.game, tiny.mod(**FILES)], 40, seed)


RIVAL = """
tuning: {bonus: 7}
functions: {twice: {params: {n: number}, value: n + n + tuning.bonus}}
statuses: {wet: {clock: dusk}}
stats: {mood: {stored: true}}
enemies: {wolf: {extends: beast, statuses: [wet], effects: {drip: on dusk do self.mood += twice(1)}}}
patch: {maps.yard.legend.o: [ogre, wolf]}
"""
JUDGE = "actions: {judge: {during: turn, do: note(rival.twice(tuning.pets.bonus) + count(every(pets.wolf)))}}"


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_that_make_and_end_clashes_give_what_a_fresh_load_gives(tiny, seed):
    manifest = 'id: judge\nversion: 1.0.0\nrequires: {rival: "*", pets: "*"}'
    judge = [tiny.mod(JUDGE, "judge", manifest=manifest)] * (seed > 0)
    assert_edits_agree([tiny.game, tiny.mod(RIVAL, "rival"), *judge, tiny.mod(name="pets", **FILES)], 30, seed)


@pytest.mark.usefixtures("cold_loads")
def test_random_edits_to_a_whole_game_give_what_a_fresh_load_gives(tmp_path):
    assert_edits_agree([shutil.copytree(ROOT / "content" / "starwars", tmp_path / "starwars")], 10, 1)


def test_switching_mods_on_and_off_gives_what_a_fresh_load_gives(tiny):
    manifest = "id: {}\nversion: 1.0.0\n{}"
    pets, user = tiny.mod(name="pets", **FILES), "functions: {fed: {value: twice(1) + count(every(wild))}}"
    loose = tiny.mod(user, "user")
    strict = tiny.mod(user, "needs_pets", manifest=manifest.format("user", 'requires: {pets: "*"}'))
    sequel = tiny.mod("", "sequel", manifest=manifest.format("sequel", 'type: game\nrequires: {pets: "*"}'))
    rival, workspace = tiny.mod(RIVAL, "rival"), new_workspace()
    for mods in ([], [pets], [pets, loose], [loose], [pets, strict], [pets, sequel, loose], [pets, rival], [rival], []):
        assert all_of([tiny.game, *mods], workspace) == all_of([tiny.game, *mods], new_workspace()), mods


def test_an_edit_to_what_a_mod_requires_changes_what_it_may_use(tiny):
    pets, workspace = tiny.mod(name="pets", **FILES), new_workspace()
    for needs, codes in (('requires: {pets: "*"}', []), ('optional: {pets: "*"}', ["undeclared-pack"])):
        user = tiny.mod("functions: {fed: {value: twice(1)}}", "user", manifest=f"id: user\nversion: 1.0.0\n{needs}")
        rules = open_rules(find_packs([tiny.game, pets, user], Report()), workspace=workspace)
        assert [each.code for each in rules.warnings] == codes


def test_switching_a_mod_on_reads_little_but_that_mod(tiny, monkeypatch):
    workspace, read, paths = new_workspace(), Analysis.read, set()
    open_rules(find_packs([tiny.game], Report()), workspace=workspace).analysis()
    monkeypatch.setattr(Analysis, "read", lambda *given: paths.add(given[1].path) or read(*given))
    mod = tiny.mod("functions: {fed: {value: 1 + 1}}")
    open_rules(find_packs([tiny.game, mod], Report()), workspace=workspace).analysis()
    assert paths == {"functions.fed"}


@pytest.mark.parametrize(
    ("old", "new", "others"),
    [
        ("n * 2", "n * 3", []),
        ("n * 2", "n * roll(1..2)", ["beasts"]),
    ],
)
def test_an_edit_is_read_again_with_only_those_that_it_concerns(tiny, monkeypatch, old, new, others):
    mod, workspace, read, files = tiny.mod(**FILES | {"more": ""}), new_workspace(), Analysis.read, set()
    assert validate([tiny.game, mod], workspace=workspace).diagnostics == []
    (mod / "logic.yaml").write_text(FILES["logic"].replace(old, new), encoding="utf-8")
    monkeypatch.setattr(Analysis, "read", lambda *given: files.add(given[1].place.source.file) or read(*given))
    validate([tiny.game, mod], workspace=workspace)
    assert files == {(mod / f"{name}.yaml").as_posix() for name in ("logic", *others)}
