"""Export the rules' numbers to a workbook or a CSV file, or import the edited cells as a mod."""

from __future__ import annotations

import argparse
from pathlib import Path

from rondel_tools.options import add_rules_options

EXAMPLES = """\
  rondel sheet export balance.xlsx
  rondel sheet export enemies.csv --only enemies --game dungeon
  rondel sheet export balance.xlsx --refresh
  rondel sheet import balance.xlsx --out edits"""


def configure(parser: argparse.ArgumentParser) -> None:
    directions = parser.add_subparsers(dest="direction", required=True)

    summary = "write the rules as tables"
    export = directions.add_parser("export", help=summary, description=f"{summary.capitalize()}.")
    export.add_argument("file", metavar="FILE", type=Path, help="an .xlsx or .csv file")
    export.add_argument("--only", metavar="TABLES", action="append", default=[], help="such as enemies,drops")
    existing = export.add_mutually_exclusive_group()
    existing.add_argument("--refresh", action="store_true", help="update a workbook, and keep your own work in it")
    existing.add_argument("--replace", action="store_true", help="overwrite a file that holds edits")
    add_rules_options(export)

    summary = "make a mod of the cells changed since the export"
    back = directions.add_parser("import", help=summary, description=f"{summary.capitalize()}.")
    back.add_argument("file", metavar="FILE", type=Path, help="an .xlsx or .csv file")
    back.add_argument("--out", metavar="DIR", type=Path, required=True, help="a new or empty folder for the mod")
    back.add_argument("--prefer", choices=("sheet", "rules"), help="which wins where both have changed")
    back.add_argument("--replace", action="store_true", help="overwrite an earlier import that nobody has edited")
    add_rules_options(back)


def run(options: argparse.Namespace) -> int:
    from rondel_tools.sheets.exchange import export_sheet, import_sheet

    return export_sheet(options) if options.direction == "export" else import_sheet(options)
