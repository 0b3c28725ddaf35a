"""Names belong to their pack: unrelated packs may share an id, and each means its own."""

import json
import shutil

import pytest
from tiny_game import Table, only, pointed_at, through_json, value_in

import rondel
from rondel.analysis.navigation import links
from rondel.validation import validate
from rondel.version import VERSION
from support import ROOT, command, write_pack

# Both mods are this text, with another number for N.
TWIN = """
tuning: {dose: N}
stats:
  toxin: {stored: true, maximum: max_toxin, shown: true}
  grip: {default: N}
  mood: {type: enum, options: [calm, cross], default: calm}
statuses:
  poisoned:
    clock: dusk
    effects: {hurt: on bitten do self.health -= dose(), hold: modify grip to value + 10}
events: {bitten: {params: {target: thing}}}
values: {sting: {base: tuning.dose}}
functions: {dose: {value: sting()}}
enemies:
  snake: {extends: beast, statuses: [poisoned], loot: {nest: 100%}}
  adder: {extends: snake}
loot: {nest: {roll: each}}
palettes: {inks: {a: "#00000N"}}
sprites: {snake: {palette: inks, rows: "PIXELS"}}
procedures: {lurk: {steps: {bite: {emit: bitten(player)}}}}
actions:
  bite:
    during: turn
    params: {what: "[snake]"}
    do: |
      apply poisoned to player for 3
      player.toxin += tuning.dose
      emit bitten(player)
      say "{what} leaves you {poisoned}."
bots: {biter: {rules: {always: {action: bite}}}}
modes: {hard: {patch: {tuning.dose: {add: 0}}}}
metrics: {hurt: {type: ending, value: player.toxin}}
patch:
  things.pawn.stats.max_toxin: N0
  enemies.ogre.statuses: {append: [poisoned]}
  enemies.snake.stats.might: N
scenarios:
  bites:
    mode: hard
    rolls: {nest: pass}
    steps:
      - act: bite snake
      - expect: [player.health == 10 - N, player.toxin == N, player.max_toxin == N0, player.grip == 10 + N]
      - expect: [player is poisoned, adder is snake, adder.might == N, player.mood == calm]
      - do: let found = first(draw(nest))
      - expect: found == snake
      - said: Snake leaves you Poisoned.
""".replace("PIXELS", ("a" * 16 + "\\n") * 16)
BOTH = 'id: both\nversion: 1.0.0\nrequires: {venom: "*", swamp-life: "*"}\n'


@pytest.fixture
def twins(tiny):
    return tiny.mod(TWIN.replace("N", "1"), "venom"), tiny.mod(TWIN.replace("N", "2"), "swamp-life")


def flags(tiny, *mods):
    return ["--game", tiny.game, *(word for mod in mods for word in ("--mod", mod))]


def table(tiny, *mods):
    return Table(tiny.load(*mods).start(None, None, 1, listening=True))


@pytest.mark.parametrize("order", [1, -1])
def test_each_pack_means_its_own(tiny, twins, order):
    assert [each for each in tiny.check(*twins[::order]) if each.severity == "error"] == []
    tested = command("test", tiny.game, *twins[::order])
    assert tested.status == 0 and "2 " in tested.out, tested


def test_only_ids_that_clash_are_qualified(tiny, twins):
    assert list(tiny.load(twins[0]).ruleset().ids("status")) == ["poisoned"]
    rules = tiny.load(*twins)
    kinds = rules.ruleset().kinds
    assert (kinds["venom.adder"].name, kinds["rat"].name) == ("Adder", "Rat")
    assert [kinds[f"{pack}.adder"].sprite for pack in ("venom", "swamp_life")] == ["venom.snake", "swamp_life.snake"]
    assert value_in(rules, "enemies.ogre.statuses") == ["venom.poisoned", "swamp_life.poisoned"]
    assert all(link.definition for link in links(rules.analysis()) if link.target.namespace == "parameter")


