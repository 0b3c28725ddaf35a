"""The two directions, from a command line's options to what it prints."""

from __future__ import annotations

import argparse
import re
import shlex
from collections import Counter
from pathlib import Path

from rondel import RondelError, Rules
from rondel.shipped import shipped_packs
from rondel.source.spelling import suggestion
from rondel_tools.apply.files import write_together
from rondel_tools.options import load_rules
from rondel_tools.output import complain, counted, tell
from rondel_tools.sheets.changes import Changes
from rondel_tools.sheets.choices import add_choices
from rondel_tools.sheets.computed import fill_columns
from rondel_tools.sheets.consequences import consequences, warn_of_unused
from rondel_tools.sheets.destination import holds_work, write_mod
from rondel_tools.sheets.edits import edited_rows, read_sheets, stamps_in
from rondel_tools.sheets.formats import file_content, read_grids
from rondel_tools.sheets.garbling import NOT_UTF8
from rondel_tools.sheets.layout import find_header, key_of
from rondel_tools.sheets.mod import Mod
from rondel_tools.sheets.model import Findings, Grid, Table
from rondel_tools.sheets.stamps import Origin, origin_of
from rondel_tools.sheets.tables import all_tables, worth_showing


def export_sheet(options: argparse.Namespace) -> int:
    if options.refresh and options.file.exists():
        return _refresh(options)
    rules, findings = load_rules(options), Findings()
    tables = _shown_tables(rules, findings)
    chosen = _chosen(tables, options.only)
    data = file_content(options.file, chosen, origin_of(rules))
    if not options.replace and holds_work(options.file, tables):
        ways = "--refresh to keep it, --replace" if options.file.suffix.lower() == ".xlsx" else "--replace"
        raise RondelError(f"{options.file}: this file holds edits or other work. Give {ways}, or a new name.")
    _report(findings, options.file)
    write_together({options.file: data})
    tell(f"Wrote {options.file}: {', '.join(table.title for table in chosen)}.")
    return 0


def _refresh(options: argparse.Namespace) -> int:
    path, findings = options.file, Findings()
    grids = read_grids(path)
    if path.suffix.lower() != ".xlsx" or grids[0].delimiter:
        raise RondelError(f"{path}: only an .xlsx workbook can be refreshed. Import its edits, then give --replace.")
    origin = _origin(grids)
    if origin and (options.game or options.mod):  # a mod that was exported may have been applied since
        origin = origin._replace(packs=origin.packs[:1])
    rules = _rules(options, origin)
    tables, faults = _shown_tables(rules, findings), Findings()
    sheets = read_sheets(grids, tables, faults)
    _report(Findings(faults.errors), path)
    from rondel_tools.sheets.refresh import Refresh

    refresh = Refresh(path, sheets, origin_of(rules), findings)
    data, backup = refresh.content(tables, _chosen(tables, options.only)), path.with_name(f"{path.name}.bak")
    _report(findings, path)
    write_together({backup: path.read_bytes(), path: data})
    tally = refresh.tally
    added = ((tally.rows, "row"), (tally.columns, "column"), (tally.sheets, "sheet"))
    done = [f"{counted(tally.updated, 'cell')} updated", *(f"{counted(*each)} added" for each in added if each[0])]
    done += [f"{counted(tally.kept, 'edit')} kept that the rules do not have"] if tally.kept else []
    tell(f"Refreshed {path}: {', '.join(done)}. The file as it was is {backup}.")
    if tally.formulas:
        tell("Open and save it before the next import, so that its formulas have results.")
    return 0


def _shown_tables(rules: Rules, findings: Findings) -> dict[str, Table]:
    tables = all_tables(rules.ruleset())
    fill_columns(rules.ruleset(), tables, findings)
    add_choices(rules.ruleset(), tables)
    return tables


def _report(findings: Findings, path: Path) -> None:
    for line in (*findings.notes, *findings.warnings, *sorted(dict.fromkeys(findings.errors), key=_reading_order)):
        complain(line)
    if findings.errors:
        raise RondelError(f"{path}: {counted(len(set(findings.errors)), 'error')}. Nothing was written.")


