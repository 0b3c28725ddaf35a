from random import Random

import pytest

import rondel
from rondel import limits
from rondel.runtime.board import mazes, searches

TERRAIN = """
things:
  rock: {effects: {block: modify step_cost here at floor to 0}}
  mud: {effects: {slow: modify step_cost here when mover is not small to 5}}
  chute: {effects: {drop: "modify step_landing here to beside(first(every(pebble)), direction)"}}
patch:
  maps.yard.endless: %s
  maps.yard.legend: {P: pawn, r: rat, o: ogre, X: rock, m: mud, c: chute, p: pebble}
  maps.yard.rows: "%s"
%s
"""


@pytest.fixture
def board(tiny):
    return lambda rows, patch="", endless=False: tiny.play(TERRAIN % (endless, "\\n".join(rows.split()), patch))


def where(table, thing="player"):
    return str(table.ask(f"{thing}.cell"))


def test_a_step_stops_at_an_obstacle_and_at_the_edge(board):
    table = board("PX ..")
    assert table.ask("open_ways(player)") == ["down"]
    table.do("for way in [right, up, none, down] do note(if step(player, way) then 1 else 0)")
    assert (table.notes, where(table)) == ([0, 0, 0, 1], "0,1")


def test_a_step_lands_where_it_is_sent_and_pays_the_cost_there(board):
    assert where(board("Pc.p.").do("step(player, right)")) == "4,0"
    assert board("Pc.pX").ask("step_end(player, right)") is None


def test_a_step_tells_of_itself_and_can_be_cancelled(board):
    effects = """  things.pawn.effects:
    before: on stepping do note(self.cell.x)
    inside: on entered do note(10)
    after: on stepped do note(self.cell.x)
    balk: instead of stepping when direction == left do note(20)"""
    table = board("P.", effects).do("step(player, right)\nstep(player, left)")
    assert (table.notes, where(table)) == ([0, 10, 1, 20], "1,0")


@pytest.mark.parametrize(
    ("rows", "way"),
    [
        ("P.. ... ..o", "up"),
        ("o.. ... ..P", "right"),
        ("..o ... P..", "down"),
        ("Pmo ...", "down"),
        ("Pmo .X. .X. ...", "left"),
        ("pP...oc", "right"),
        ("Pco Xp.", "down"),
        ("PXo", ""),
    ],
)
def test_the_way_is_the_cheapest_and_ties_go_clockwise_from_up(board, rows, way):
    assert board(rows).ask("way_to(the_ogre(), player)") == (way or None)


def test_a_search_sees_landings_changed_from_afar(board):
    leap = "  things.realm.effects.leap: modify step_landing of anyone when cell.x == 2 to cell_at(0, 0)"
    assert board("PX.o", leap).ask("way_to(the_ogre(), player)") == "left"


def test_a_search_goes_one_cell_beyond_the_things_and_no_further(board):
    table = board("PXo", endless=True)
    assert table.ask("way_to(the_ogre(), player)") == "up"
    assert table.ask("count(reachable(player))") == 5 * 3 - 1
    assert [str(cell) for cell in table.ask("corners()")] == ["0,0", "2,0"]


def test_like_movers_share_a_search_and_unlike_ones_do_not(board, monkeypatch):
    searched, search = [], searches._distance_field
    monkeypatch.setattr(searches, "_distance_field", lambda *given: searched.append(given[1]) or search(*given))
    table = board("..o rmP ..o").do("spawn(ogre, cell_at(0, 1))\nstep_towards(every(enemy), player)")
    assert [mover.kind.id for mover in searched] == ["ogre", "rat"]
    assert [str(cell) for cell in table.ask("every(enemy) giving it.cell")] == ["2,1", "1,1", "2,1", "0,0"]


def test_flood_fills_keep_to_their_bounds(board):
    table = board("PmmX. ..Xm.")
    assert [str(cell) for cell in table.ask("reachable(player)")] == ["0,0", "1,0", "0,1", "2,0", "1,1"]
    assert [str(cell) for cell in table.ask("flood([player.cell], mud)")] == ["0,0", "1,0", "2,0"]
    assert [str(cell) for cell in table.ask("touching([player.cell])")] == ["1,0", "0,1", "1,1"]
    assert table.ask("[heading(player, cell_at(4, 1)), heading(player, player)]") == ["down_right", None]


@pytest.mark.parametrize(
    "formula", ["reachable(player)", "way_to(player, cell_at(90, 90))", "carve_maze(player, cell_at(90, 90))"]
)
def test_searches_are_charged_to_the_budget(board, monkeypatch, formula):
    table = board("P", endless=True).do("spawn(rock, cell_at(99, 99))")
    monkeypatch.setattr(limits, "STEPS_PER_ACTION", 2_000)
    with pytest.raises(rondel.ScriptError, match="more than 2,000 steps"):
        table.do(f"let found = {formula}")


@pytest.mark.parametrize(("width", "height"), [(1, 1), (2, 1), (1, 6), (7, 7), (8, 5), (12, 10)])
def test_a_maze_is_a_tree_that_joins_its_corners(width, height):
    opened = mazes.carve(width, height, Random(1).randrange)
    joined = [(0, 0)]
    for x, y in joined:
        joined += {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & opened - set(joined)
    links = sum(((x + 1, y) in opened) + ((x, y + 1) in opened) for x, y in opened)
    assert set(joined) == opened >= {(x, y) for x in range(0, width, 2) for y in range(0, height, 2)}
    assert links == len(opened) - 1 and max(opened) == (width - 1, height - 1)


def test_a_maze_needs_its_corners_in_order(board):
    with pytest.raises(rondel.ScriptError, match="not the top left"):
        board("..P").do("let found = carve_maze(player, cell_at(0, 0))")
