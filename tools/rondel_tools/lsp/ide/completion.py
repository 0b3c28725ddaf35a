"""What can stand at the cursor: a section, a key, the next part of a path, an id, or a word of a script."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from rondel.analysis.analysis import Analysis
from rondel.language import types as t
from rondel.language.signatures import Ref
from rondel.packs.files import is_yaml
from rondel.packs.schema.schemas import Schema
from rondel.packs.sections import NOT_SECTIONS, has_own_ids, namespace_of, sections
from rondel.packs.tree import Entry
from rondel.source.nodes import KeyPath, Map, Node, Scalar, Seq, descend
from rondel.source.yaml_writer import as_line, as_yaml
from rondel_tools.lsp.ide.buffers import packs_near
from rondel_tools.lsp.ide.cursor import MARKER, Cursor
from rondel_tools.lsp.ide.describing import code, escaped, fenced, prose, type_of
from rondel_tools.lsp.ide.occurrences import namespace_under, symbol_of
from rondel_tools.lsp.ide.offers import Offer, Rank, offer_of, offers_in
from rondel_tools.lsp.ide.probing import Probe, probe
from rondel_tools.lsp.ide.rereading import selected
from rondel_tools.lsp.ide.script_completion import script_offers
from rondel_tools.lsp.ide.shapes import OPERATOR_KEYS, allows, expected_by, forms_of, keys_in, required_in, schema_at
from rondel_tools.lsp.ide.snapshot import Snapshot
from rondel_tools.lsp.ide.usage import Precedents, precedents

_LONGEST_DETAIL = 60
_OF_PACKS = ("requires", "optional", "conflicts")
_NAME_WHAT_IS_THERE = ("before", "after", "remove")


def completions(cursor: Cursor) -> list[Offer]:
    """The best first. Of two offers with one label, the one that was found first counts."""
    word, found = cursor.word, probe(cursor)
    if cursor.snapshot and found and found.is_in_script:
        offers = list(script_offers(cursor.snapshot.analysis, found))
        usual: Precedents = {}
    else:
        offers, usual = list((_keys if word.is_key else _values)(cursor, found)), _precedents(cursor)
    distinct: dict[str, Offer] = {}
    for offer in offers:
        if MARKER not in offer.label:
            distinct.setdefault(offer.label, offer)
    uses = cursor.snapshot.uses if cursor.snapshot else Counter()
    return sorted(
        (_with_precedent(each, usual.get(each.label, [])) for each in distinct.values()),
        key=lambda each: (each.rank, -len(usual.get(each.label, ())), -uses[each.kind, each.label]),
    )


def _precedents(cursor: Cursor) -> Precedents:
    word, tree = cursor.word, cursor.snapshot and cursor.snapshot.analysis.tree
    path = word.path[:-1] if word.is_key else word.path
    if not (tree and word.write and path[1:] and has_own_ids(path[0])) or word.operator in _NAME_WHAT_IS_THERE:
        return {}
    entry = descend(tree.root, path[:2]) if word.write.is_patch else word.write.node
    return precedents(tree, path, entry.text("extends") if isinstance(entry, Map) else "", of_keys=word.is_key)


def _with_precedent(offer: Offer, seen: list[tuple[Entry, Node]]) -> Offer:
    """A key is shown with the value that the latest entry gives it, since a type says little of what is sensible."""
    if not seen:
        return offer
    entry, node = seen[-1]
    is_value = isinstance(node, Scalar) and node.text == offer.label
    example = (
        "" if is_value else f"In {code(entry.id)}:\n{fenced(as_yaml(Map(node.place, {offer.label: node})), 'yaml')}"
    )
    return offer._replace(rank=Rank.NEAR, text="\n\n".join(filter(None, (offer.text, example))))


def _keys(cursor: Cursor, found: Probe | None) -> Iterator[Offer]:
    word, snapshot = cursor.word, cursor.snapshot
    above, holder = word.path[:-1], Map(word.place) if word.is_dotted else word.holder
    assert holder
    offers = [*_schema_keys(cursor, above, holder)]
    if cursor.schema == "manifest" and above[:1] and above[0] in _OF_PACKS:
        offers += [
            Offer(each.id, "pack", Rank.FITS, str(each.version), escaped(each.name))
            for each in packs_near(cursor.folder)
        ]
    if snapshot:
        if word.scalar.text.startswith("#"):
            tags = {tag for entry in snapshot.analysis.tree.entries.get(word.path[0], ()) for tag in entry.tags}
            yield from (each for each in offers_in(snapshot.analysis, ["tag"]) if each.label in tags)
            return
        old = _changed_by(cursor, snapshot, above)
        offers = [*_existing(snapshot.analysis, above, old, offers), *offers]
        offers += _ids(snapshot.analysis, above, found) if above[1:] else []
        if above[1:] and (old or word.patch is not None) and not word.is_dotted:
            rank = Rank.UNLIKELY if any(isinstance(each, Map) for each in old) else Rank.FITS
            offers += [Offer(key, "keyword", rank, "operator", text) for key, text in OPERATOR_KEYS.items()]
    yield from (each._replace(suffix=_after_key(cursor, each.label)) for each in offers if each.label not in holder)


def _after_key(cursor: Cursor, key: str) -> str:
    """A mapping usually goes on the next line, which Neovim indents only if nothing follows the colon."""
    if cursor.word.is_dotted or re.match(r"""["']?\s*:""", cursor.rest):
        return ""
    is_mapping = schema_at((*cursor.word.path[:-1], key), cursor.schema).get("type") == "object"
    return ":" if is_mapping and not cursor.rest.strip() else ": "


