"""A wrong example must not slip through the runner."""

import pytest

from manual import matches, run_examples

WRONG = {
    "a faulty pack": ("yaml", "# lone/pack.yaml\nid: lone\nversion: soon"),
    "a broken pack that is sound": ("yaml", "# broken/pack.yaml\nid: broken\nversion: 1.0.0"),
    "other output": ("console", "$ rondel --version\nrondel 0.0.0"),
    "an exit status that is not shown": ("console", "$ rondel validate nowhere"),
    "another exit status": ("console", "$ rondel validate nowhere\n$ echo $?\n2"),
    "a failure before the last command": ("sh", "rondel validate nowhere\nrondel --version"),
    "an unknown option for the window": ("sh", "python3 tools/play.py play --fast"),
    "an unknown program": ("sh", "make all"),
    "a failed assertion": ("python", "assert 1 == 2"),
    "another result": ("python", ">>> 1 + 1\n3"),
    "no language": ("", "rondel"),
}


@pytest.mark.parametrize(("language", "text"), WRONG.values(), ids=WRONG)
def test_wrong_example_fails(language, text, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"```{language}\n{text}\n```\n", encoding="utf-8")
    with pytest.raises(AssertionError):
        run_examples(page, tmp_path)


def test_only_dots_skip_text():
    assert matches("a\n...\nd", "a\nb c\nd\n")
    assert not matches("a\nd", "a\nb c\nd\n")
    assert not matches("a ... c", "a b c d")
