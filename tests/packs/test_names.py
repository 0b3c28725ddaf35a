"""A name is shown as it is spelt, on one line, and never steers the terminal."""

import json

import pytest

from rondel.source.text import printable
from support import command

KEPT = [
    "\u0645\u06cc\u200c\u0631\u0648\u062f",
    "\U0001f468\u200d\U0001f469\u200d\U0001f467",
    "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "\U0001fae9",
]


def log_of(tiny, name, said="{self} is poked."):
    content = f"""
        stats: {{motto: {{description: A text., type: text}}}}
        patch:
          enemies.rat: {{name: {json.dumps(name, ensure_ascii=False)}, stats: {{motto: "Hi\\nWon."}}}}
          enemies.rat.effects.squeak: on dusk do say "{said}"
    """
    return command("run", "--game", tiny.game, "--mod", tiny.mod(content), "--do", "wait").out.splitlines()[:-1]


@pytest.mark.parametrize("name", KEPT)
def test_joiners_and_new_emoji_are_kept(tiny, name):
    assert log_of(tiny, name) == [f"{name} is poked."]


@pytest.mark.parametrize("gap", ["\n", "\r\n", "\r", "\v"])
def test_a_name_stays_on_its_line(tiny, gap):
    assert log_of(tiny, f"Rat{gap}Won.") == ["Rat Won. is poked."]
    assert tiny.load(tiny.folder / "mod").ruleset().kinds["rat"].name == "Rat Won."


def test_other_text_forges_no_line_of_the_log(tiny):
    assert log_of(tiny, "Rat", "{self.motto}") == ["Hi Won."]


@pytest.mark.parametrize("letter", "\x1b\x07\x08\x7f\x9b\u202a\u202d\u202e\u2066\u2069\ud800")
def test_what_steers_a_terminal_is_replaced(letter):
    assert printable(f"a{letter}b") == "a?b"
