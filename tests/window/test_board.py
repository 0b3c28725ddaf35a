"""Marks, banners, clashes, cards and the other things that a pack can show around a board."""

import pytest
from tiny_game import Table

from rondel.play.session import Session
from rondel.window.geometry import Box

RED = (0xE2, 0x57, 0x4C, 255)
SCREEN = """
items:
  charm: {description: It glints.}
statuses:
  keen: {description: It cuts deeper.}
actions:
  drop:
    during: turn
    ends_choice: false
    params: {what: player.sack, where_to: cells() where not any(it.things) and it.x > 0}
    do: move(what, where_to)
  take: {during: turn, params: {what: player.sack + player.worn}, do: destroy(what)}
  jab: {during: turn, params: {victim: every(enemy)}, when: victim is small, do: victim.health -= 1}
window: {timer: {action: wait, seconds: 0.1}}
screens:
  main:
    panels:
      board: {type: board}
      hand: {type: container, area: bottom, style: wide_cards, of: player.sack, drag: {drop: board}}
  offer:
    when: world.coins == 1
    panels:
      new: {type: container, area: dialog, style: large_cards, of: player.sack, use: {take: true}}
      old: {type: container, area: dialog, style: cards, of: player.worn, use: {take: true}}
      pass: {type: actions, area: dialog, show: wait, primary: wait}
  fight:
    when: world.coins == 2
    panels:
      sides: {type: line_up, area: dialog, left: "[player]", right: every(enemy), bar: health}
      moves: {type: actions, area: dialog, show: [wait, jab]}
"""


class Seat:
    """The tiny game in the window."""

    def __init__(self, bench, packs, texts):
        self.bench, self.director, self.ui, self._packs, self._texts = (
            bench,
            bench.director,
            bench.window.ui,
            packs,
            texts,
        )

    def play(self, rules="", script=""):
        loaded = self._packs.load(self._packs.mod(SCREEN + rules))
        self.session = Session(loaded, loaded.start(None, None, 1, listening=True))
        self.table = Table(self.session.game).do(f"put(create(charm), player.sack)\n{script}")
        self.director.play(self.session, fade=False)
        self.scene = self.director.top
        self.shown()

    def shown(self):
        """Each text of the next frame, with its box and colour."""
        for _ in range(2):  # the second knows what is under the pointer
            self._texts.clear()
            self.ui.canvas.begin((1280, 720))
            self.director.draw()
        return dict(self._texts)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.director.update(0.1)
            self.shown()

    def press(self, *keys):
        for key in keys:
            self.director.key(key)
            self.shown()

    def cell(self, x, y):
        return next(view for view in self.scene.renderer.views.values() if view.panel.id == "board").camera.cell_box(
            x, y
        )

    def tip_at(self, x, y):
        self.ui.pointer, self.ui.focus = self.cell(x, y).centre, None
        self.shown()
        return [line.text for line in self.ui.active().tip()]


@pytest.fixture
def seat(bench, tiny, monkeypatch):
    texts = {}
    monkeypatch.setattr(
        bench.window.ui.canvas, "text", lambda text, box, _, colour=None, *_a, **_k: texts.update({text: (box, colour)})
    )
    return Seat(bench, tiny, texts)


def test_marks_show_their_texts_apart_and_their_tooltips_on_empty_cells(seat):
    seat.play("""marks:
  den: {each: every(enemy), text: "{it} at {marked.x}"}
  again: {cells: "[the_rat()]", text: Here too}
  doom:
    cells: cells() where it.x == 3
    colour: '{if marked.y == 1 then "#e2574c" else ""}'
    tooltip: Row {marked.y}
""")
    shown = seat.shown()
    assert "Ogre at 5" in shown
    assert not shown["Rat at 2"][0].overlap(shown["Here too"][0])
    assert seat.tip_at(3, 1) == ["Row 1"]
    assert seat.shown()["Row 1"][1] == RED


def test_pointed_and_target_marks_follow_what_is_carried(seat):
    seat.play("""marks:
  near: {show: pointed, cells: "[the_ogre()]", style: line, text: "{it} from {cell.x}"}
  good: {show: targets, when: cell.x == 4, text: "Good {cell.y}"}
tooltips:
  where: {carried: true, text: "{it} on {cell.x}"}
""")
    assert "Good 0" not in seat.shown()
    assert seat.tip_at(2, 0)[0] == "Rat"
    assert "Rat from 2" in seat.shown()
    seat.press("1")
    assert seat.tip_at(3, 1) == ["Charm on 3"]
    shown = seat.shown()
    assert {text for text in shown if text.startswith("Good")} == {"Good 0", "Good 1"}
    assert "Charm from 3" in shown
    assert not shown["Charm on 3"][0].overlap(seat.cell(3, 1).inset(-seat.cell(3, 1).width))


