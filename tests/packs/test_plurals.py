"""Plurals, translations by id, and the promise that a language changes nothing that happens."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
import yaml
from babel import Locale
from tiny_game import Table, only, pointed_at, through_json

from rondel import limits, plurals
from rondel.play.words import speak, tr
from rondel.source.wording import Words
from support import command

DRAW = "Draw {n} {n|card|cards}."
POLISH = {"one": "{n} karta", "few": "{n} karty", "many": "{n} kart", "other": "{n} ułamka"}
RULES = """
enemies:
  bat: {extends: beast, description: It flies.}
  old_bat: {extends: bat}
  odd_bat: {extends: bat, description: It walks.}
items:
  club: {name: Bat}
functions:
  drawn:
    description: Says how many.
    params: {n: number}
    value: '"Draw {n} {n|card|cards}."'
  haul:
    description: Two counts.
    params: {n: number, m: number}
    value: '"{n} {n|rat|rats}, {m} {m|ogre|ogres}"'
  mood:
    description: Two texts.
    params: {n: number}
    value: if n > 0 then "Glad" else "Sad"
"""


def polish(language="pl", **keys):
    return json.dumps({"translations": {"mine": {"language": language, "name": "Polski", **keys}}}, indent=1)


def play(tiny, rules=RULES, language="pl", **keys):
    loaded = tiny.load(*tiny.mods(rules, polish(language, **keys)))
    return Table(replace(loaded, language=language).start(None, None, 1, listening=True))


def test_a_packs_own_text_has_english_plurals(tiny):
    table = tiny.play(RULES)
    assert [table.ask(f"drawn({n})") for n in (1, 2, 0, 1.5, 1.001)] == [
        "Draw 1 card.", "Draw 2 cards.", "Draw 0 cards.", "Draw 1.5 cards.", "Draw 1 card.",
    ]  # fmt: skip
    assert table.ask("\"{1|it's|they're} {2|it's|they're} rat{2||s} {'a|b'}\"") == "it's they're rats a|b"


def test_the_shortcut_for_english_agrees_with_babel():
    for number in (-2, -1, 0, 0.5, 1, 1.5, 2, 11, 21, 101):
        assert plurals.form_of("en", str(number)) == Locale("en").plural_form(number)


@pytest.mark.parametrize(
    ("text", "code", "at"),
    [("{1|a}", "script-syntax", "{1|a}"), ("{|a|b}", "script-syntax", "{|"), ("{self|a|b}", "wrong-type", "self|")],
)
def test_a_faulty_plural_is_pointed_at(tiny, text, code, at):
    fault = tiny.fault(f"items: {{cup: {{description: 'Some {text}'}}}}")
    assert (fault.code, pointed_at(fault)[: len(at)]) == (code, at)


def test_polish_has_four_forms(tiny):
    table = play(tiny, texts={DRAW: POLISH})
    assert [table.ask(f"drawn({n})") for n in (1, 2, 5, 12, 22, 0, 1.5, 1002)] == [
        "1 karta", "2 karty", "5 kart", "12 kart", "22 karty", "0 kart", "1.5 ułamka", "1,002 karty",
    ]  # fmt: skip


def test_each_of_two_counts_takes_its_own_form(tiny):
    phrase = "{n} {n|rat|rats}, {m} {m|ogre|ogres}"
    table = play(tiny, texts={phrase: "{m} {m|ogr|ogry|ogrów|ogra}, {n} {n|szczur|szczury|szczurów|szczura}"})
    assert table.ask("haul(2, 5)") == "5 ogrów, 2 szczury"
    table = play(tiny, texts={phrase: {"count": "m", "one": "A", "few": "B", "many": "C", "other": "D"}})
    assert table.ask("haul(2, 5)") == "C"


def test_a_translation_from_before_a_text_had_plurals_still_serves(tiny):
    texts = {"Draw {n} cards.": "Karty: {n}"}
    assert play(tiny, texts=texts).ask("drawn(1)") == "Karty: 1"
    assert tiny.faults(RULES, polish(texts=texts)) == []


def test_the_windows_counts_have_forms(tiny):
    phrase = "Replay: {count} {count|action|actions} to go"
    forms = {form: text.replace("{n}", "{count}") for form, text in POLISH.items()}
    speak(replace(tiny.load(tiny.mod(polish(texts={phrase: forms}))), language="pl").words)
    assert [tr(phrase, count=count) for count in (1, 3, "25")] == ["1 karta", "3 karty", "25 kart"]
    speak(Words())
    assert tr(phrase, count=1) == "Replay: 1 action to go"


def test_an_id_wins_over_a_text(tiny):
    ids = {"items.club.name": "Kij", "functions.drawn.value": POLISH, "functions.mood.value": {"Sad": "Smutny"}}
    texts = {"Bat": "Nietoperz", "Sad": "Zły", "Glad": "Rad"}
    table = play(tiny, texts=texts, ids=ids)
    assert table.ask('"{[bat, club]}; {drawn(5)}; {mood(1)} {mood(0)}"') == "Nietoperz, Kij; 5 kart; Rad Smutny"
    assert tiny.faults(RULES, polish(texts=texts, ids=ids)) == []


def test_an_id_serves_the_entries_that_inherit_the_text(tiny):
    game = play(tiny, ids={"enemies.bat.description": "Lata."}).game
    kinds = [game.runtime.ruleset.kinds[id_] for id_ in ("bat", "old_bat", "odd_bat")]
    assert [game.ask(kind.description, kind) for kind in kinds] == ["Lata.", "Lata.", "It walks."]


def test_quoted_words_inside_braces_may_be_translated(tiny):
    phrase = "{if 1 > 0 then 'up' else 'down'} {if 1 > 0 then 'hot' else 'cold'}"
    texts = {phrase: "{if 1 > 0 then 'góra' else 'dół'}, {if 1 > 0 then 'żar' else 'chłód'}"}
    game = play(tiny, f'items: {{cup: {{description: "{phrase}"}}}}', texts=texts).game
    cup = game.runtime.ruleset.kinds["cup"]
    assert game.ask(cup.description, cup) == "góra, żar"


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ({"texts": {"Batt": "x"}}, "unused-translation", "Did you mean 'Bat'?"),
        ({"ids": {"items.clab.name": "x"}}, "unused-translation", "Did you mean 'items.club.name'?"),
        ({"ids": {"enemies.bat.stats.might": "x"}}, "unused-translation", "no text for players"),
        ({"ids": {"functions.mood.value": "x"}}, "unused-translation", "has several texts"),
        ({"ids": {"functions.mood.value": {"Mad": "x"}}}, "unused-translation", "has no such text"),
        ({"ids": {"items.club.name": "{n}"}}, "unused-translation", "The original has no {n}."),
        ({"texts": {DRAW: POLISH | {"few": ""}}}, "plural-forms", "also needs few (2, 3, 4)"),
        ({"texts": {DRAW: POLISH | {"two": "x"}}}, "plural-forms", "has no form 'two'"),
        ({"texts": {DRAW: POLISH | {"count": "m"}}}, "plural-forms", "count: n"),
        ({"texts": {DRAW: "{n|a|b}"}}, "plural-forms", "2 forms, and 'pl' has 4"),
        ({"texts": {"Bat": dict.fromkeys(POLISH, "x")}}, "plural-forms", "has no number"),
        ({"language": "xx", "texts": {DRAW: {"one": "x"}}}, "plural-forms", "No plural rules are known"),
        ({"texts": {DRAW: POLISH | {"few": "{m}"}}}, "bad-translation", "The original has no {m}."),
        ({"texts": {DRAW: POLISH | {"fwe": "x"}}}, "unknown-key", "fwe"),
    ],
)
def test_a_mistake_in_a_translation_is_explained(tiny, keys, code, words):
    fault = only(tiny.faults(RULES, polish(**keys)))
    assert fault.code == code
    assert words in f"{fault.message} {fault.hint}"


def test_the_window_other_modes_blanks_and_absent_mods_are_not_reported(tiny):
    modes = "modes: {easy: {}, hard: {patch: {items.pebble.name: Rock}}}"
    assert tiny.faults(modes, polish(texts={"New game": "Nowa", "Rock": "Głaz", "Gone": ""})) == []
    theirs = {"texts": {"Dog": "Pies"}, "ids": {"allies.dog.name": "Pies"}}
    assert tiny.faults("", polish(mods=["pets"], **theirs)) == []
    assert len(tiny.faults("", polish(mods=["mod"], **theirs))) == 2


TEXT_IN_RULES = """
stats:
  title: {description: A text., type: text, stored: true}
  titles: {description: Texts., type: list of text, stored: true}
