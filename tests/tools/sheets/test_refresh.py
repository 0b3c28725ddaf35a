"""A working workbook takes in the rules' changes, and keeps all that its designer did."""

import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import PatternFill


def refreshed(desk, book):
    before, result = book.save().read_bytes(), desk.run("sheet", "export", book.path, "--refresh")
    assert result.status == 0, result.err
    assert book.path.with_suffix(".xlsx.bak").read_bytes() == before
    return desk.open(book.path), result


def test_own_formulas_sheets_and_looks_stay_in_place(desk):
    book = desk.export("a.xlsx")
    might = book.cell("enemies", "wolf", "might")
    might.fill = PatternFill("solid", fgColor="FFFF00")
    book.put("enemies", "wolf", Twice=f"={might.coordinate}*2", flies="=FALSE()").put("enemies", "ogre", might="=2+3")
    sums, chart = book.book.create_sheet("Sums"), BarChart()
    sums["A1"] = f"=Enemies!{might.coordinate}"
    chart.add_data(Reference(sums, 1, 1))
    sums.add_chart(chart)
    twice = book.cell("enemies", "wolf", "Twice").coordinate
    desk.rewrite("might: 6", "might: 7")
    desk.rewrite("enemies:\n", "enemies:\n  cub: {stats: {coins: 3}}\n")
    after, result = refreshed(desk, book)
    assert "1 cell updated, 1 row added, 1 column added" in result.out and "Open and save" in result.out
    sheet = after.book["Enemies"]
    assert (sheet[might.coordinate].value, sheet[might.coordinate].fill.fgColor.rgb) == (7, "00FFFF00")
    assert (sheet[twice].value, after.cell("enemies", "ogre", "might").value) == (f"={might.coordinate}*2", "=2+3")
    assert (after.cell("enemies", "cub", "coins").value, after.cell("enemies", "wolf", "flies").value) == (3, False)
    assert (after.book["Sums"]["A1"].value, len(after.book["Sums"]._charts)) == (sums["A1"].value, 1)
    assert len(sheet.data_validations.dataValidation) == len(book.book["Enemies"].data_validations.dataValidation)


def test_edits_outlive_a_refresh_until_the_rules_have_them(desk):
    book = desk.export("a.xlsx").put("tuning", "toll", value=6).put("enemies", "bat", might=None)
    book.copy("enemies", "wolf", "cub").put("enemies", "cub", name="Cub", might=1)
    wanted = desk.changes(book)
    desk.rewrite("share: 25%", "share: 30%")
    book, result = refreshed(desk, book)
    assert "3 edits kept" in result.out and desk.changes(book) == wanted
    assert desk.run("apply", desk.out, "--yes").status == 0
    book, result = refreshed(desk, book)
    assert "kept" not in result.out and book.cell("enemies", "cub", "extends").value == "wolf"
    assert desk.changes(book.put("enemies", "cub", might=2), "--replace") == ["enemies.cub.stats.might: 1 -> 2"]


def test_a_conflict_outlives_a_refresh_and_what_has_left_is_named(desk):
    book = desk.export("a.xlsx").put("tuning", "toll", value=6)
    desk.rewrite("toll: 5\n  share: 25%", "toll: 8")
    desk.rewrite("purse", "wallet")
    book, result = refreshed(desk, book)
    assert "'share' has left the rules" in result.err and "'purse' has left the rules" in result.err
    said = desk.take(book).err
    assert "was 5 at the export. It is now 6 here, but 8 in the rules" in said and "1 error" in said


@pytest.mark.parametrize(("name", "message"), [("a.csv", "only an .xlsx"), ("a.xlsx", "'Big Rat' is not an id")])
def test_a_file_that_cannot_be_refreshed_is_left_alone(desk, name, message):
    path = desk.export(name).put("enemies", "Big Rat", health=1).save()
    before, result = path.read_bytes(), desk.run("sheet", "export", path, "--refresh")
    assert result.status == 1 and message in result.err and path.read_bytes() == before
