import pytest

from rondel.maps.random_paths import random_path


@pytest.mark.parametrize(("width", "height", "length"), [(19, 12, 60), (5, 5, 8), (30, 20, 150)])
def test_a_random_path_is_a_closed_loop_on_the_board_and_the_same_for_a_seed(width, height, length):
    paths = [random_path(width, height, length, seed) for seed in range(40)]
    for path in paths:
        assert len(set(path)) == len(path) >= length * 0.8
        assert all(0 < x < width - 1 and 0 < y < height - 1 for x, y in path)
        assert {abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in zip(path, [*path[1:], path[0]], strict=True)} == {1}
    assert paths[3] == random_path(width, height, length, 3)
    assert len({tuple(path) for path in paths}) > 30 or width == 5
