import pytest
from media_files import sheet, with_files
from tiny_game import only, pointed_at


def faults(tiny, sprite, data=None):
    return tiny.check(with_files(tiny.mod(f"sprites: {{bat: {sprite}}}"), {"cave.png": data or sheet()}))


@pytest.mark.parametrize(
    ("cut", "severity", "at", "words"),
    [
        ("size: 16, row: 3", "error", "3", "last row is 2"),
        ("size: 16, row: 2, cells: [1, 4]", "error", "4", "row's last cell is 3"),
        ("size: 16, cells: 7", "error", "7", "sheet's last cell is 6"),
        ("size: [16, 40]", "error", "[16", "too small"),
        ("size: 2", "error", "2", "384 frames"),
        ("size: 15", "warning", "15", "not a whole number"),
        ("size: 0", "error", "0", ""),
        ("size: [16, wide]", "error", "wide", ""),
    ],
)
def test_a_cut_that_does_not_fit_is_pointed_at(tiny, cut, severity, at, words):
    fault = only(faults(tiny, f"{{image: cave.png, cut: {{{cut}}}}}"))
    assert fault.severity == severity and pointed_at(fault).startswith(at) and words in fault.message


def test_a_cut_needs_one_image(tiny):
    assert "one image" in only(faults(tiny, "{image: [cave.png, cave.png], cut: {size: 16}}")).message


def test_a_sheet_may_be_larger_than_a_picture(tiny):
    assert faults(tiny, "{image: cave.png, cut: {size: 16, cells: 70}}", sheet(70, 1)) == []
    assert only(faults(tiny, "{image: cave.png}", sheet(70, 1))).code == "limit"


def test_a_damaged_sheet_is_one_warning(tiny):
    assert only(faults(tiny, "{image: cave.png, cut: {size: 16}}", sheet()[:60])).severity == "warning"
