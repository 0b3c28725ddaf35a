"""The tutorial builds the shipped ghoul, and the three example mods work over the rule mods."""

import pytest

from manual import tokens
from support import ROOT, command

EXAMPLES = ("ghouls", "flail", "no_battle_potions")


def test_the_tutorial_builds_the_shipped_ghoul():
    blocks = (
        token.content.partition("\n")
        for token in tokens(ROOT / "docs/modder/tutorials/first-mod.md")
        if token.info == "yaml"
    )
    shown = {first.removeprefix("# my_"): text for first, _, text in blocks}
    shipped = {name: (ROOT / "mods" / name).read_text(encoding="utf-8") for name in shown}
    assert shipped.pop("ghouls/scenarios.yaml").startswith(shown.pop("ghouls/scenarios.yaml"))
    assert shown == shipped
    assert shown.keys() == {"ghouls/enemy.yaml", "ghouls/crypt.yaml", "ghouls/art.yaml"}


@pytest.mark.parametrize("rules", ["attrition", "skirmish"])
def test_a_ghoul_poisons_under_other_rules(rules):
    mods = [word for name in (rules, *EXAMPLES) for word in ("--mod", name)]
    playing = ("--scenario", "a_ghoul_poisons", "--bot", "sensible", "--max-actions", 10)
    result = command("run", *mods, *playing)
    assert (result.status, result.err) == (0, "")
    assert "Poison costs Hero 2 health." in result.out
