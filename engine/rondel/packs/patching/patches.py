"""Resolves a patch's dotted path against the definitions, and applies the change to each match."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rondel import limits
from rondel.packs.names import unqualified
from rondel.packs.patching.definitions import Definitions, Layer, written_definition
from rondel.packs.patching.merge import is_numeric, is_optional, merge, operator_of, removes_all
from rondel.packs.patching.selectors import is_selector, tags_of
from rondel.packs.qualifying import Qualifier
from rondel.packs.sections import keys_of, sections
from rondel.source.fixes import Fix
from rondel.source.nodes import KeyPath, Map, Node, Scalar, descend, describe
from rondel.source.report import Report
from rondel.source.spans import Place, Source
from rondel.source.spelling import nearest
from rondel.source.yaml_reader import read_yaml

_LOOKS_LIKE_A_TYPO = 0.84

_MEANT_KEYS = {"settings": "value", "profile": "default"}


def apply_patches(patches: Node, definitions: Definitions) -> None:
    if isinstance(patches, Map):
        qualifier = Qualifier(definitions.names, definitions.report)
        for written, node in patches.entries.items():
            path, place = tuple(written.split(".")), patches.key_places[written]
            if not place.source.text or definitions.names.may_concern(place.source):
                path = qualifier.path(path, place)
                node = qualifier.node(node, path)
            _Patch(path, node, place, definitions).apply()
    elif patches.plain() is not None:
        hint = "Indent lines of the form section.id.key: value under it."
        definitions.report.error("wrong-type", patches.place, f"A patch is a mapping, not {describe(patches)}.", hint)


def read_setting(setting: str, report: Report) -> Map:
    """`PATH=VALUE` from a command line, as a patch."""
    path, equals, value = setting.partition("=")
    source = Source("--set", "--set", f"{path.strip()}: {value.strip()}")
    if not (equals and path.strip() and value.strip()):
        place = Place(Source("--set", "--set", setting))
        report.error("bad-patch", place, "Expected PATH=VALUE.", "Write a dotted path, an = and the new value.")
        return Map(place)
    patch = read_yaml(source, report)
    return patch if isinstance(patch, Map) else Map(Place(source))


def full_path(path: KeyPath, node: Node) -> KeyPath:
    """A plain value or a sum for `settings.ID` or `profile.ID` is meant for what scripts read by that name."""
    if len(path) != 2 or path[0] not in _MEANT_KEYS:
        return path
    plain = descend(node, ("set",)) or node
    is_value = not isinstance(plain, Map) or operator_of(node) in ("add", "multiply")
    return (*path, _MEANT_KEYS[path[0]]) if is_value else path


def part_of_path(place: Place, path: KeyPath, index: int) -> Place:
    """Where one key of a dotted path stands, given the place of the whole."""
    path = tuple(key if key in place.source.line(place.line) else unqualified(key) for key in path)
    start = sum(len(key) + 1 for key in path[:index])
    return Scalar(place, None, ".".join(path)).place_at(start, start + len(path[index])) if place.source.text else place


def _holds_operator(node: Node) -> bool:
    if not isinstance(node, Map):
        return False
    return bool(operator_of(node)) or any(map(_holds_operator, node.without("patch").entries.values()))


class _Patch:
    def __init__(self, path: KeyPath, node: Node, place: Place, definitions: Definitions) -> None:
        self.path, self.node, self.place = full_path(path, node), node, place
        self.definitions, self.report = definitions, definitions.report
        self.section = path[0]
        self.operator = operator_of(node)
        self.removes_target = removes_all(node)
        if isinstance(node, Map) and self.operator == "remove":
            self.allow_repeated_removal(node)
        self.optional = is_optional(self.node)

    def allow_repeated_removal(self, node: Map) -> None:
        """Two mods that remove the same thing agree, so the second may find it gone."""
        listed = node.scalars("remove") if self.path[1:] else []  # a section's entries are removed one by one
        targets = {self.path} if self.removes_target else {(*self.path, item.text) for item in listed}
        if targets & self.definitions.removed_paths:
            self.node = lenient = node.copy()
            lenient.put("optional", Scalar(node.place, True, "true"), node.place)
        if not is_optional(node):
            self.definitions.removed_paths |= targets

    def apply(self) -> None:
        if len(self.path) > limits.YAML_DEPTH:
            self.report.error("limit", self.place, f"This path is more than {limits.YAML_DEPTH} levels deep.")
            return
        known = self.definitions.sections
        if len(self.path) == 1 and self.section in sections() and self.operator in ("append", "insert"):
            self.add_entries()
        elif self.names_unset_key():
            if node := merge(None, self.node, self.report):
                self.define(self.path[1], node, self.place)
        elif self.section not in known:
            self.miss(0, known, "" if known else "Name the game under 'requires' in pack.yaml.")
        elif len(self.path) == 1:
            self.apply_to_section()
        elif any(map(is_selector, self.path)):
            self.apply_to_many()
        elif self.path[1] not in known[self.section]:
            self.miss(1, known[self.section])
        elif (entry := self.definitions.resolve(self.section, self.path[1])) and self.reaches(entry):
            self.lay(self.path[1], Layer(self.path[2:], self.node, self.place))

    def define(self, name: str, node: Node, place: Place) -> None:
        definition = self.definitions.memo.get(self.report, written_definition, self.section, node, place, False)
        self.definitions.define(self.section, name, definition)

    def names_unset_key(self) -> bool:
        """In a section whose keys the schema fixes, such as `game`, a patch may give one its first value."""
        keys = sections().get(self.section, {}).get("properties", ())
        unset = {(self.section, key) for key in keys if key not in self.definitions.sections.get(self.section, ())}
        return self.path in unset and self.can_create()

    def miss(self, index: int, known: Iterable[str], hint: str = "") -> None:
        if not self.optional:
            self.report.unknown(
                "patch target", self.path[index], part_of_path(self.place, self.path, index), known, hint
            )

    def add_entries(self) -> None:
        old = self.definitions.sections.get(self.section, {})
        new = merge(Map(self.place, {name: each.node for name, each in old.items()}), self.node, self.report)
        assert isinstance(new, Map)
        for name, place in new.key_places.items():
            self.define(name, new.entries[name], place)
        if new.entries:
            self.definitions.arrange(self.section, new.entries)

    def apply_to_section(self) -> None:
        node = self.node
        if isinstance(node, Map) and self.operator is None:
            for name, change in node.entries.items():
                self.apply_to_entry(name, change, node.key_places[name])
        elif isinstance(node, Map) and self.operator == "remove" and not self.removes_target:
            for item in node.scalars("remove"):
                removal = node.copy()
                removal.put("remove", Scalar(item.place, True, "true"), item.place)
                self.apply_to_entry(item.text, removal, item.place)
        else:
            hint = f"Name an entry ({self.section}.ID), or all of them ({self.section}.*)."
            self.report.error("bad-patch", self.place, "This would change a whole section.", hint)

    def apply_to_entry(self, name: str, change: Node, place: Place) -> None:
        known = self.definitions.sections[self.section]
        patch = _Patch((self.section, name), change, place, self.definitions)
        if name in known or is_selector(name) or patch.names_unset_key():
            patch.apply()
        elif not patch.optional:
            self.report.unknown("patch target", name, place, known)

    def reaches(self, entry: Node) -> bool:
        """Whether the path is valid in this entry. It may add a key, unless that looks like a typo of another."""
        node = entry
        for index, key in enumerate(self.path[2:], 2):
            if not isinstance(node, Map):
                self.miss(index, (), f"{'.'.join(self.path[:index])} is {describe(node)}, with no keys in it.")
                return False
            if key not in node:
                is_step = self.path[index - 1] == "steps"
                if self.optional and index < len(self.path) - 1:
                    return False
                if not self.can_create() or is_step or nearest(key, node.entries, _LOOKS_LIKE_A_TYPO):
                    is_valid = index == 2 and key in keys_of(self.section)
                    near = None if is_valid else nearest(key, node.entries)
                    how = f"To add it, patch {'.'.join(self.path[:index])} with {{insert: {{{key}: ...}}}}."
                    self.miss(index, node.entries, Fix.of(f"Did you mean '{near}'? {how}", key, near) if near else how)
                    return False
                return True
            node = node.entries[key]
        return True

    def can_create(self) -> bool:
        return self.operator in (None, "set", "append", "insert")

    def lay(self, name: str, layer: Layer) -> None:
        if self.removes_target and not layer.path:
            self.definitions.remove(self.section, name, layer)
            return
        self.definitions.lay(self.section, name, layer)

    def apply_to_many(self) -> None:
        if isinstance(self.node, Map) and self.operator is None and _holds_operator(self.node):
            for key, node in self.node.entries.items():
                _Patch((*self.path, key), node, self.node.key_places[key], self.definitions).apply()
            return
        self.definitions.spend(len(self.definitions.sections[self.section]), self.place)
        entries = {
            name: entry
            for name in self.definitions.sections[self.section]
            if (entry := self.definitions.resolve(self.section, name)) and self.selects(name, entry)
        }
        hits = [(name, below) for name, entry in entries.items() for below in self.expand(entry, self.path[2:])]
        if self.path[-1] == "*" and self.operator in ("add", "multiply"):
            hits = [(name, below) for name, below in hits if is_numeric(descend(entries[name], below))]
        if not hits and not self.optional:
            hint = "Check each part of the path with `rondel show`."
            self.report.error("unknown-patch-target", self.place, f"Nothing matches {'.'.join(self.path)}.", hint)
        selected = frozenset(name for name, _ in hits)
        # Parents come first, so that each value changes once.
        for name, below in sorted(hits, key=lambda hit: len(self.definitions.ancestors(self.section, hit[0]))):
            if not self.inherited_change(name, below, entries):
                self.lay_once(name, Layer(below, self.node, self.place, selected), descend(entries[name], below))

    def selects(self, name: str, entry: Node) -> bool:
        wanted = self.path[1]
        if not wanted.startswith("#"):
            return wanted in ("*", name)
        return wanted[1:] in tags_of(self.section, name, entry, self.definitions.ancestors(self.section, name))

    def expand(self, node: Node | None, rest: KeyPath) -> Iterator[KeyPath]:
        if not rest:
            yield ()
        elif isinstance(node, Map):
            self.definitions.spend(len(node.entries) if rest[0] == "*" else 0, self.place)
            if rest[0] == "*" or rest[0] in node:
                for key in node.entries if rest[0] == "*" else rest[:1]:
                    yield from ((key, *below) for below in self.expand(node.entries[key], rest[1:]))
            elif self.can_create() and "*" not in rest and not (self.optional and rest[1:]):
                yield rest

    def inherited_change(self, name: str, below: KeyPath, before: dict[str, Node]) -> bool:
        """Whether the entry already inherits this change. It is then skipped, so it keeps following its parent."""
        parent = next(iter(self.definitions.ancestors(self.section, name)), "")
        old = descend(before[name], below)
        if parent not in before or old is not descend(before[parent], below):
            return False
        # An optional insert that misses its anchor in the parent misses it here too.
        may_miss = old is not None and self.optional and self.operator == "insert"
        return may_miss or descend(self.definitions.resolve(self.section, name), below) is not old

    def lay_once(self, name: str, layer: Layer, old: Node | None) -> None:
        """Applies the layer. If patching the parent already moved the value, computes from `old` so it applies once."""
        if self.operator in (None, "set") or self.removes_target:
            self.lay(name, layer)
            return
        now = descend(self.definitions.resolve(self.section, name), layer.path)
        if (now and now.plain()) == (old and old.plain()):
            self.lay(name, layer)
        elif (new := merge(old, self.node, self.report)) and new.plain() != (now and now.plain()):
            settled = Map(self.place, {"set": new}, {"set": self.place})
            self.lay(name, layer._replace(node=settled, written=self.node))
