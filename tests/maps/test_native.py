"""Maps as packs write them: rows, a legend, things by position, and steps."""

import textwrap

import pytest

import rondel
from support import write_pack

GAME = """\
game: {player: pawn, main: day, map: yard}
stats: {weight: {description: A number.}}
things: {pawn: {name: Pawn}, rock: {name: Rock}}
procedures: {day: {steps: {morning: {choose: turn}}}}
actions: {wait: {during: turn}}
"""
LEGEND = '{"#": path, S: [path, pawn], r: rock, R: [rock, {rock: {weight: 3}}]}'
FIRST_ROW, INDENT = 5, 6


@pytest.fixture
def draw(tmp_path):
    def load(rows, *keys):
        lines = [f"legend: {LEGEND}", "rows: |", *(f"  {row}" for row in rows.split()), *keys]
        board = "maps:\n  yard:\n" + textwrap.indent("\n".join(lines), "    ")
        pack = write_pack(tmp_path / "yard", GAME, manifest="id: yard\nversion: 1.0.0\ntype: game\n", board=board)
        return rondel.load(pack).new_game().runtime.map

    return load


def test_rows_and_positions_place_things_with_their_stats(draw):
    board = draw(".r R..", 'place: {"2,0": {rock: {weight: 5}}}')
    placed = [(x, y, [value for _, value in stats]) for _, x, y, stats in board.placements]
    assert (board.width, board.height) == (3, 2)
    assert placed == [(1, 0, []), (0, 1, []), (0, 1, [3]), (2, 0, [5])]


def test_only_an_endless_board_has_negative_cells(draw):
    assert draw(".", "endless: true", 'place: {"-2,-1": rock}').placements[0][1:3] == (-2, -1)
    with pytest.raises(rondel.ContentError, match="-2,-1 is not on the board"):
        draw(".", 'place: {"-2,-1": rock}')


@pytest.mark.parametrize("start", ["S", "0,1"])
def test_a_drawn_path_runs_clockwise_from_its_start(draw, start):
    assert draw("## S#", f"start: {start}").path == ((0, 1), (0, 0), (1, 0), (1, 1))


def test_steps_keep_a_path_that_runs_beside_itself(draw):
    assert draw("S## ###", "steps: RRD LLU").path == ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1))


@pytest.mark.parametrize(
    ("rows", "keys", "cell", "cause"),
    [
        ("#### #..# #.##", (), (0, 2), "breaks off at 0,2"),
        ("##. #.# ###", (), (1, 0), "breaks off at 1,0"),
        ("### ###", (), (1, 0), "forks at 1,0"),
        ("##.## ##.##", (), (3, 0), "second loop starts at 3,0"),
        ("### #.# ##?", (), (2, 2), "'?' is not in the legend"),
        ("### #.# ###", ("width: 2",), (2, 0), "outside the map's width"),
        ("### ##.", ("steps: RDLU",), (2, 0), "drawn at 2,0, where its steps never come"),
    ],
)
def test_a_broken_loop_is_reported_at_the_cell_where_it_breaks(draw, rows, keys, cell, cause):
    with pytest.raises(rondel.ContentError) as refusal:
        draw(rows, *keys)
    (fault,) = refusal.value.diagnostics
    assert cause in fault.message
    assert (fault.column - INDENT - 1, fault.line - FIRST_ROW) == cell


@pytest.mark.parametrize(
    ("steps", "number", "cause"), [("RRRD", 3, "leaves the board"), ("RD UL", 4, "crosses"), ("RDL", 3, "stays open")]
)
def test_broken_steps_are_reported_at_the_step(draw, steps, number, cause):
    with pytest.raises(rondel.ContentError) as refusal:
        draw("S.. ...", f"steps: {steps}")
    (fault,) = refusal.value.diagnostics
    assert cause in fault.message and fault.column == len("    steps: ") + number