patch:
  procedures.day.steps.evening: |
    player.title = mood(1)
    player.titles += ["{bat} of {drawn(2)}", club.name, player.worn.name]
    if bat.name == club.name then note(1)
    if mood(1) != mood(0) then note(2)
    if "{club}" in [bat.name] then note(3)
    note(count(distinct([mood(0), mood(1)])))
    note(count([mood(0), mood(1)] - mood(0)))
    say "I am {player.title}."
"""


def test_a_language_changes_no_comparison_stored_text_or_cost(tiny):
    texts = {"Glad": "Taki", "Sad": "Taki", "Worn": "Strój", DRAW: POLISH, "I am {player.title}.": "To {player.title}."}
    english = tiny.play(RULES + TEXT_IN_RULES)
    other = play(tiny, RULES + TEXT_IN_RULES, texts=texts, ids={"items.club.name": "Kij"})
    for table in (english, other):
        table.act("wait")
    assert other.game.runtime.fuel == english.game.runtime.fuel
    assert other.game.state() == english.game.state()
    assert other.notes == [1, 2, 3, 2, 1]
    assert other.game.runtime.log == ["To Taki."]
    assert Table(through_json(other.game)).ask("player.title") == "Taki"


def test_a_translation_that_grows_too_long_is_cut_and_fails_nothing(tiny):
    table = play(tiny, texts={DRAW: "{n}" * limits.TEXT_LENGTH})
    assert len(table.ask("drawn(100)")) == limits.TEXT_LENGTH


def test_english_plurals_do_not_import_babel(tiny):
    script = (
        f"import sys, rondel; game = rondel.load({str(tiny.game)!r}, [{str(tiny.mod(RULES + TEXT_IN_RULES))!r}])"
        ".new_game(); game.act('wait'); print('babel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"


def export(tiny):
    result = command("translate", "pl", "--out", tiny.folder / "pol", "--game", tiny.game, "--mod", tiny.mod(RULES))
    assert result.status == 0, result.err
    text = (tiny.folder / "pol" / "pl.yaml").read_text(encoding="utf-8")
    return text, next(iter(yaml.safe_load(text)["translations"].values()))


def test_translate_writes_blanks_for_forms_and_namesakes(tiny):
    text, entry = export(tiny)
    assert entry["texts"][DRAW] == entry["texts"]["and {count} more"] == dict.fromkeys(POLISH, "")
    assert (entry["ids"], entry["mods"]) == ({"enemies.bat.name": "", "items.club.name": ""}, ["mod"])
    assert tiny.check(tiny.mod(RULES), tiny.folder / "pol") == []
    assert export(tiny)[0] == text


HAND_MADE = """\
# Ask Ola about bats.
translations:
   mine:
      language: pl
      name: Polski
      texts:
         Draw {n} {n|card|cards}.:
            one: '{n} karta'  # checked
            few: ""
         Gone: 0
         and {count} more: ""  # later
         Bat: |
            Nietoperz
      ids:
         functions.mood.value: {Sad: Smutny}
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "old", [HAND_MADE, HAND_MADE.replace("\n", "\r\n").rstrip(), json.dumps(yaml.safe_load(HAND_MADE))]
)
def test_translate_loses_nothing_that_a_translator_wrote(tiny, old, encoding):
    (tiny.folder / "pol").mkdir()
    (tiny.folder / "pol" / "pl.yaml").write_bytes(old.encode(encoding))
    (text, entry), before = export(tiny), yaml.safe_load(HAND_MADE)["translations"]["mine"]
    before["texts"]["and {count} more"] = dict.fromkeys(POLISH, "")
    for key in ("texts", "ids"):
        assert {each: entry[key][each] for each in before[key]} == before[key]
    assert entry["texts"]["New game"] == entry["ids"]["items.club.name"] == ""
    assert all(comment in text for comment in ("# Ask Ola", "# checked", "# later") if comment in old)


def test_translate_leaves_a_broken_file_alone(tiny):
    (tiny.folder / "pol").mkdir()
    (file := tiny.folder / "pol" / "pl.yaml").write_text(broken := HAND_MADE + '         "open: x\n', encoding="utf-8")
    assert command("translate", "pl", "--out", file.parent, "--game", tiny.game).status != 0
    assert file.read_text(encoding="utf-8") == broken
