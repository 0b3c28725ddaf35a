"""The built-ins for boards on which things move in eight directions."""

import pytest


def test_directions_are_the_sides_and_then_the_diagonals(tiny):
    sides, diagonals = ["up", "right", "down", "left"], ["up_right", "down_right", "down_left", "up_left"]
    assert tiny.play().ask("directions()") == sides + diagonals


def test_directions_can_be_filtered_by_where_they_lead(tiny):
    assert tiny.play().ask("directions() where beside(player, it) != none") == ["right", "down", "down_right"]


@pytest.mark.parametrize(("x", "y", "steps"), [(2, 0, 0), (2, 1, 1), (1, 1, 1), (5, 1, 3), (0, 0, 2)])
def test_a_diagonal_counts_as_one_step(tiny, x, y, steps):
    assert tiny.play().ask(f"steps_apart(the_rat(), cell_at({x}, {y}))") == steps


@pytest.mark.parametrize(
    ("start", "end", "direction"),
    [
        ("0, 0", "5, 0", "right"),
        ("0, 0", "5, 1", "down_right"),
        ("5, 1", "0, 0", "up_left"),
        ("2, 1", "2, 0", "up"),
        ("2, 1", "2, 1", None),
    ],
)
def test_the_direction_to_a_cell_is_diagonal_until_they_line_up(tiny, start, end, direction):
    assert tiny.play().ask(f"direction_to(cell_at({start}), cell_at({end}))") == direction


def test_cells_on_different_boards_are_far_apart_and_in_no_direction(tiny):
    table = tiny.play("""
        maps:
          attic: {width: 1, height: 1}
        patch:
          maps.yard.boards: [attic]
    """)
    assert table.ask("steps_apart(player, cell_at(0, 0, attic))") > 1_000_000
    assert table.ask("direction_to(the_rat(), cell_at(0, 0, attic))") is None
