"""Settings that a pack declares."""

import pytest
from tiny_game import Table, only, pointed_at, value_in

from rondel import ContentError
from rondel.loader import new_workspace
from rondel.storage.chosen_settings import ChosenSettings
from rondel.storage.preferences import Preferences, load_preferences
from rondel.validation import validate
from support import command

SETTINGS = """
settings:
  tough: {type: flag, value: false, patch: {enemies.*.stats.health: {multiply: 2}}}
  fat: {type: flag, value: false, patch: {enemies.rat.stats.health: {add: 1}}}
  wage: {type: number, value: 2, min: 0, max: 10, step: 2}
  odds: {type: number, value: 10%, min: 0%, max: 50%}
  sky:
    type: choice
    value: calm
    options: {calm: {}, storm: {patch: {enemies.rat.stats.might: 9}}}
modes: {plain: {}, hard: {patch: {settings.tough: true}}}
actions: {work: {during: turn, do: actor.coins += settings.wage}}
"""


def play(tiny, *settings):
    return Table(tiny.load(tiny.mod(SETTINGS), settings=settings).new_game(seed=1))


def test_scripts_read_each_type(tiny):
    assert play(tiny).ask("not settings.tough and settings.wage == 2 and settings.sky == calm")
    table = play(tiny, "settings.tough=true", "settings.wage={add: 4}", "settings.sky.value=storm", "settings.odds=0%")
    assert table.ask("settings.tough and settings.wage == 6 and settings.sky == storm")
    assert table.ask("'{settings.sky}'") == "storm"
    table.do("if not chance(settings.odds) then note(the_rat().might)")
    assert table.notes == [9]


@pytest.mark.parametrize(
    ("mode", "settings", "health"),
    [
        (None, [], 10),
        (None, ["settings.fat=true", "settings.tough={set: true}"], 21),
        (None, ["enemies.rat.stats.health=3", "settings.tough=true"], 3),
        ("hard", [], 20),
        ("hard", ["settings.tough=false"], 10),
    ],
)
def test_switches_apply_in_their_order_between_the_mode_and_other_lines(tiny, mode, settings, health):
    assert tiny.value("enemies.rat.stats.health", SETTINGS, mode=mode, settings=settings) == health


@pytest.mark.parametrize("line", ["wage=12", "wage=-2", "wage=3", "wage=true", "odds=5", "tough=1", "sky=fog", "sky=0"])
def test_a_value_that_does_not_fit_is_refused(tiny, line):
    with pytest.raises(ContentError) as refused:
        play(tiny, f"settings.{line}")
    fault = only(refused.value.diagnostics)
    assert (fault.code, pointed_at(fault)) == ("bad-setting", line.partition("=")[2])


@pytest.mark.parametrize(
    ("setting", "place"),
    [
        ("{type: number, value: 1, min: 0}", "odd"),
        ("{type: number, value: 1, min: 3, max: 2}", "2}"),
        ("{type: number, value: 1, min: 0, max: 2, patch: {}}", "patch"),
        ("{type: choice, value: a, options: {}}", "odd"),
        ("{type: flag, value: true, patch: {settings.odd: false}}", "settings.odd"),
        ("{type: flag, value: false, patch: {enemies.ogr.name: O}}", "ogr"),
        ("{type: choice, value: a, options: {a: {}, b: {patch: {actions.wait.do: noet(1)}}}}", "noet"),
        ("{type: flg, value: true}", "flg"),
        ("{type: number, value: 1, min: low, max: 2}", "low"),
        ("{type: choice, value: a, options: [a, b]}", "[a"),
    ],
)
def test_a_faulty_declaration_is_one_located_error(tiny, setting, place):
    assert pointed_at(tiny.fault(f"settings: {{odd: {setting}}}")).startswith(place)


def test_switches_are_also_tried_together(tiny):
    fault = tiny.fault("""
        items: {cup: {}}
        settings:
          bare: {type: flag, value: false, patch: {items.cup: {remove: true}}}
          shiny: {type: flag, value: false, patch: {items.cup.name: Grail}}
    """)
    assert pointed_at(fault).startswith("cup.name")


@pytest.mark.parametrize(
    ("script", "code"),
    [("settings.wage = 1", "bad-assignment"), ("if settings.sky == clam then stop", "unknown-option")],
)
def test_scripts_are_checked(tiny, script, code):
    assert tiny.fault(f"{SETTINGS}patch:\n  actions.wait.do: {script}").code == code


def test_the_word_is_not_reserved(tiny):
    table = tiny.play(SETTINGS + "things: {settings: {stats: {might: 7}}}")
    assert table.ask("settings.might + settings.wage") == 9
    table.do("let settings = player\nsettings.coins = 4\nnote(settings.coins)")
    assert table.notes == [4]


def test_a_workspace_follows_a_change_of_type(tiny):
    workspace = new_workspace()
    assert not validate([tiny.game, tiny.mod(SETTINGS)], workspace=workspace).diagnostics
    mod = tiny.mod(SETTINGS.replace("number, value: 2, min: 0, max: 10, step: 2", "flag, value: true"))
    assert only(validate([tiny.game, mod], workspace=workspace).diagnostics).code == "wrong-type"


def test_saves_and_recordings_keep_them(tiny, tmp_path):
    save, recording = tmp_path / "save.json", tmp_path / "moves.json"
    rules = ("--game", tiny.game, "--mod", tiny.mod(SETTINGS), "--set", "settings.wage=8")
    assert command("run", *rules, "--do", "work", "--save", save, "--record", recording).status == 0
    assert command("run", "--load", save, "--do", "work", "--json").json["player"]["stats"]["coins"] == 16
    assert command("replay", recording, "--json").json["player"]["stats"]["coins"] == 8


def test_explain_and_docs_name_the_setting(tiny):
    rules = ("--game", tiny.game, "--mod", tiny.mod(SETTINGS), "--mode", "hard")
    last = command("explain", "enemies.ogre.stats.health", *rules, "--json").json["writes"][-1]
    assert (last["value"], last["setting"], last["mode"]) == (200, "tough", None)
    assert "a number from 0% to 50%, in steps of 1%" in command("docs", *rules).out


def test_a_stored_choice_waits_while_it_does_not_fit(tiny, tmp_path, monkeypatch):
    monkeypatch.setenv("RONDEL_HOME", str(tmp_path / "home"))
    preferences = Preferences()
    chosen = ChosenSettings(preferences, tiny.load(tiny.mod(SETTINGS)))
    for setting in chosen.settings:
        chosen.choose(setting, setting.stepped(setting.value, 99))
    preferences.save()
    preferences, _ = load_preferences()
    assert ChosenSettings(preferences, tiny.load()).rules().settings == ()
    for content, wage in ((SETTINGS.replace("max: 10", "max: 4"), 2), (SETTINGS, 10)):
        values = value_in(ChosenSettings(preferences, tiny.load(tiny.mod(content))).rules(), "settings.*.value")
        assert list(values.values()) == [True, True, wage, 0.5, "storm"]
