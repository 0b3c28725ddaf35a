"""Lists the ids that packs define, today and in the releases that older mods were written for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from rondel.packs.documents import Document, documents_of
from rondel.packs.names import Claim, Key
from rondel.packs.pack import Pack, read_pack
from rondel.packs.sections import has_own_ids, namespace_of
from rondel.shipped import RELEASES_FOLDER
from rondel.source.memo import Memo
from rondel.source.nodes import Map, Node, Scalar, descend
from rondel.source.report import Report
from rondel.source.spans import Source


def claims_in(documents: Iterable[Document]) -> Iterator[Claim]:
    for document in documents:
        written = [(section, name, each.node, each.yields) for section, name, each in document.definitions]
        for section, name, node, yields in (*written, *_added_by(document.patch)):
            if has_own_ids(section) and "." not in name:
                yield Claim(namespace_of(section), name, document.source, yields)
            if section == "stats" and isinstance(maximum := descend(node, ("maximum",)), Scalar):
                yield Claim("stat", maximum.text, document.source, yields)


def _added_by(patch: Node | None) -> Iterator[tuple[str, str, Node, bool]]:
    for section, change in patch.maps() if isinstance(patch, Map) else ():
        if "." not in section:
            added = change.map("insert").entries | change.map("append").entries
            yield from ((section, name, node, False) for name, node in added.items())


def defined_by(pack: Pack) -> frozenset[Key]:
    """Returns all that a pack defines, whichever others are loaded with it."""
    return frozenset(claim[:2] for claim in claims_in(documents_of(pack, pack.dependencies, Memo(), Report())))


def predates(packs: Sequence[Pack], visible: Mapping[Source, frozenset[str]], claim: Claim, other: str) -> bool:
    """Whether `other` is a shipped pack, and the claim's pack accepts a release that did not yet have its id."""
    requires = next(pack for pack in packs if pack.id == claim.source.pack).manifest.map("requires")
    for release in sorted(RELEASES_FOLDER.glob("*/")):
        zips = {path.stem: path for path in release.glob("*.zip") if path.stem in visible[claim.source]}
        zips.pop(claim.source.pack, None)
        accepted = all(_accepts(requires.text(id_), release.name) for id_ in zips)
        if other in zips and accepted and not any(claim[:2] in _released(path) for path in zips.values()):
            return True
    return False


def _accepts(wanted: str, version: str) -> bool:
    try:
        return wanted == "*" or version in SpecifierSet(wanted)
    except InvalidSpecifier:
        return False


@cache
def _released(path: Path) -> frozenset[Key]:
    pack = read_pack(path, Report())
    return defined_by(pack) if pack else frozenset()
