"""Aims a dotted path at the definitions and lays a change on what it hits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rondel.diagnostics import Place, Report, Source, nearest
from rondel.packs.definitions import Definitions, Layer
from rondel.packs.merge import merge, operator_of
from rondel.packs.nodes import Map, Node, Scalar, descend, describe
from rondel.packs.schema import load_schema
from rondel.packs.yaml_reader import read_yaml

Path = tuple[str, ...]
_LOOKS_LIKE_A_TYPO = 0.84


def apply_patches(patches: Node, definitions: Definitions) -> None:
    if isinstance(patches, Map):
        for path, node in patches.entries.items():
            _Patch(tuple(path.split(".")), node, patches.key_places[path], definitions).apply()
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


def _is_selector(segment: str) -> bool:
    return segment == "*" or segment.startswith("#")


def _holds_operator(node: Node) -> bool:
    if not isinstance(node, Map):
        return False
    return bool(operator_of(node)) or any(map(_holds_operator, node.without("patch").entries.values()))


class _Patch:
    def __init__(self, path: Path, node: Node, place: Place, definitions: Definitions) -> None:
        self.path, self.node, self.place = path, node, place
        self.definitions, self.report = definitions, definitions.report
        self.section = path[0]
        self.operator = operator_of(node)
        self.removes_target = isinstance(node, Map) and self.operator == "remove" and node.value("remove") is True

    def apply(self) -> None:
        if self.section not in self.definitions.sections:
            hint = "" if self.definitions.sections else "Name the game under 'requires' in pack.yaml."
            self.miss(0, self.definitions.sections, hint)
        elif len(self.path) == 1:
            self.apply_to_section()
        elif any(map(_is_selector, self.path)):
            self.apply_to_many()
        elif self.path[1] not in self.definitions.sections[self.section]:
            self.miss(1, self.definitions.sections[self.section])
        elif (entry := self.definitions.resolve(self.section, self.path[1])) and self.reaches(entry):
            self.lay(self.path[1], self.path[2:], self.node)

    def miss(self, index: int, known: Iterable[str], hint: str = "") -> None:
        column = self.place.column + sum(len(segment) + 1 for segment in self.path[:index])
        self.report.unknown("patch target", self.path[index], self.place._replace(column=column), known, hint)

    def apply_to_section(self) -> None:
        node = self.node
        if isinstance(node, Map) and self.operator is None:
            for name, change in node.entries.items():
                place = node.key_places[name]
                start = place._replace(column=max(1, place.column - len(self.section) - 1))
                _Patch((self.section, name), change, start, self.definitions).apply()
        elif isinstance(node, Map) and self.operator == "remove" and not self.removes_target:
            for item in node.scalars("remove"):
                if item.text in self.definitions.sections[self.section]:
                    self.definitions.remove(self.section, item.text, item.place)
                else:
                    self.report.unknown("patch target", item.text, item.place, self.definitions.sections[self.section])
        else:
            hint = f"Name an entry ({self.section}.ID), or all of them ({self.section}.*)."
            self.report.error("bad-patch", self.place, "This would change a whole section.", hint)

    def reaches(self, entry: Node) -> bool:
        """A patch may add a key inside an entry, unless that key looks like a slip for one that is there."""
        node = entry
        for index, key in enumerate(self.path[2:], 2):
            if not isinstance(node, Map):
                self.miss(index, (), f"{'.'.join(self.path[:index])} is {describe(node)}, with no keys in it.")
                return False
            if key not in node:
                is_step = self.path[index - 1] == "steps"
                if not self.can_create() or is_step or nearest(key, node.entries, _LOOKS_LIKE_A_TYPO):
                    near = nearest(key, node.entries)
                    how = f"To add it, patch {'.'.join(self.path[:index])} with {{insert: {{{key}: ...}}}}."
                    self.miss(index, node.entries, f"Did you mean '{near}'? {how}" if near else how)
                    return False
                return True
            node = node.entries[key]
        return True

    def can_create(self) -> bool:
        return self.operator in (None, "set", "append", "insert")

    def lay(self, name: str, below: Path, node: Node) -> None:
        if self.removes_target and not below:
            self.definitions.remove(self.section, name, self.place)
            return
        if self.removes_target:
            self.report.note_removal(below[-1], self.place)
        self.definitions.lay(self.section, name, Layer(below, node, self.place))

    def apply_to_many(self) -> None:
        if isinstance(self.node, Map) and self.operator is None and _holds_operator(self.node):
            for key, node in self.node.entries.items():
                _Patch((*self.path, key), node, self.node.key_places[key], self.definitions).apply()
            return
        entries = {
            name: entry
            for name in self.definitions.sections[self.section]
            if (entry := self.definitions.resolve(self.section, name)) and self.selects(name, entry)
        }
        hits = [(name, below) for name, entry in entries.items() for below in self.expand(entry, self.path[2:])]
        if not hits:
            hint = "Check each part of the path with `rondel show`."
            self.report.error("unknown-patch-target", self.place, f"Nothing matches {'.'.join(self.path)}.", hint)
        # Each change is worked out from the value before the patch, parents first, so that each value changes once.
        for name, below in sorted(hits, key=lambda hit: len(self.definitions.ancestors(self.section, hit[0]))):
            if not self.inherited_change(name, below, entries):
                self.lay(name, below, self.change(descend(entries[name], below)))

    def selects(self, name: str, entry: Node) -> bool:
        wanted = self.path[1]
        if not wanted.startswith("#"):
            return wanted in ("*", name)
        if not isinstance(entry, Map):
            return False
        tags = [tag.text for tag in entry.scalars("tags")]
        tags.append(load_schema("pack")["properties"][self.section].get("x-tag"))
        if not entry.value("abstract"):
            tags.append(name)
        return wanted[1:] in (*tags, *self.definitions.ancestors(self.section, name))

    def expand(self, node: Node | None, rest: Path) -> Iterator[Path]:
        if not rest:
            yield ()
        elif isinstance(node, Map):
            if rest[0] == "*" or rest[0] in node:
                for key in node.entries if rest[0] == "*" else rest[:1]:
                    yield from ((key, *below) for below in self.expand(node.entries[key], rest[1:]))
            elif self.can_create() and "*" not in rest:
                yield rest

    def inherited_change(self, name: str, below: Path, before: dict[str, Node]) -> bool:
        """Such an entry is left alone, so that later patches to its parent still reach it."""
        parent = next(iter(self.definitions.ancestors(self.section, name)), "")
        old = descend(before[name], below)
        if parent not in before or old is not descend(before[parent], below):
            return False
        return descend(self.definitions.resolve(self.section, name), below) is not old

    def change(self, old: Node | None) -> Node:
        """Arithmetic and appending are settled now, against the value as it stands."""
        if self.operator in (None, "set") or self.removes_target:
            return self.node
        new = merge(old, self.node, self.report) or Scalar(self.place, None, "")
        return Map(self.place, {"set": new}, {"set": self.place})
