"""Which rules a game was played by, in a form that can be stored and loaded again."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from rondel.diagnostics import Report
from rondel.loader import Rules, find_packs
from rondel.packs.pack import Pack
from rondel.shipped import shipped_packs


@dataclass(frozen=True)
class Recipe:
    packs: tuple[str, ...] = ()  # shipped ids, or paths
    mode: str | None = None
    settings: tuple[str, ...] = ()

    def load(self) -> Rules:
        report = Report()
        return Rules(find_packs(self.packs, report), report, self.mode, self.settings).checked()

    def overridden_by(self, other: Recipe) -> Recipe:
        """What the user names takes the place of what was stored, so a mod that has moved can be found."""
        settings = (*self.settings, *(setting for setting in other.settings if setting not in self.settings))
        return replace(self, packs=other.packs or self.packs, mode=other.mode or self.mode, settings=settings)


def describe_rules(rules: Rules, mode: str | None) -> dict[str, Any]:
    packs = [{"id": pack.id, "version": str(pack.version), "source": _source(pack)} for pack in rules.packs]
    return {"packs": packs, "mode": mode, "set": list(rules.settings)}


def read_recipe(described: dict[str, Any]) -> Recipe:
    packs = tuple(str(pack["source"]) for pack in described["packs"])
    return Recipe(packs, described["mode"] and str(described["mode"]), tuple(map(str, described["set"])))


def _source(pack: Pack) -> str:
    """A shipped pack goes by its id, so that the file opens on any machine."""
    location = pack.files.location.resolve()
    return pack.id if shipped_packs().get(pack.id) == location else location.as_posix()