def test_a_pack_that_sees_both_says_which(tiny, twins):
    content = """
        enemies:
          king: {extends: venom.snake, stats: {swamp_life.grip: 7}, sprite: swamp_life.snake}
        patch:
          tuning.venom.dose: 4
          enemies.#swamp_life.snake.stats.might: 9
          enemies.ogre.statuses: {remove: venom.poisoned}
          things.pawn.effects.note: on venom.bitten do note(swamp_life.dose())
          things.pawn.effects.firm: modify venom.grip to value + 100
    """
    play = table(tiny, *twins, tiny.mod(content, "both", manifest=BOTH))
    play.do("emit venom.bitten(player)\nplayer.venom.toxin += tuning.venom.dose\napply venom.poisoned to player")
    assert (play.notes, play.ask("[player.venom.toxin, player.swamp_life.toxin]")) == ([2], [4, 0])
    assert play.ask("[king.swamp_life.grip, king.might, swamp_life.adder.might, player.venom.grip]") == [7, 1, 9, 111]
    assert play.ask("[the_ogre() is venom.poisoned, the_ogre() is swamp_life.poisoned]") == [False, True]
    assert through_json(play.game).digest() == play.game.digest()


@pytest.mark.parametrize("manifest", [BOTH, None])
@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("actions: {a: {during: turn, do: apply poisoned to player}}", "poisoned"),
        ("actions: {a: {during: turn, do: note(dose())}}", "dose"),
        ("actions: {a: {during: turn, do: note(player.grip)}}", "grip"),
        ("items: {cup: {effects: {a: on bitten do note(1)}}}", "bitten"),
        ("items: {cup: {statuses: [poisoned]}}", "poisoned"),
        ("items: {cup: {stats: {grip: 1}}}", "grip"),
        ("enemies: {king: {extends: snake}}", "snake"),
        ("patch: {tuning.dose: 3}", "dose"),
    ],
)
def test_a_name_that_could_be_either_is_an_error(tiny, twins, content, name, manifest):
    found = tiny.check(*twins, tiny.mod(content, "both", manifest=manifest))
    fault = only([each for each in found if each.severity == "error"])
    assert (fault.code, fault.hint) == ("ambiguous-name", f"Say which: venom.{name} or swamp_life.{name}.")
    assert pointed_at(fault).startswith(name)


def test_a_pack_that_requires_one_means_that_one_and_may_not_redefine_it(tiny, twins):
    addon = write_pack(tiny.folder / "addon", "patch: {tuning.dose: 7}", requires="swamp-life")
    assert value_in(tiny.load(*twins, addon), "tuning") == {"venom.dose": 1, "swamp_life.dose": 7}
    write_pack(addon, "tuning: {dose: 7}", requires="swamp-life")
    fault = only([each for each in tiny.check(*twins, addon) if each.severity == "error"])
    assert fault.code == "duplicate-id" and "patch: tuning.swamp_life.dose" in fault.hint


def test_a_qualified_name_needs_no_clash(tiny, twins):
    content = "{enemies: {king: {extends: tiny.rat}}, patch: {tuning.venom.dose: 3}}"
    play = table(tiny, twins[0], write_pack(tiny.folder / "addon", content, requires="venom"))
    assert play.ask("[venom.dose(), tuning.venom.dose, king.tiny.might, count(every(tiny.rat))]") == [3, 3, 4, 1]


def test_a_stat_of_a_kind_wins_over_a_pack_of_that_name(tiny):
    mod = tiny.mod("{statuses: {might: {}}, enemies: {wolf: {stats: {might: 5}}}}", "wolf")
    assert table(tiny, mod).ask("wolf.might") == 5


def test_a_default_yields_to_the_first_of_two(tiny, twins):
    mod = tiny.mod("{defaults: {tuning: {dose: 9}}, functions: {mine: {value: tuning.dose}}}")
    assert table(tiny, mod, *twins).ask("mine()") == 1


def test_a_tag_of_the_game_still_counts_for_each_namesake(tiny):
    mods = [tiny.mod("enemies: {small: {extends: beast}}", name) for name in ("one", "two")]
    assert table(tiny, *mods).ask("[rat is one.small, rat is two.small, one.small is two.small]") == [
        True,
        True,
        False,
    ]


def test_ids_clash_across_sections_and_patches(tiny):
    mods = tiny.mods("items: {bat: {}}", "patch: {enemies: {insert: {bat: {extends: rat}}}}")
    assert {"mod.bat", "mod2.bat"} <= tiny.load(*mods).ruleset().kinds.keys()


def test_commands_take_qualified_names(tiny, twins):
    both = flags(tiny, *twins)
    assert command("show", "tuning.venom.dose", *both, "--set", "tuning.venom.dose=6").out == "6\n"
    assert "rules.yaml" in command("explain", "things.pawn.stats.venom.max_toxin", *both).out
    assert "Snake leaves you Poisoned." in command("run", *both, "--do", "venom.bite venom.snake").out
    for words in (
        ["show", "tuning.dose"],
        ["run", "--set", "tuning.dose=1"],
        ["run", "--do", "bite snake"],
        ["run", "--mode", "hard"],
        ["run", "--scenario", "bites"],
    ):
        result = command(*words, *both)
        assert result.status and "Say which: venom." in result.err, result


