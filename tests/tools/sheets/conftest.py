import csv
import io

import pytest
from openpyxl import load_workbook

from rondel.packs.lookup import look_up
from rondel.storage.specs import LoadSpec
from support import command

TABLES = """\
stats:
  spoils: {description: What it leaves., type: loot}
  purse: {description: Its coins., type: range}
  odds: {description: Several numbers., type: list of number}
  flies: {description: A flag., type: flag}

enemies:
  wolf:
    extends: beast
    name: "=1+1"
    description: Grey, "quick" and naïve.
    stats:
      might: 6  # bites hard
      luck: 12.5%
      spoils: wolf_loot
      purse: -2..5
      odds: [1.5, 2]
      flies: false

  bat:
    name: "007"
    stats: {health: 1200, might: 0.125}

items:
  fang: {stats: {might: 1}, loot: {wolf_loot: 30%}}

loot:
  wolf_loot: {roll: each}
  chest: {roll: one, entries: {pebble: 3}}

curves:
  cost: {points: {1: 0, 2: 5}, growth: 1.5, round: up}

tuning:
  toll: 5
  share: 25%
"""


class Desk:
    """The tiny game with some tables, and a designer's files beside it."""

    def __init__(self, bench):
        self.bench, self.folder, self.game = bench, bench.folder, bench.game
        self.source = self.game / "tables.yaml"
        self.source.write_bytes(TABLES.encode())
        self.out = self.folder / "edits"

    def run(self, *arguments):
        return command(*arguments, "--game", self.game)

    def export(self, name, *arguments):
        path = self.folder / name
        result = self.run("sheet", "export", path, *arguments)
        assert result.status == 0, result.err
        return self.open(path)

    def open(self, path):
        return (Csv if path.suffix == ".csv" else Book)(path)

    def take(self, file, *arguments):
        return self.run("sheet", "import", file.save(), "--out", self.out, *arguments)

    def changes(self, file, *arguments):
        """What the import lists, without the cells' addresses."""
        result = self.take(file, *arguments)
        assert result.status == 0, result.err
        return sorted(line.partition(": ")[2] for line in result.out.splitlines() if "!" in line.partition(": ")[0])

    def following(self, file, *arguments):
        """What the import lists as changing with the edited cells."""
        result = self.take(file, *arguments)
        assert result.status == 0, result.err
        return [line.strip() for line in result.out.splitlines() if line.startswith("  ")]

    def value(self, path, *mods, mode=None):
        rules = LoadSpec(tuple(map(str, (self.game, *mods))), mode).load()
        return look_up(rules.ruleset().tree, path).plain()

    def rewrite(self, old, new):
        assert old in TABLES
        self.source.write_bytes(self.source.read_bytes().replace(old.encode(), new.encode()))


class Book:
    def __init__(self, path):
        self.path, self.book = path, load_workbook(path)

    def cell(self, table, row, column):
        """A missing row or column is added."""
        sheet = self.book[table.replace("_", " ").capitalize()[:28]]
        headings = [str(cell.value).split("(")[-1].rstrip(")") for cell in sheet[3]]
        ids = [str(cell.value) for cell in sheet["A"]]
        if column not in headings:
            sheet.cell(3, len(headings) + 1, column)
        if row not in ids:
            sheet.cell(len(ids) + 1, 1, row)
        return sheet.cell([*ids, row].index(row) + 1, [*headings, column].index(column) + 1)

    def put(self, table, row, **cells):
        for column, value in cells.items():
            self.cell(table, row, column).value = value
        return self

    def copy(self, table, original, row, *, with_record=True):
        sheet, number = self.cell(table, original, "id").parent, self.cell(table, original, "id").row
        cells = [row, *(cell.value for cell in sheet[number][1:])]
        sheet.append([None if not with_record and str(each).startswith("rondel") else each for each in cells])
        for cell in sheet[sheet.max_row]:
            cell.data_type = "s" if cell.data_type == "f" else cell.data_type
        return self

    def save(self):
        self.book.save(self.path)
        return self.path


class Csv:
    def __init__(self, path):
        self.path, self.above, self.delimiter, self.encoding = path, "", ",", "utf-8"
        self.rows = list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))

    def put(self, table, row, **cells):
        found = next((each for each in self.rows if (each["table"], each["id"]) == (table, row)), None)
        if found is None:
            self.rows.append(found := {"table": table, "id": row})
        found.update(cells)
        return self

    def copy(self, table, original, row):
        found = next(each for each in self.rows if (each["table"], each["id"]) == (table, original))
        self.rows.append(found | {"id": row})
        return self

    def save(self):
        text = io.StringIO()
        columns = dict.fromkeys(key for row in self.rows for key in row)
        writer = csv.DictWriter(text, list(columns), delimiter=self.delimiter)
        writer.writeheader()
        writer.writerows(self.rows)
        self.path.write_bytes((self.above + text.getvalue()).encode(self.encoding))
        return self.path


@pytest.fixture
def desk(tiny):
    return Desk(tiny)


@pytest.fixture(params=["sheet.xlsx", "sheet.csv"])
def file(desk, request):
    return desk.export(request.param)
