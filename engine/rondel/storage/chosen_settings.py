"""The values that the player has given to one game's settings, and to those of its mods."""

from __future__ import annotations

from rondel.loader import Rules
from rondel.rules.model import Stat
from rondel.rules.settings import Setting, Value, settings_of
from rondel.storage.preferences import Preferences
from rondel.storage.profiles import own_values


class ChosenSettings:
    """A value that the loaded packs have no use for stays in the preferences, for when they have."""

    def __init__(self, preferences: Preferences, rules: Rules, mode: str | None = None) -> None:
        self._preferences, self._rules = preferences, rules
        self.mode = mode
        self.ruleset = rules.ruleset(mode)
        self.settings = settings_of(self.ruleset.tree)
        self._profile = own_values(rules.game_id, self.ruleset)

    def lock_of(self, setting: Setting) -> Stat | None:
        """The value of the profile that the player has yet to earn, if the setting waits for one."""
        keys = (self.ruleset.stats[name] for name in self.ruleset.analysis.result(setting.entry).ids("stat"))
        return next((stat for stat in keys if not self._profile.get(stat.name, stat.default)), None)

    def sprite_of(self, setting: Setting) -> str | None:
        return next(iter(self.ruleset.analysis.result(setting.entry).ids("sprite")), None)

    def _stored(self, setting: Setting) -> Value | None:
        return self._preferences.pack_settings.get(self._rules.game_id, {}).get(setting.pack, {}).get(setting.entry.id)

    def value(self, setting: Setting) -> Value:
        stored = None if self.lock_of(setting) else self._stored(setting)
        return stored if stored is not None and setting.accepts(stored) else setting.value

    def choose(self, setting: Setting, value: Value) -> None:
        """The pack's own value is not stored, so that it goes on following the pack and the mode."""
        stored = self._preferences.pack_settings.setdefault(self._rules.game_id, {}).setdefault(setting.pack, {})
        stored[setting.entry.id] = value
        if value == setting.value:
            del stored[setting.entry.id]

    @property
    def changed(self) -> list[Setting]:
        return [setting for setting in self.settings if self.value(setting) != setting.value]

    def rules(self) -> Rules:
        """Not yet checked."""
        return self._rules.with_settings([setting.line(self.value(setting)) for setting in self.changed])
