"""Answers the requests that only read. Each converts its position, asks `ide`, and converts the answer."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from lsprotocol import types as lsp

from rondel.packs.files import MANIFESTS
from rondel.source.nodes import Map
from rondel_tools.lsp.ide import hover as hovering
from rondel_tools.lsp.ide.completion import completions
from rondel_tools.lsp.ide.cursor import Cursor, cursor_at
from rondel_tools.lsp.ide.edits import Edit, quick_fixes
from rondel_tools.lsp.ide.highlighting import highlights
from rondel_tools.lsp.ide.mending import document_in, readable, source_of
from rondel_tools.lsp.ide.occurrences import Occurrence
from rondel_tools.lsp.ide.outline import Heading, entries_like, outline
from rondel_tools.lsp.ide.signatures import call_help
from rondel_tools.lsp.ide.snapshot import Snapshot
from rondel_tools.lsp.kinds import TOKEN_TYPES, look_of
from rondel_tools.lsp.positions import Text
from rondel_tools.lsp.server import Server, path_in

_MOST_SYMBOLS = 1000


class At(NamedTuple):
    path: Path
    line: int
    column: int


def open_path(ls: Server, document: lsp.TextDocumentIdentifier) -> Path | None:
    """None unless the file is open, and part of a pack."""
    path = path_in(document.uri)
    return path if path and path in ls.host.buffers and ls.host.project_of(path) else None


def _at(ls: Server, document: lsp.TextDocumentIdentifier, position: lsp.Position) -> At | None:
    path = open_path(ls, document)
    return At(path, *ls.texts().open(path).line_and_column(position)) if path else None


def name_at(
    ls: Server, document: lsp.TextDocumentIdentifier, position: lsp.Position
) -> tuple[Snapshot, Occurrence] | None:
    at = _at(ls, document, position)
    if at and (file := ls.host.file(at.path)) and (name := file[1].at(at.line, at.column)):
        return file[0], name
    return None


def _cursor(ls: Server, at: At | None) -> Cursor | None:
    project = at and ls.host.project_of(at.path)
    return cursor_at(project, ls.host.buffers, *at) if at and project else None


def _markdown(text: str) -> lsp.MarkupContent | None:
    return lsp.MarkupContent(lsp.MarkupKind.Markdown, text) if text else None


def completion(ls: Server, params: lsp.CompletionParams) -> lsp.CompletionList | None:
    at = _at(ls, params.text_document, params.position)
    if not (at and (cursor := _cursor(ls, at))):
        return None
    text, items = ls.texts().open(at.path), []
    typed = lsp.Range(text.position(*cursor.typed.start), text.position(at.line, at.column))
    for index, offer in enumerate(completions(cursor)):
        items.append(
            lsp.CompletionItem(
                offer.label,
                kind=look_of(offer.kind).item,
                detail=offer.detail or None,
                documentation=_markdown(offer.text),
                sort_text=f"{index:04}",
                text_edit=lsp.TextEdit(typed, offer.label + offer.suffix),
            )
        )
    return lsp.CompletionList(False, items)


def signature_help(ls: Server, params: lsp.SignatureHelpParams) -> lsp.SignatureHelp | None:
    cursor = _cursor(ls, _at(ls, params.text_document, params.position))
    if not (cursor and (call := call_help(cursor))):
        return None
    parameters = [lsp.ParameterInformation(span) for span in call.parameters]
    return lsp.SignatureHelp(
        [lsp.SignatureInformation(call.form, _markdown(call.text), parameters, call.active)], 0, call.active
    )


def hover(ls: Server, params: lsp.HoverParams) -> lsp.Hover | None:
    if (at := _at(ls, params.text_document, params.position)) is None:
        return None
    if at.path.name in MANIFESTS:
        found = hovering.hover_in_manifest(ls.host.buffers[at.path], at.line, at.column)
    else:
        file = ls.host.file(at.path)
        found = hovering.hover(*file, at.line, at.column, images=ls.shows_images) if file else None
    contents = found and _markdown(found.markdown)
    return lsp.Hover(contents, ls.texts().open(at.path).range(found.place)) if found and contents else None


def definition(ls: Server, params: lsp.DefinitionParams) -> lsp.Location | None:
    at = _at(ls, params.text_document, params.position)
    file = ls.host.file(at.path) if at else None
    place = file[1].definition_at(at.line, at.column) if at and file else None
    return ls.location(place, ls.texts()) if place else None


def references(ls: Server, params: lsp.ReferenceParams) -> list[lsp.Location] | None:
    """In a game's file, it also finds the uses in the mods that are open."""
    if (at := _at(ls, params.text_document, params.position)) is None:
        return None
    texts, found = ls.texts(), {}
    for snapshot in ls.host.snapshots(at.path):
        name = snapshot.index(snapshot.sources[at.path]).at(at.line, at.column)
        for each in snapshot.references(name) if name else ():
            if params.context.include_declaration or not each.is_definition:
                found[str(each.place)] = ls.location(each.place, texts)
    return list(filter(None, found.values()))


