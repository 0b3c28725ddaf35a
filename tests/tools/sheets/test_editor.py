import pytest

from rondel.source.report import Report
from rondel.source.spans import Source
from rondel.source.yaml_reader import read_yaml
from rondel_tools.apply.editor import Editor


def edited(data, path, value):
    editor = Editor(data)
    node = value and read_yaml(Source("", "", f"v: {value}"), Report()).entries["v"]
    editor.put(tuple(path.split(".")), node)
    return editor.data


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a:   1   # why\n", "a", "30%", "a:   30%   # why\n"),
        ("a: {é: 1,\n    c: 2}\n", "a.c", "[1, 2]", "a: {é: 1,\n    c: [1, 2]}\n"),
        ("a: { b: 1 }", "a.c.d", "x", "a: { b: 1, c: {d: x} }"),
        ("a: {}\n", "a.b", "one, two", 'a: {b: "one, two"}\n'),
        ("a:\n    b: 1  # b\n\n# next\nc: 2", "a.d", "3", "a:\n    b: 1  # b\n    d: 3\n\n# next\nc: 2"),
        ("a:\n  b: |\n    x\n\nc: 2\n", "a.d", "3", "a:\n  b: |\n    x\n  d: 3\n\nc: 2\n"),
        ("a: 1", "b.c", "2", "a: 1\n\nb:\n  c: 2"),
        ("a:  # none yet\nb: 1\n", "a.c", "2", "a:  # none yet\n  c: 2\nb: 1\n"),
        ("a: 'old'\n", "a", "it's", "a: 'it''s'\n"),
        ("a: old\n", "a", '"12"', 'a: "12"\n'),
        ("a: >-  # why\n  old\n  text\n\nb: 1\n", "a", "new", "a: new  # why\n\nb: 1\n"),
        ("a: x  # why\nb: 1\n", "a", "|\n  one\n  two\n", "a: |  # why\n  one\n  two\nb: 1\n"),
        ("a:\n- 1\n- 2\nb: 1\n", "a", "[3]", "a:\n- 3\nb: 1\n"),
        ("a:\n- 1  # low\n# next\n- 2\n", "a", "[1, 3, 4]", "a:\n- 1  # low\n# next\n- 3\n- 4\n"),
        ("a: [1,  # low\n    2]\n", "a", "[1, 3]", "a: [1,  # low\n    3]\n"),
        ("a:\n  multiply: 2\nb: 1\n", "a", "7", "a: 7\nb: 1\n"),
        ("a: &n 1\nb: *n\n", "a", "2", "a: &n 2\nb: *n\n"),
        ("a: &n {x: 1, y: 2}\nb: *n\n", "b.y", "3", "a: &n {x: 1, y: 2}\nb: {x: 1, y: 3}\n"),
        ("a: {x: 1, y: 2}\n", "a.x", None, "a: {y: 2}\n"),
        ("a: {x: 1, y: 2}\n", "a.y", None, "a: {x: 1}\n"),
        ("a:\n  x: 1\n  # of y\n  y: 2\n", "a.x", None, "a:\n  # of y\n  y: 2\n"),
        ("a:\n  x: 1\n", "a.x", None, "a:\n  {}\n"),
    ],
)
def test_an_edit_touches_nothing_else(before, path, value, after):
    assert edited(before.encode(), path, value).decode() == after


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_encoding_and_line_ends_are_kept(encoding, newline):
    def saved(text):
        return text.replace("\n", newline).encode(encoding)

    assert edited(saved("a:\n  b: é  # ü\n"), "a.c", "ö") == saved("a:\n  b: é  # ü\n  c: ö\n")


def test_a_letter_that_the_encoding_lacks_is_escaped():
    assert edited(b"a: \xe9\n", "b", "Ж") == b'a: \xe9\n\nb: "\\u0416"\n'