def test_apply_writes_a_qualified_path_where_its_pack_has_the_value(tiny, twins):
    edits = tiny.mod("patch: {tuning.venom.dose: 8, things.pawn.stats.venom.max_toxin: 77}", "both", manifest=BOTH)
    result = command("apply", edits, "--yes", *flags(tiny, *twins))
    assert result.status == 0, result
    wanted = TWIN.replace("dose: N", "dose: 8").replace("max_toxin: N0", "max_toxin: 77").replace("N", "1")
    assert (twins[0] / "rules.yaml").read_text(encoding="utf-8") == wanted.lstrip()


@pytest.mark.parametrize("first", [0, 1])
def test_a_save_survives_the_other_mod_coming_and_going(tiny, twins, tmp_path, first):
    own, pack, save = twins[first], ("venom", "swamp_life")[first], tmp_path / "game.save"
    plain = "patch: {enemies.ogre.statuses: {remove: true}}"
    mods = [own, write_pack(tmp_path / "plain", plain, requires=own.name)]
    other = twins[1 - first]
    (other / "rules.yaml").write_text(TWIN.replace("N", "3").partition("patch:\n")[0], encoding="utf-8")
    assert command("run", *flags(tiny, *mods), "--do", "bite snake", "--save", save).status == 0
    before = save.read_text(encoding="utf-8")
    result = command("run", "--load", save, *flags(tiny, other, *mods), "--save", save)
    assert result.status == 0 and f'"{pack}.poisoned"' in save.read_text(encoding="utf-8"), result
    result = command("run", "--load", save, *flags(tiny, *mods), "--save", save)
    assert result.status == 0, result
    assert json.loads(save.read_text(encoding="utf-8"))["state"] == json.loads(before)["state"]


@pytest.fixture
def later_loop(tmp_path):
    """`loop`, after it has gained a tuning value and a stat that 0.1.0 did not have."""
    folder = shutil.copytree(ROOT / "content" / "loop", tmp_path / "loop")
    content = "{tuning: {dread: 1}, stats: {awe: {stored: true}}, functions: {theirs: {value: tuning.dread}}}"
    (folder / "later.yaml").write_text(content, encoding="utf-8")
    return folder


OLD = "{tuning: {dread: 2}, stats: {awe: {stored: true}}, functions: {mine: {value: tuning.dread}}}"


def test_an_old_mod_keeps_an_id_that_the_game_has_since_taken(later_loop, tmp_path):
    old = write_pack(tmp_path / "old", OLD)
    addon = write_pack(tmp_path / "addon", "patch: {tuning.dread: {add: 10}}", requires="old")
    play = Table(rondel.load(later_loop, [old, addon]).new_game(seed=1))
    assert play.ask("[theirs(), mine(), tuning.dread, tuning.old.dread]") == [1, 12, 12, 12]


def test_an_old_save_keeps_the_mods_meaning(later_loop, tmp_path):
    content = "{stats: {awe: {stored: true}}, actions: {gape: {during: walk, do: player.awe = 5}}}"
    old, save = write_pack(tmp_path / "old", content), tmp_path / "game.save"
    assert command("run", "--game", "loop", "--mod", old, "--do", "gape", "--save", save).status == 0
    for _ in range(2):
        assert command("run", "--load", save, "--game", later_loop, "--mod", old, "--save", save).status == 0
        assert '"old.awe"' in save.read_text(encoding="utf-8") and '"awe"' not in save.read_text(encoding="utf-8")


@pytest.mark.parametrize(("wanted", "content"), [(">=9", "tuning: {dread: 2}"), ("*", "stats: {gold: {}}")])
def test_an_id_that_the_mod_could_know_of_is_still_an_error(later_loop, tmp_path, wanted, content):
    manifest = later_loop / "pack.yaml"
    manifest.write_text(manifest.read_text(encoding="utf-8").replace(VERSION, "9.0.0"), encoding="utf-8")
    mod = write_pack(tmp_path / "mod", content, manifest=f'id: mod\nversion: 1.0.0\nrequires: {{loop: "{wanted}"}}')
    assert "duplicate-id" in [each.code for each in validate([later_loop, mod]).diagnostics]
