import datetime
import shutil
import subprocess

import pytest

from support import command


def test_only_the_changed_cells_become_a_mod(desk, file):
    file.put("enemies", "beast", health=20).put("enemies", "wolf", name="-A1", luck="30%", odds="1; 2,5", purse="3-4")
    file.put("enemies", "bat", flies="yes", might=None).put("tuning", "share", value=0.5)
    file.put("drops", "pebble", wolf_loot=0.05, chest=4).put("drops", "fang", wolf_loot=None)
    assert desk.changes(file) == [
        "enemies.bat.stats.flies: true",
        "enemies.bat.stats.might: 0.125 -> blank",
        "enemies.beast.stats.health: 10 -> 20",
        "enemies.wolf.name: =1+1 -> -A1",
        "enemies.wolf.stats.luck: 12.5% -> 30%",
        "enemies.wolf.stats.odds: [1.5, 2] -> [1, 2.5]",
        "enemies.wolf.stats.purse: -2..5 -> 3..4",
        "items.fang.loot.wolf_loot: 30% -> blank",
        "items.pebble.loot.wolf_loot: 5%",
        "loot.chest.entries.pebble: 3 -> 4",
        "tuning.share: 25% -> 50%",
    ]
    assert desk.bench.check(desk.out) == []
    enemies = desk.value("enemies", desk.out)
    assert enemies["rat"]["stats"]["health"] == 20
    assert enemies["bat"]["stats"] == {"health": 1200, "flies": True}


def test_added_rows_and_columns_become_entries_and_keys(desk, file):
    file.put("enemies", "dire_wolf", extends="wolf", might=9, health=10).put("items", "pelt", coins=2)
    file.put("drops", "pelt", wolf_loot="50%").put("tuning", "reach", value="1..3")
    desk.changes(file)
    rules = desk.value("", desk.out)
    assert rules["enemies"]["dire_wolf"]["stats"] == rules["enemies"]["wolf"]["stats"] | {"might": 9}
    assert "health" not in (desk.out / "changes.yaml").read_text()
    assert rules["items"]["pelt"] == {"stats": {"coins": 2}, "loot": {"wolf_loot": 0.5}}
    assert rules["tuning"]["reach"] == "1..3"


def test_one_level_changes_and_its_neighbours_stay(desk, file):
    def costs(book):
        return [book.cell("levels", str(level), "cost").value for level in range(1, 21)]

    wanted = costs(desk.export("before.xlsx"))
    wanted[4] = 20
    desk.changes(file.put("levels", "5", cost=20))
    assert costs(desk.export("after.xlsx", "--mod", desk.out)) == wanted
    assert len(desk.value("curves.cost.points", desk.out)) == 6


def test_a_stale_file_undoes_nobodys_work(desk, file):
    desk.rewrite("might: 6", "might: 7")
    desk.rewrite("toll: 5", "toll: 8\n  fee: 1")
    file.put("tuning", "toll", value=8).put("enemies", "wolf", health=11)
    assert desk.changes(file) == ["enemies.wolf.stats.health: 10 -> 11"]


def test_a_cell_changed_on_both_sides_is_reported_until_one_is_preferred(desk, file):
    desk.rewrite("toll: 5", "toll: 8")
    result = desk.take(file.put("tuning", "toll", value=6))
    assert result.status == 1 and "was 5 at the export. It is now 6 here, but 8 in the rules" in result.err
    assert not desk.out.exists()
    assert desk.changes(file, "--prefer", "rules") == []
    assert desk.changes(file, "--prefer", "sheet") == ["tuning.toll: 8 -> 6"]


def test_an_edited_row_does_not_bring_back_a_removed_entry(desk, file):
    desk.rewrite("  toll: 5\n", "")
    assert desk.changes(file) == []
    assert "'toll' has left the rules" in desk.take(file.put("tuning", "toll", value=6)).err