def _origin(grids: list[Grid]) -> Origin | None:
    origins = Counter(stamp.origin for grid in grids for stamp in stamps_in(grid, Findings()))
    return origins.most_common(1)[0][0] if origins else None


def _chosen(tables: dict[str, Table], only: list[str]) -> list[Table]:
    filled = {key: table for key, table in tables.items() if worth_showing(table)}
    names = [name.strip().lower() for listed in only for name in listed.split(",")]
    for name in names:
        if name not in filled:
            raise RondelError(f"These rules have no table '{name}'. {suggestion(name, filled)}")
    if not filled:
        raise RondelError("These rules have no stats, loot, curves, tables or tuning to export.")
    return [table for key, table in filled.items() if key in names or not names]


def import_sheet(options: argparse.Namespace) -> int:
    grids, findings = read_grids(options.file), Findings()
    rules = _rules(options, _origin(grids))
    for grid in grids:
        if not grid.is_unicode:
            findings.warning(grid.name, NOT_UTF8)
    headings = [key_of(text) for header in map(find_header, grids) if header for text in header.headings.values()]
    rows = edited_rows(grids, all_tables(rules.ruleset(), headings), findings)
    changes = Changes(rows, rules.ruleset().tree, options.prefer, findings)
    mod = Mod(_mod_id(options.out, rules), changes, rules)
    files = mod.checked_files(findings)
    following: list[str] = []
    if (changes.values or changes.new_entries) and not findings.errors:
        modded = mod.loaded().ruleset()
        warn_of_unused(changes, modded, findings)
        following += consequences(rules.ruleset(), modded, rows)
    _report(findings, options.file)
    write_mod(files, options.out, replace=options.replace)
    for path, where in changes.new_entries.items():
        tell(f"{where}: {'.'.join(path)} is new")
    for change in changes.values:
        tell(f"{change.where}: {change}{f', in the mode {rules.mode}' if change.path in mod.in_mode else ''}")
    if following:
        tell("\n  ".join(["With these:", *following]))
    if changes.values or changes.new_entries:
        named = [*(["--game", options.game] if options.game else []), *(w for m in options.mod for w in ("--mod", m))]
        mode = ["--mode", rules.mode] if rules.mode and mod.in_mode else []
        play = shlex.join(["rondel", "play", *named, "--mod", options.out.as_posix(), *mode])
        tell(f"Wrote {options.out}, with {counted(len(changes.values), 'change')}. To play it: {play}")
    else:
        tell(f"No cell differs from the export or the rules, so the mod in {options.out} changes nothing.")
    return 0


def _rules(options: argparse.Namespace, origin: Origin | None) -> Rules:
    """Loads the rules. Packs and mode that the command line does not give default to those of the export."""
    if origin is None:
        return load_rules(options)
    shipped = [] if options.game or options.mod else [name for name in origin.packs if name in shipped_packs()]
    rules = load_rules(argparse.Namespace(**vars(options) | {"mod": options.mod or shipped}))
    loaded = [pack.id for pack in rules.packs]
    if missing := [name for name in origin.packs if name not in loaded]:
        raise RondelError(
            f"{options.file} was exported with {' and '.join(missing)}."
            " Name the same packs as for the export, with --game and --mod."
        )
    if options.mode or origin.mode == rules.mode or origin.mode not in rules.content.modes:
        return rules
    return rules.of_packs(rules.packs, origin.mode, rules.settings).checked()


def _mod_id(folder: Path, rules: Rules) -> str:
    name = "_".join(re.findall("[a-z0-9]+", folder.resolve().name.lower())) or "edits"
    while name in (*shipped_packs(), *(pack.id for pack in rules.packs)):
        name += "_edits"
    return name


def _reading_order(fault: str) -> tuple[str, int, int, str]:
    cell = re.match(r"(.*?)!([A-Z]+)(\d+): ", fault)
    return (cell[1], int(cell[3]), len(cell[2]), cell[2]) if cell else ("", 0, 0, "")
