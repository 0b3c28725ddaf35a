"""One pack: its manifest and its documents."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from packaging.version import InvalidVersion, Version

from rondel.packs.files import MANIFESTS, PackFiles, StorageFault, is_yaml, open_pack
from rondel.packs.losses import losses_of_text
from rondel.packs.schema.repair import conform
from rondel.packs.schema.schemas import load_schema
from rondel.packs.sections import file_keys
from rondel.source.decoding import decode
from rondel.source.nodes import Map, describe
from rondel.source.report import Report
from rondel.source.spans import Place, Source, outside_packs
from rondel.source.text import one_line
from rondel.source.yaml_reader import read_yaml


@dataclass(frozen=True)
class Pack:
    id: str
    version: Version
    manifest: Map
    files: PackFiles

    @property
    def name(self) -> str:
        return one_line(self.manifest.text("name", self.id))

    @property
    def is_game(self) -> bool:
        return self.manifest.text("type") == "game"

    @property
    def requirements(self) -> list[str]:
        return list(self.manifest.map("requires").entries)

    @cached_property
    def only_translates(self) -> bool:
        """Whether it is a mod with nothing but translations and their fonts, and so cannot affect play."""
        if self.is_game:  # first, since reading a game's files again is slow
            return False
        documents = (self.document(name, Report()) for name in self.content_files)
        written = (section for document in documents if document for section in document.entries)
        sections = (section for section in written if section not in ("only_with", "fonts"))
        # Parsing stops at the first file with any other section.
        return next(sections, "") == "translations" and all(s == "translations" for s in sections)

    @property
    def dependencies(self) -> list[str]:
        """The ids of the packs listed under `requires` and `optional`."""
        return [*self.manifest.map("requires").entries, *self.manifest.map("optional").entries]

    @property
    def content_files(self) -> list[str]:
        """The pack's YAML files other than the manifest, sorted by path."""
        return [name for name in self.files.readers if is_yaml(name) and name not in MANIFESTS]

    def bytes_of(self, name: str, report: Report) -> bytes | None:
        return _bytes_of(self.files, name, self.id, report)

    def document(self, name: str, report: Report) -> Map | None:
        data = self.bytes_of(name, report)
        return read_file(self.id, self.files.shown(name), data, report) if data else None

    def documents(self, report: Report) -> list[Map]:
        read = (self.document(name, report) for name in self.content_files)
        return [document for document in read if document is not None]


def read_pack(location: Path, report: Report) -> Pack | None:
    try:
        files = open_pack(location)
    except StorageFault as fault:
        report.error("unreadable-pack", outside_packs(location.as_posix()), *fault.args)
        return None
    return pack_of(files, report)


def pack_of(files: PackFiles, report: Report) -> Pack | None:
    if files.strays:
        message = f"{files.strays[0]} lies outside the folder that has pack.yaml, so it is not read."
        report.warning("stray-file", outside_packs(files.location.as_posix()), message, "Move it into that folder.")
    name = next(name for name in MANIFESTS if name in files.readers)
    own = Report()
    document = read_file("", files.shown(name), _bytes_of(files, name, "", own) or b"", own)
    if document is None and not own.failed:
        document = Map(outside_packs(files.shown(name)))
    manifest = document and conform(document, load_schema("manifest"), own)
    for diagnostic in own.diagnostics:
        report.add(diagnostic)
    if not isinstance(manifest, Map):
        return None
    return Pack(manifest.text("id"), _version(manifest, report), manifest, files)


def _version(manifest: Map, report: Report) -> Version:
    try:
        return Version(manifest.text("version"))
    except InvalidVersion:
        node = manifest.entries["version"]
        report.error("bad-version", node.place, f"{describe(node)} is not a version.", "Write one such as 1.0.0.")
        return Version("0")


def _bytes_of(files: PackFiles, name: str, pack: str, report: Report) -> bytes | None:
    try:
        return files.read(name)
    except StorageFault as fault:
        report.error("unreadable-file", Place(Source(pack, files.shown(name))), *fault.args)
        return None


def read_file(pack: str, file: str, data: bytes, report: Report) -> Map | None:
    source, own = decode(data, pack, file, report), Report()
    node = read_yaml(source, own, file_keys())
    report.absorb(own)
    if own.failed:
        report.lose(losses_of_text(source, [found.line for found in own.found.values()]))
    if node is None or isinstance(node, Map):
        return node
    hint = "Start the file with a key and a colon, and indent what belongs to it."
    report.error("wrong-type", node.place, f"Expected 'key: value' lines, not {describe(node)}.", hint)
    return None