def test_every_fault_is_reported_at_its_cell_in_one_run(desk):
    book = desk.export("a.xlsx")
    faults = {
        ("drops", "fang", "wolf_loot", 30): "Did you mean 30%?",
        ("enemies", "wolf", "might", "lots"): "Expected a number",
        ("enemies", "wolf", "purse", datetime.date(2026, 8, 10)): "made a date",
        ("enemies", "wolf", "spoils", "wolf_lot"): "Did you mean 'wolf_loot'?",
        ("enemies", "ogre", "health", -1): "at least 0",
        ("enemies", "rat", "health", "1,500"): "could be 1.5 or 1500",
        ("enemies", "rat", "might", "=1+1"): "no saved result",
        ("enemies", "bat", "might", "#DIV/0!"): "shows the error",
        ("enemies", "cub", "extends", "wolff"): "Did you mean 'wolf'?",
    }
    for table, row, column, value in faults:
        book.put(table, row, **{column: value})
    book.put("enemies", "Big Rat", health=1).put("items", "fang", helth=1).put("drops", "fung", chest=1)
    result = desk.take(book)
    said = dict(line.split(": error: ") for line in result.err.splitlines()[:-1])
    for (table, row, column, _), message in faults.items():
        assert message in said.pop(f"{table.capitalize()}!{book.cell(table, row, column).coordinate}")
    assert [message.split(".")[0] for message in said.values()] == [
        "Unknown thing 'fung'",
        "'Big Rat' is not an id",
        "Unknown column 'helth'",
    ]
    assert result.status == 1 and not desk.out.exists()


def test_a_workbook_may_be_rearranged_and_annotated(desk):
    book = desk.export("a.xlsx").put("enemies", "wolf", might=7, DPS=3).put("enemies", "Total", might=99)
    old = book.book["Enemies"]
    header, *rows = list(old.values)[2:]
    book.book.remove(old)
    new = book.book.create_sheet("My foes")
    for row in [["Draft 2"], [], [], [], [str(name).title() for name in header], *rows[:1:-1]]:
        new.append(row[::-1])
    for cell in (cell for row in new.rows for cell in row if cell.data_type == "f"):
        cell.data_type = "s"
    book.book.create_sheet("Scratch").append(["an idea", 3])
    result = desk.take(book)
    assert "'My foes'!" in result.out and "enemies.wolf.stats.might: 6 -> 7\nWrote" in result.out
    assert result.out.count("\n") == 2 and result.err.count("warning") == 3


@pytest.mark.parametrize(("delimiter", "encoding"), [(";", "cp1252"), ("\t", "utf-16")])
def test_a_csv_file_may_come_from_another_country(desk, delimiter, encoding):
    file = desk.export("a.csv").put("enemies", "wolf", luck="12,5 %", might="6,25")
    file.put("enemies", "bat", health="1.200", might="0,125").put("tuning", "toll", value="1 234,5")
    file.above, file.delimiter, file.encoding = "Balance, May\r\n\r\n", delimiter, encoding
    file.rows.reverse()
    assert desk.changes(file) == ["enemies.wolf.stats.might: 6 -> 6.25", "tuning.toll: 5 -> 1234.5"]


def test_a_typed_file_has_no_export_to_go_by(desk):
    path = desk.folder / "mine.csv"
    path.write_text("id,health,might\nrat,15,\n")
    arguments = ("sheet", "import", path, "--out", desk.out)
    assert "mine.csv!B2: error: rat's health is 15 here and 10 in the rules" in desk.run(*arguments).err
    assert desk.run(*arguments, "--prefer", "sheet").status == 0
    assert desk.value("enemies.rat.stats", desk.out) == {"health": 15, "might": 4}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no header"),
        (b"PK\3\4 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0", "Save it as a plain .xlsx"),
        (b'id,health\nrat,"5\nogre,6\n', "quote left open"),
        (b"id,health,exported\nrat,10,rondel1:aaaa\n", "damaged"),
        (b"id,health,exported\nrat,10,rondel3:aaaa\n", "newer Rondel"),
        (b"id,health\nrat,1\nrat,2\n", "also at"),
        (b"table,id,health\nenemys,rat,1\n", "Did you mean 'enemies'?"),
    ],
)
def test_a_bad_file_is_explained(desk, content, message):
    (desk.folder / "bad.csv").write_bytes(content)
    result = desk.run("sheet", "import", desk.folder / "bad.csv", "--out", desk.out)
    assert result.status == 1 and message in result.err


