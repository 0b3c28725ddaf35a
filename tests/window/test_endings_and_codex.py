"""What a pack can say around a game: its endings, its recap and its codex."""

import pytest
from tiny_game import pointed_at

from rondel.play.session import Session
from support import write_pack

ENDINGS = """
actions:
  retire: {during: turn, do: "player.coins = 5; lose()"}
  fall: {during: turn, do: lose()}
window:
  lost: Plain words.
  endings:
    rich: {when: player.coins > 0, title: "Home with {player.coins}", text: Well earned., mood: calm}
    also_rich: {when: player.coins > 0, title: Too late}
  recap:
    lines:
      purse: {when: player.coins > 0, text: "{player.coins} coins were never spent."}
""".replace("; ", "\\n")
CODEX = """
profile: {found: {description: What has been met., type: list of kind}}
statuses: {brave: {tags: [feat], description: Face an ogre.}}
codex:
  beasts: {of: kinds(beast), known: it in profile.found, hint: "It has {it.health} health."}
  feats: {of: statuses(feat), known: false, hide_name: false}
"""


def ended(bench, tiny, action, content=ENDINGS):
    rules = tiny.load(tiny.mod(content))
    bench.show(Session(rules, rules.new_game()))
    assert bench.session.act(action)
    bench.director.top.show_ending()
    return bench.texts()


def test_the_first_ending_that_applies_takes_the_place_of_defeat(bench, tiny):
    texts = ended(bench, tiny, "retire")
    assert {"Home with 5", "Well earned.", "What decided it", "5 coins were never spent."} <= set(texts)
    assert not {"Defeat", "Too late", "Plain words.", "The last moments"} & set(texts)


def test_an_enter_meant_for_the_game_does_not_close_its_ending(bench, tiny):
    ended(bench, tiny, "fall")
    ending = bench.director.top
    bench.director.key("ENTER")
    assert bench.director.top is ending
    bench.director.update(0.4)
    bench.director.key("ENTER")
    assert bench.director.top is not ending


def test_with_none_that_applies_the_screen_is_the_usual_one(bench, tiny):
    assert {"Defeat", "Plain words.", "The last moments", "See the board"} <= set(ended(bench, tiny, "fall"))


def test_a_game_with_no_board_does_not_offer_to_show_it(bench, tiny):
    assert "See the board" not in ended(bench, tiny, "fall", ENDINGS + "patch: {game.map: {remove: true}}")


def test_a_game_that_ends_as_the_clock_moves_on_charts_no_further_period(tiny):
    rules = tiny.load(
        tiny.mod("""
metrics: {day: {type: clock, value: world.coins}, health: {type: gauge, value: player.health}}
window: {recap: {gauge: health}}
actions:
  sleep:
    during: turn
    do: |
      world.coins += 1
      if world.coins == 3 then win()
""")
    )
    session = Session(rules, rules.new_game())
    assert all(session.act("sleep") for _ in range(3))
    assert list(session.chronicle.series) == [0, 1, 2]


def test_a_recap_line_is_checked_but_yields_to_a_mod_that_removes_what_it_needs(tiny):
    line = "window: {recap: {lines: {rat: {text: '{the_rat()} lives.'}}}}"
    assert pointed_at(tiny.fault(line.replace("the_rat", "the_cat"))).startswith("the_cat")
    later = write_pack(tiny.folder / "later", "patch: {functions.the_rat: {remove: true}}", requires="mod")
    assert tiny.load(tiny.mod(line), later).ruleset().interface.recap_lines == ()


def test_the_codex_hides_what_is_not_known_and_counts_the_rest(bench, tiny):
    rules = tiny.load(tiny.mod(CODEX))
    rat = rules.start(None, None, 1, profile={"found": [{"kind": "rat"}]})
    bench.show(Session(rules, rat))
    bench.director.key("F2")
    bench.click("kind", "ogre")
    texts = bench.texts()
    assert {"1 / 2", "0 / 1", "?", "It has 100 health."} <= set(texts) and "Enemies" not in texts
    assert "Ogre" not in texts[texts.index("Codex") :]
    bench.click("group", "Feats")
    assert {"Brave", "Face an ogre."} <= set(bench.texts())


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("codex: {all: {of: every(rat)}}", "wrong-type"),
        ("codex: {all: {of: kinds(beast), known: it.cell == none}}", "unknown-stat"),
        ("window: {endings: {home: {mood: glad}}}", "bad-value"),
        ("window: {endings: {home: {sprite: house}}}", "unknown-sprite"),
        ("chapters: {one: {map: yard, unlocked_by: coins}}", "bad-value"),
        ("chapters: {one: {map: yard, seeded: weekly}}", "bad-value"),
        ("settings: {hard: {type: flag, value: false, sprite: skull}}", "unknown-sprite"),
    ],
)
def test_a_mistake_is_reported(tiny, content, code):
    assert tiny.fault(content).code == code
