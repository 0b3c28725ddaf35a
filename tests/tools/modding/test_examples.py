"""The three example mods are those of the tutorial, and work over the rule mods."""

import pytest

from manual import tokens
from support import ROOT, command

EXAMPLES = ("ghouls", "flail", "no_battle_potions")


def test_the_tutorial_builds_the_shipped_examples():
    blocks = (
        token.content.partition("\n")
        for token in tokens(ROOT / "docs/modder/tutorials/first-mod.md")
        if token.info == "yaml"
    )
    shown = {first.removeprefix("# my_"): text for first, _, text in blocks}
    files = (path for name in EXAMPLES for path in (ROOT / "mods" / name).iterdir())
    assert shown == {
        f"{path.parent.name}/{path.name}": path.read_text(encoding="utf-8")
        for path in files
        if path.name not in ("pack.yaml", "attrition.yaml")
    }


@pytest.mark.parametrize("rules", ["attrition", "skirmish"])
def test_a_ghoul_poisons_under_other_rules(rules):
    mods = [word for name in (rules, *EXAMPLES) for word in ("--mod", name)]
    playing = ("--scenario", "a_ghoul_poisons", "--bot", "sensible", "--max-actions", 10)
    result = command("run", *mods, *playing)
    assert (result.status, result.err) == (0, "")
    assert "Poison costs Hero 2 health." in result.out