def document_symbols(ls: Server, params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol] | None:
    if (path := open_path(ls, params.text_document)) is None or path.name in MANIFESTS:
        return None
    document, text = document_in(source_of(readable(ls.host.buffers[path]))), ls.texts().open(path)
    return [_symbol(each, text) for each in outline(document)] if isinstance(document, Map) else []


def _symbol(heading: Heading, text: Text) -> lsp.DocumentSymbol:
    name, kind, detail, place, whole, children = heading
    inner = [_symbol(each, text) for each in children]
    return lsp.DocumentSymbol(name, look_of(kind).outline, text.range(whole), text.range(place), detail, children=inner)


def workspace_symbols(ls: Server, params: lsp.WorkspaceSymbolParams) -> list[lsp.WorkspaceSymbol]:
    found = {str(entry.place): entry for each in ls.host.snapshots() for entry in entries_like(each, params.query)}
    best, texts = sorted(found.values(), key=lambda entry: params.query.lower() not in entry.id), ls.texts()
    return [
        lsp.WorkspaceSymbol(location, entry.id, look_of(entry.namespace).outline, container_name=entry.section)
        for entry in best[:_MOST_SYMBOLS]
        if (location := ls.location(entry.place, texts))
    ]


def semantic_tokens(ls: Server, params: lsp.SemanticTokensParams) -> lsp.SemanticTokens | None:
    if not ((path := open_path(ls, params.text_document)) and (file := ls.host.file(path))):
        return None
    text, last, data = ls.texts().open(path), lsp.Position(0, 0), []
    for place, role in highlights(file[1]):
        start, end = text.position(*place.start), text.position(*place.end)
        step = start.character - last.character * (start.line == last.line)
        data += [
            start.line - last.line,
            step,
            end.character - start.character,
            TOKEN_TYPES.index(look_of(role).token),
            0,
        ]
        last = start
    return lsp.SemanticTokens(data)


def quick_fix_actions(ls: Server, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    if (path := open_path(ls, params.text_document)) is None:
        return []
    texts, actions = ls.texts(), []
    for found in ls.host.diagnostics().get(path, ()):
        shown = ls.diagnostic(found, texts)
        if shown.range.start.line <= params.range.end.line and params.range.start.line <= shown.range.end.line:
            fixes = quick_fixes(found)
            actions += [_quick_fix(ls, title, edits, shown, len(fixes) == 1) for title, edits in fixes]
    return actions


def _quick_fix(ls: Server, title: str, edits: list[Edit], of: lsp.Diagnostic, is_only: bool) -> lsp.CodeAction:
    return lsp.CodeAction(title, lsp.CodeActionKind.QuickFix, [of], is_only, edit=ls.workspace_edit(edits))
