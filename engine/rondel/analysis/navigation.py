"""From each use of a name to its definition."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rondel.analysis.analysis import Analysis
from rondel.language.checker.checker import OF_THINGS
from rondel.language.checker.scope import Reference
from rondel.language.signatures import Ref
from rondel.packs.lookup import keys_in
from rondel.packs.patching.definitions import Definitions
from rondel.packs.patching.merge import is_optional
from rondel.packs.patching.patches import part_of_path
from rondel.packs.sections import namespace_of
from rondel.source.nodes import Map, descend
from rondel.source.spans import Place


class Link(NamedTuple):
    target: Ref
    use: Place
    definition: Place | None  # None for what the engine defines
    is_optional: bool = False


def links(analysis: Analysis) -> Iterator[Link]:
    """Yields a link for each use of a name in scripts, YAML, `extends` and patch paths. Inherited uses appear once."""
    results = (each for entry in analysis.tree.positions for each in analysis.results_of(entry))
    for reference in {each[:3]: each for result in results for each in result.references}.values():
        if reference.target.namespace not in ("roll", "listed tag", OF_THINGS):
            yield Link(reference.target, reference.place, definition_of(reference, analysis))
    yield from links_between_entries(analysis.tree.definitions)


def definition_of(reference: Reference, analysis: Analysis) -> Place | None:
    namespace, id_ = reference.target
    if namespace == "local":
        return reference.node.place_at(*map(int, id_.split(":")))
    if namespace == "parameter":
        *above, key = keys_in(analysis.tree, id_)
        node = descend(analysis.tree.root, tuple(above))
        if above[-1] != "params" and isinstance(node, Map) and (each := node.scalar(key)):  # a step's `NAME in LIST`
            return each.place_at(0, len(each.text.split()[0]))
        return node.key_places.get(key) if isinstance(node, Map) else None
    symbol = analysis.find(reference.target)
    return symbol.place if symbol and symbol.entry else None


def links_between_entries(definitions: Definitions) -> Iterator[Link]:
    for section, entries in definitions.sections.items():
        for name, definition in entries.items():
            if definition.extends and (parent := entries.get(str(definition.extends.plain()))):
                yield Link(
                    Ref(namespace_of(section), definition.extends.plain()), definition.extends.place, parent.place
                )
            for layer in definition.layers:
                if not layer.selected:
                    path, written = (section, name, *layer.path), layer.place.source.line(layer.place.line)
                    is_dotted = written[layer.place.column - 1 :].lstrip("\"'").startswith(f"{section}.")
                    use = part_of_path(layer.place, path, 1) if is_dotted else layer.place
                    yield Link(Ref(namespace_of(section), name), use, definition.place, is_optional(layer.node))
