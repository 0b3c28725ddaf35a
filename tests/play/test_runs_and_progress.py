"""What the window keeps of a campaign, without a window."""

import json

import pytest

from rondel.play.lobby import Lobby
from rondel.play.progress import progress_in
from rondel.play.session import Session, resumed
from rondel.storage.saves import read_save
from rondel.storage.slots import read_slot, runs_on, saves_of, slot_file
from rondel.storage.specs import LoadSpec

pytestmark = pytest.mark.usefixtures("home")

CAMPAIGN = """
maps: {field: {extends: yard}, hill: {extends: yard}, free: {extends: yard}}
actions:
  earn: {during: turn, do: player.coins += 1}
  triumph: {during: turn, do: win()}
  yield: {during: turn, do: lose()}
chapters:
  one: {map: yard, score: {value: player.coins, unit: coins, best: least}}
  two: {map: field}
  three: {map: hill}
  anytime: {map: free, open: true}
"""
INSERTED = """
maps: {cave: {extends: yard}}
patch: {chapters: {insert: {detour: {map: cave}}, after: one}}
"""


def play(rules, map_id, *actions, seed=1):
    session = Session(rules, rules.start(map_id, None, seed, listening=True))
    assert all(session.act(action) for action in actions)
    return session


def unlocked(rules):
    return [chapter.id for chapter in progress_in(rules, rules.ruleset()).unlocked()]


@pytest.fixture
def rules(tiny):
    return tiny.load(tiny.mod(CAMPAIGN))


def test_a_win_is_stored_as_it_happens_and_the_best_result_is_kept(rules):
    assert play(rules, "yard", "yield").verdict == "" and unlocked(rules) == ["one", "anytime"]
    verdicts = [play(rules, "yard", *["earn"] * coins, "triumph").verdict for coins in (3, 4, 2)]
    assert list(map(bool, verdicts)) == [True, False, True] and unlocked(rules) == ["one", "two", "anytime"]
    assert progress_in(rules, rules.ruleset()).results()["one"].best == 2


def test_a_map_that_is_no_chapter_stays_won_without_its_save(tiny):
    rules = tiny.load(tiny.mod(CAMPAIGN.replace("maps: {", "maps: {moor: {extends: yard}, ")))
    play(rules, "moor", "yield")
    assert Lobby(rules, []).won_maps == set()
    play(rules, "moor", "triumph"), play(rules, "moor", "yield"), play(rules, "yard", "triumph")
    assert Lobby(rules, []).won_maps == {"moor"}


def test_a_won_run_is_not_there_to_be_continued_and_a_lost_one_is(rules):
    for map_id, ending in (("yard", "triumph"), ("field", "yield")):
        session = play(rules, map_id, "earn")
        session.autosave(), session.act(ending), session.autosave()
    assert [[slot.is_finished for slot in runs_on(rules, id_)] for id_ in ("yard", "field")] == [[True], [False]]


def test_a_scene_and_a_replay_count_for_nothing(rules):
    scene = play(rules, "yard")
    scene.is_practice = True
    scene.act("earn"), scene.autosave(), scene.act("triumph")
    Session(rules, rules.new_game(seed=1), script=["triumph"]).pass_time(9)
    assert unlocked(rules) == ["one", "anytime"] and runs_on(rules, "yard") == []


def test_no_run_writes_over_another_unasked(rules):
    sessions = [play(rules, map_id, "earn", seed=seed) for map_id, seed in (("yard", 1), ("field", 1), ("yard", 2))]
    assert all(session.autosave() for session in sessions)
    assert [read_slot(session.run_file).file.state for session in sessions] == [each.game.state() for each in sessions]


def test_a_run_from_a_slot_goes_on_in_its_own_automatic_save(rules):
    first, other = play(rules, "yard", "earn"), play(rules, "yard", "earn", seed=2)
    first.autosave(), other.autosave(), first.save(slot := slot_file(rules, "1"))
    again = resumed(*read_save(slot, LoadSpec()), read_slot(slot))
    again.act("earn"), again.autosave()
    assert again.run_file == first.run_file and len(saves_of("tiny", {"tiny"})) == 3


def test_a_games_saves_are_listed_whatever_mods_they_have(tiny, rules):
    for each in (rules, tiny.load()):
        play(each, "yard", "wait").autosave()
    assert sorted(slot.pack_ids for slot in saves_of("tiny", {"tiny", "loop"})) == [["tiny"], ["tiny", "mod"]]
    assert saves_of("loop", {"tiny", "loop"}) == []


def test_a_chapter_that_was_reached_stays_so_when_another_is_put_before_it(tiny, rules):
    play(rules, "yard", "triumph")
    edited = CAMPAIGN.replace("  two:", "  detour: {map: cave}\n  two:").replace(
        "maps: {", "maps: {cave: {extends: yard}, "
    )
    assert unlocked(tiny.load(tiny.mod(edited))) == ["one", "detour", "two", "anytime"]


def test_so_does_one_that_was_reached_in_the_first_release(tiny, home):
    home.mkdir(exist_ok=True)
    stored = {"format": "rondel-progress", "version": 1, "games": {"tiny": {"one": {"won": True}}}}
    (home / "progress.json").write_text(json.dumps(stored))
    addition = tiny.mod(INSERTED, "addition", manifest='id: addition\nversion: 1.0.0\nrequires: {mod: "*"}')
    assert unlocked(tiny.load(tiny.mod(CAMPAIGN), addition)) == ["one", "detour", "two", "anytime"]


def test_a_renamed_chapter_keeps_its_win_and_its_best(tiny, rules):
    play(rules, "yard", "earn", "triumph")
    renamed = tiny.mod(CAMPAIGN.replace("  one:", "  first:") + "renamed: {one: first}")
    assert tiny.check(renamed) == []
    rules = tiny.load(renamed)
    assert unlocked(rules) == ["first", "two", "anytime"]
    assert play(rules, "yard", "earn", "earn", "triumph").verdict == ""