def _schema_keys(cursor: Cursor, above: KeyPath, holder: Map) -> Iterator[Offer]:
    schema, is_top = schema_at(above, cursor.schema), cursor.schema == "pack" and not above
    node = holder if "type" in holder else None
    required = required_in(schema, node) if cursor.word.patch is None else ()
    for key, each in keys_in(schema, node).items():
        if not (is_top and key in NOT_SECTIONS and cursor.word.place.column > 1):
            rank = Rank.NEAR if key in required else Rank.FITS
            yield Offer(
                key, "section" if is_top else "key", rank, expected_by(each), prose(each.get("description", ""))
            )


def _changed_by(cursor: Cursor, snapshot: Snapshot, path: KeyPath) -> list[Node]:
    """What stands at a path before the cursor's patch or definition changes it."""
    word, tree = cursor.word, snapshot.analysis.tree
    if word.patch is not None:
        return [node for _, node in selected(tree, path)] if path else []
    written = word.write.node if word.write else None
    parent = written.text("extends") if isinstance(written, Map) and path[2:] else ""
    return list(filter(None, [descend(tree.root, (path[0], parent, *path[2:]))])) if parent else []


def _existing(analysis: Analysis, above: KeyPath, old: list[Node], keys: list[Offer]) -> Iterator[Offer]:
    """The keys and items that are there, with their values."""
    described = {each.label: each.text for each in keys}
    namespace = namespace_under(above)
    for node in old:
        items = {each.text: each for each in node.items if isinstance(each, Scalar)} if isinstance(node, Seq) else {}
        for key, child in (node.entries if isinstance(node, Map) else items).items():
            symbol = symbol_of(analysis, Ref(namespace, key))
            offer = offer_of(analysis, symbol) if symbol else Offer(key, "key", Rank.NEAR, "", described.get(key, ""))
            shown = "" if isinstance(child, Map) and (symbol or not above[2:]) else as_line(child)[:_LONGEST_DETAIL]
            yield offer._replace(rank=Rank.NEAR, detail=shown or offer.detail)
    if len(above) == 1 and old and has_own_ids(above[0]):
        yield Offer("*", "keyword", Rank.POSSIBLE, "every entry", "To pick those with a tag, write `#TAG`.")


def _ids(analysis: Analysis, under: KeyPath, found: Probe | None) -> Iterator[Offer]:
    namespaces = found.namespaces if found and found.namespaces else [namespace_under(under)]
    for offer in offers_in(analysis, namespaces):
        symbol = symbol_of(analysis, Ref(offer.kind, offer.label))
        if offer.kind != "stat" or (symbol and symbol.owner and symbol.entry and symbol.entry.section != "profile"):
            yield offer
    yield from (Offer(word, "option", Rank.FITS) for word in (found.others if found else ()))


def _values(cursor: Cursor, found: Probe | None) -> Iterator[Offer]:
    word, snapshot, schema = cursor.word, cursor.snapshot, schema_at(cursor.word.path, cursor.schema)
    if snapshot and word.operator in _NAME_WHAT_IS_THERE:
        yield from _existing(snapshot.analysis, word.path, _changed_by(cursor, snapshot, word.path), [])
    if word.operator in ("remove", "optional"):
        yield Offer("true", "keyword", Rank.FITS)
    if word.operator not in ("", "set", "append", "insert"):
        return
    choices = [choice for form in forms_of(schema) for choice in form.get("enum", ())]
    if (allows(schema, "boolean") and not allows(schema, "string")) or (snapshot and _is_a_flag(snapshot, word.path)):
        choices += [True, False]
    yield from (Offer(str(each).lower() if isinstance(each, bool) else each, "option", Rank.FITS) for each in choices)
    if snapshot:
        yield from _named_values(cursor, snapshot, schema, found)


def _named_values(cursor: Cursor, snapshot: Snapshot, schema: Schema, found: Probe | None) -> Iterator[Offer]:
    analysis, path = snapshot.analysis, cursor.word.path
    if path == ("only_with",):
        yield from (Offer(name, "pack", Rank.FITS) for name in snapshot.pack.manifest.map("optional").entries)
    elif path[2:] == ("extends",) and path[0] in sections():
        symbols = (symbol_of(analysis, Ref(namespace_of(path[0]), each.id)) for each in analysis.tree.of(path[0]))
        for symbol in (each for each in symbols if each and each.id != path[1]):
            yield offer_of(analysis, symbol, Rank.NEAR if symbol.namespace.startswith("abstract") else Rank.FITS)
    elif path[:1] == ("renamed",):
        own = (each for each in analysis.tree.positions if each.place.source.pack == snapshot.pack.id)
        yield from (Offer(each.id, each.namespace, Rank.FITS, each.path) for each in own if has_own_ids(each.section))
    elif path[1:] and (allows(schema, "string") or not allows(schema, "object")):
        yield from _ids(analysis, path, found)
    pattern = "" if found and found.wants_a_file else schema.get("pattern", "")
    if pattern.startswith("\\.") or (found and found.wants_a_file):  # such a pattern lists a file's extensions
        files = (name for name in snapshot.pack.files.readers if re.search(pattern, name) and not is_yaml(name))
        yield from (Offer(name, "file", Rank.FITS) for name in files)


def _is_a_flag(snapshot: Snapshot, path: KeyPath) -> bool:
    stat = snapshot.analysis.find(Ref(namespace_under(path[:-1]), path[-1])) if path[2:] else None
    return stat is not None and type_of(snapshot.analysis, stat) == t.FLAG