def test_the_keyboard_starts_nearest_the_player_and_stays_on_legal_cells(seat):
    seat.play(script="move(player, first(cells() where it.x == 4 and it.y == 1))")
    seat.press("1")
    assert seat.ui.focus[1:] in {(4, 0), (3, 1), (5, 1)}
    seat.press(*["DOWN"] * 3, *["LEFT"] * 6, "ENTER")
    assert seat.table.ask("first(every(charm)).cell.x") == 1


def test_a_failing_mark_is_named_and_the_others_go_on(seat):
    seat.play("""marks:
  bad: {cells: "[player.friend.cell]", text: Never}
  odd: {cells: "[player, player.friend]", colour: "{world.coins}", text: Still here}
""")
    assert "Still here" in seat.shown()
    assert "Never" not in seat.shown()
    assert any("not a colour" in text for text in seat.shown())


def test_a_verdict_comes_first_and_once_for_a_crowd(seat):
    seat.play(
        'tooltips:\n  verdict: {when: it is enemy, first: true, text: Run., colour: "#e2574c"}\n',
        "spawn(ogre, the_rat().cell)",
    )
    assert seat.tip_at(5, 0)[:2] == ["Ogre", "Run."]
    assert seat.shown()["Run."][1] == RED
    assert seat.tip_at(2, 0) == ["Run.", "Rat", "Ogre"]


BANNERS = """cues:
  one: {event: dusk, at: the_ogre(), banner: "The {the_ogre()}", text: It wakes., entrance: true}
  two: {event: dusk, at: player, banner: Second}
"""


def test_banners_take_turns_and_the_timer_waits_for_them(seat):
    seat.play(BANNERS)
    seat.wait(1.5)
    assert {"The Ogre", "It wakes."} <= seat.shown().keys()
    assert "Second" not in seat.shown()
    seat.press("SPACE")
    seat.wait(0.2)
    assert "Second" in seat.shown()
    assert (seat.session.paused, len(seat.session.game.history)) == (True, 1)


def test_an_entrance_is_seen_before_a_dialog_even_at_top_speed(seat):
    seat.play(BANNERS, "world.coins = 1")
    seat.session.set_speed(16)
    seat.wait(0.5)
    assert "The Ogre" in seat.shown() and seat.director.top.renderer.dialog_box is None
    seat.press("Q")
    assert "The Ogre" not in seat.shown() and seat.director.top.renderer.dialog_box


def test_a_banner_keeps_off_a_dialogs_buttons_and_is_skipped_at_top_speed(seat):
    seat.play(BANNERS.replace(", entrance: true", ""), "world.coins = 1")
    seat.wait(0.5)
    assert not seat.shown()["The Ogre"][0].overlap(*(spot.box for spot in seat.ui.spots if spot.click))
    seat.session.set_speed(16)
    seat.wait(0.2)
    assert "The Ogre" not in seat.shown()
    assert len(seat.session.game.history) > 2


def test_a_fight_within_one_action_is_acted_out_while_the_timer_waits(seat):
    seat.play("""cues:
  swing: {event: poked, at: player, motion: lunge, hold: 1}
  wound: {event: poked, at: target, motion: flash, text: "-2"}
patch:
  actions.wait.do: |
    for foe in every(rat) do
      for n in 1..3 do emit poked(foe)
      destroy(foe)
    end
""")
    rat = seat.table.ask("the_rat()").id
    seat.wait(0.8)
    assert seat.session.thing(rat) is None
    assert rat in seat.scene.stage.anchored
    assert "-6" in seat.shown()
    assert len(seat.session.game.history) == 1
    seat.wait(0.6)
    assert len(seat.session.game.history) > 1


def test_floating_texts_never_overlap_and_end_with_their_dialog(seat):
    cues = "".join(f"  c{n}: {{event: dusk, at: player, text: Text {n}}}\n" for n in range(3))
    seat.play(f"cues:\n{cues}patch:\n  actions.wait.do: world.coins = 0\n", "world.coins = 2")
    seat.session.paused = True
    seat.press("1")
    seat.wait(0.5)
    first, *others = (seat.shown()[f"Text {n}"][0] for n in range(3))
    assert not first.overlap(*others)
    seat.press("X")
    assert not any(text.startswith("Text") for text in seat.shown())