def test_the_mod_loads_after_the_mods_that_were_exported(desk):
    strong = desk.bench.mod("patch: {enemies.wolf.stats.might: {multiply: 2}}", "strong")
    other = desk.bench.mod("tuning: {fee: 1}", "other")
    mods = ("--mod", strong, "--mod", other)
    file = desk.export("a.csv", *mods).put("enemies", "wolf", might=13)
    assert "was exported with strong and other" in desk.take(file).err
    assert desk.changes(file, *mods) == ["enemies.wolf.stats.might: 12 -> 13"]
    assert desk.take(file, *mods).err == ""
    assert desk.value("enemies.wolf.stats.might", desk.out, strong) == 13


def test_a_value_that_the_mode_sets_is_changed_in_that_mode(desk):
    desk.rewrite("tuning:", "modes:\n  plain: {}\n  dear: {patch: {tuning.toll: {multiply: 2}}}\ntuning:")
    file = desk.export("a.csv", "--mode", "dear").put("tuning", "toll", value=11)
    assert desk.changes(file) == ["tuning.toll: 10 -> 11, in the mode dear"]
    assert desk.run("apply", desk.out, "--yes").status == 0
    assert [desk.value("tuning.toll", mode=mode) for mode in ("plain", "dear")] == [5, 11]


def test_an_import_overwrites_no_other_work(desk):
    file = desk.export("a.csv").put("tuning", "toll", value=6)
    desk.changes(file)
    assert len(desk.changes(file.put("tuning", "share", value=1))) == 2
    assert "--replace" in desk.take(file.put("tuning", "toll", value=7)).err
    assert desk.take(file, "--replace").status == 0
    with (desk.out / "changes.yaml").open("a") as changes:
        changes.write("# mine\n")
    assert "other work" in desk.take(file, "--replace").err
    assert "other work" in command("sheet", "import", file.path, "--game", desk.game, "--out", desk.game).err


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_a_workbook_saved_by_libreoffice_gives_its_formulas_results(desk):
    book = desk.export("a.xlsx")
    book.put("enemies", "ogre", might=f"={book.cell('enemies', 'ogre', 'health').coordinate}*0.011", luck='=""')
    profile, saved = f"-env:UserInstallation={(desk.folder / 'profile').as_uri()}", desk.folder / "saved"
    convert = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", saved, book.save()]
    subprocess.run(convert, check=True, capture_output=True, timeout=120)
    result = desk.run("sheet", "import", saved / "a.xlsx", "--out", desk.out)
    assert (result.err, result.out.count("\n")) == ("", 2)
    assert desk.value("enemies.ogre.stats.might", desk.out) == 1.1


@pytest.mark.parametrize("name", ["sheet.xlsx", "sheet.csv"])
def test_an_edit_to_one_text_of_a_list_leaves_the_others_whole(desk, name):
    lines = """['Well, well; "hello"', Beep, '[sic]']"""
    desk.rewrite("stats:\n  spoils", "stats:\n  lines: {description: What it says., type: list of text}\n  spoils")
    desk.source.write_text(desk.source.read_text("utf-8").replace("flies: false", f"lines: {lines}"), "utf-8")
    file = desk.export(name)
    file.put("enemies", "wolf", lines='["Well, well; ""hello""", Boop, [sic], \u201cSo, so\u201d]')
    assert len(desk.changes(file)) == 1
    assert desk.value("enemies.wolf.stats.lines", desk.out) == ['Well, well; "hello"', "Boop", "[sic]", "So, so"]
    assert '["Well, well; ""hello""", Beep, [sic]]' in [row["lines"] for row in desk.export("third.csv").rows]


def test_a_percentage_among_plain_numbers_is_shown_as_the_number_that_it_is(desk):
    result = desk.take(desk.export("sheet.csv").put("enemies", "wolf", might="120%", description="50% wolf"))
    assert result.err.count("warning") == 1
    assert "6 -> 1.2" in result.out and "120% is read as 1.2, not as a share of 6" in result.err
