"""Puts the ids that are meant in place of those that are written, wherever they are compared as text.

That is in paths, `extends`, what several packs may merge into, and what tools read from the tree. Readers
resolve all other uses.
"""

from __future__ import annotations

from dataclasses import replace

from rondel.packs.names import Names
from rondel.packs.patching.merge import listed, operator_of
from rondel.packs.sections import has_own_ids, keys_of, namespace_of
from rondel.source.nodes import KeyPath, Map, Node, Scalar, Seq
from rondel.source.report import Report
from rondel.source.spans import Place

# What the keys or items under a key of an entry name, by the entry's namespace.
_HOLDS = {
    ("kind", "loot"): "loot",
    ("kind", "statuses"): "status",
    ("kind", "actions"): "action",
    ("kind", "waive"): "check",
    ("check", "of"): "tag",
    ("import", "base"): "map",
    ("scenario", "mode"): "mode",
    **{("balance", key): key for key in ("map", "mode", "scenario", "bot", "metric")},
    ("loot", "entries"): "kind",
    ("stat", "maximum"): "stat",
    **{(namespace, "tags"): "tag" for namespace in ("kind", "status", "action")},
}


def named_under(path: KeyPath) -> str:
    """Returns the namespace of the keys or items that are directly under `path`, or "" if they are not ids."""
    match path:
        case (section,) | (section, _, "extends"):
            return namespace_of(section) if has_own_ids(section) else ""
        case (_, _, *_, "stats"):
            return "stat"
        case ("maps", _, "goal", *joins) if set(joins) <= {"all", "any"}:
            return "goal"
        case ("maps", _, "legend" | "place", _):
            return "kind"
        case ("maps", _, "legend" | "place", _, _):
            return "stat"
        case ("screens", _, "panels", _, "use" | "drag"):
            return "action"
        case (section, _, key):
            return _HOLDS.get((namespace_of(section), key), "")
    return ""


def _place_of(key: str, path: Place) -> Place:
    """Narrows the place of a dotted path to one of its keys."""
    start = path.source.line(path.line).find(f".{key}", path.column - 1) + 2
    return Place(path.source, path.line, start, path.line, start + len(key)) if start > 1 else path


class Qualifier:
    def __init__(self, names: Names, report: Report) -> None:
        self.names, self.report = names, report

    def path(self, written: KeyPath, place: Place) -> KeyPath:
        """Resolves the ids in a path that was split at every dot. `PACK.ID` becomes one key."""
        path, rest = KeyPath(), list(written)
        while rest:
            key = rest.pop(0)
            if namespace := named_under(path):
                mark = "#" * key.startswith("#")
                key, namespace = key.removeprefix(mark), "tag" if mark else namespace
                if rest and self._is_prefix(namespace, key, rest[0], path):
                    key = f"{key}.{rest.pop(0)}"
                key = mark + self._id(namespace, key, _place_of(key, place), path)
            path += (key,)
        return path

    def _is_prefix(self, namespace: str, key: str, following: str, path: KeyPath) -> bool:
        # In `enemies.wolf.stats`, wolf is an enemy even if a pack of that name defines an enemy called stats.
        is_key = len(path) == 1 and following in keys_of(path[0]) and self.names.is_defined(namespace, key)
        return not is_key and bool(self.names.choices(namespace, f"{key}.{following}"))

    def _id(self, namespace: str, name: str, place: Place, path: KeyPath) -> str:
        is_entry = namespace != "tag" and (len(path) == 1 or path[-1] == "extends")
        return self.names.resolve(namespace, name, place, self.report, anywhere=is_entry)

    def _shared_tags(self, node: Scalar | Seq) -> list[Node]:
        """A tag from a pack that sees none of its namesakes counts for each, as it does with either alone."""
        return [
            replace(tag, value=id_, text=id_)
            for tag in listed(node)
            if isinstance(tag, Scalar) and not self.names.choices("tag", tag.text, tag.place.source)
            for id_ in self.names.choices("tag", tag.text)
        ]

    def _item(self, node: Node, path: KeyPath) -> Node:
        if not (isinstance(node, Scalar) and (namespace := named_under(path))):
            return node
        id_ = self._id(namespace, node.text, node.place, path)
        return node if id_ == node.text else replace(node, value=id_, text=id_)

    def node(self, node: Node, path: KeyPath) -> Node:
        """Resolves the ids in what is written at `path`. Returns the same node if none changes."""
        namespace = named_under(path)
        if path[2:] == ("tags",) and not isinstance(node, Map) and (shared := self._shared_tags(node)):
            return Seq(node.place, [*(self._item(tag, path) for tag in listed(node)), *shared])
        if isinstance(node, Scalar):
            return self._item(node, path)
        if isinstance(node, Seq):
            items = [self.node(item, path) for item in node.items]
            return node if items == node.items else replace(node, items=items)
        if path[2:] == ("patch",):  # that of a mode or scenario is resolved when it is applied
            return node
        result, is_operator = Map(node.place), bool(operator_of(node))
        for key, child in node.entries.items():
            place = node.key_places[key]
            id_ = self._id(namespace, key, place, path) if namespace and not is_operator else key
            if id_ in result:
                self.report.error("duplicate-key", place, f"'{key}' is here twice, once with its pack.", "Keep one.")
            result.put(id_, self.node(child, path if is_operator else (*path, id_)), place)
        return node if result.entries == node.entries else result