def test_number_keys_count_through_the_cards_of_a_dialog(seat):
    seat.play(script="world.coins = 1\nput(create(pebble), player.worn)\napply keen to first(player.sack)")
    assert {"It glints.", "It cuts deeper."} <= seat.shown().keys()
    assert seat.bench.spot("new", 0).box.width == 250
    seat.press("2")
    assert seat.session.game.history == ["take pebble"]


def test_a_dialog_can_be_put_aside_to_see_the_board(seat):
    seat.play(script="world.coins = 1")
    seat.bench.click("peek")
    assert seat.tip_at(2, 0)[0] == "Rat"
    assert "Wait" not in seat.shown()
    seat.press("V")
    assert "Wait" in seat.shown()


def test_the_target_outlasts_an_action_that_takes_none_and_hides_no_button(seat):
    seat.play(script="world.coins = 2")
    ogre = seat.table.ask("the_ogre()").id
    seat.bench.click("sides", ogre)
    seat.press("1")
    assert seat.scene.stage.target == ogre
    assert "Jab Rat" in seat.shown()


def test_figures_keep_their_size_as_a_line_up_fills(seat):
    sizes = []
    for more in ("", "for n in 1..3 do spawn(rat, player.cell)"):
        seat.play(script=f"world.coins = 2\n{more}")
        sizes += [size for id_, (_, size) in seat.scene.stage.motion.places.items() if seat.session.thing(id_).cell]
    assert set(sizes) == {96}


@pytest.mark.parametrize("area", ["side", "bottom"])
def test_nine_buttons_of_two_lines_fit_without_paging(seat, area):
    actions = "".join(f"    a{n}: {{during: turn, tags: [deal], summary: Costs {n}}}\n" for n in range(9))
    panel = f"{{type: actions, area: {area}, show: deal}}"
    seat.play(f"patch:\n  screens.main.panels.hand: {{set: {panel}}}\n  actions:\n   append:\n{actions}")
    assert {f"Costs {n}" for n in range(9)} <= seat.shown().keys()


def test_cards_and_buttons_follow_the_text_size(seat):
    seat.play(script="world.coins = 1")
    usual = seat.shown()["It glints."][0].height
    seat.director.preferences.text_size = 4
    assert seat.shown()["It glints."][0].height > usual


DRAFTS = """patch:
  actions.wait.do: world.coins = 1
  window.timer.seconds: 1000
"""


def test_a_dialog_that_has_just_opened_ignores_the_keys_that_answer_it(seat):
    seat.play(DRAFTS, "world.coins = 2\nfor n in 1..2 do put(create(charm), player.sack)")
    history = seat.session.game.history
    seat.press("1", "1", "1")  # the second passes the line-up, which lingers
    for _ in range(3):
        seat.wait(0.2)
        seat.press("1")
    assert history == ["wait"]
    seat.wait(0.4)
    seat.press("1", "1")  # the same dialog asks again
    assert history[1:] == ["take charm"]
    for _ in range(6):
        seat.wait(0.2)
        seat.press("1")
    assert len(history) == 3


def test_the_turns_of_a_line_up_are_answered_at_once(seat):
    seat.play(script="world.coins = 2")
    seat.press("1", "1", "1")
    assert seat.session.game.history == ["wait"] * 3


def test_the_target_stays_when_others_join_and_moves_on_when_it_leaves(seat):
    seat.play(
        "patch:\n  screens.fight.panels.sides.target: first(every(enemy) by it.health)",
        "destroy(the_rat())\nworld.coins = 2",
    )
    ogre = seat.scene.stage.target
    seat.table.do("spawn(rat, player.cell)")
    seat.press("1")
    assert seat.scene.stage.target == ogre == seat.table.ask("the_ogre()").id
    seat.table.do("destroy(the_ogre())")
    seat.press("1")
    assert seat.scene.stage.target == seat.table.ask("the_rat()").id


def test_a_line_lies_under_the_figures(seat):
    seat.play('marks:\n  aim: {each: "[player]", cells: "[the_ogre()]", style: line, colour: "#e2574c"}')
    quads = seat.ui.canvas.quads
    dots = [index for index, quad in enumerate(quads) if quad[-1] == RED]
    rat = next(index for index, quad in enumerate(quads) if Box(*quad[1:5]) == seat.cell(2, 0))
    assert dots and max(dots) < rat
