"""A file gives the same edits however it was saved, or says why it cannot."""

import re
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl.worksheet._reader import WorkSheetParser

from rondel_tools.sheets import workbook_reader

SHEET = "xl/worksheets/sheet1.xml"


def take(desk, path):
    return desk.run("sheet", "import", path, "--out", desk.out)


def rewritten(path, change):
    """`change` gets each part's name and bytes, and gives None to drop it."""
    with ZipFile(path) as old:
        parts = {name: change(name, old.read(name)) for name in old.namelist()}
    with ZipFile(path, "w", ZIP_DEFLATED) as new:
        for name, data in parts.items():
            if data is not None:
                new.writestr(name, data)
    return path


def saved_as(file, encoding):
    file.save().write_bytes(file.path.read_bytes().decode().encode(encoding, "replace"))
    return file.path


def named(desk, name, file="a.csv"):
    desk.rewrite('"007"', f'"{name}"')
    desk.rewrite("naïve", "naive")
    return desk.export(file)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Крыса", "cp1251"), ("Bat Я", "koi8-r"), ("Řeka král", "cp1250"), ("Épée", "mac-roman"), ("ネズミ", "shift-jis")],
)
def test_an_export_saved_in_another_encoding_imports_no_garbled_text(desk, name, encoding):
    result = take(desk, saved_as(named(desk, name), encoding))
    assert result.status == 1 and "not UTF-8" in result.err and f"the export has '{name}'" in result.err
    assert not desk.out.exists()


@pytest.mark.parametrize("name", ["Крыса", "Ёж", "Big Крыса"])
def test_text_typed_in_another_alphabet_is_not_imported_garbled(desk, name):
    result = take(desk, saved_as(named(desk, "Bat").put("enemies", "rat", name=name), "cp1251"))
    assert result.status == 1 and "not UTF-8" in result.err


@pytest.mark.parametrize("name", ["Крыса", "Bat \U0001f987"])
def test_letters_that_became_question_marks_are_no_edit(desk, name):
    result = take(desk, saved_as(named(desk, name).put("enemies", "rat", might=5), "cp1252"))
    assert "not UTF-8" in result.err and result.out.count("\n") == 2 and "might: 4 -> 5" in result.out


@pytest.mark.parametrize(
    ("old", "new"), [("Bat", "Épée créée"), ("Épée", "Èpée"), ("Крыса", "Bête"), ("Bat", "Þýðing")]
)
def test_an_edit_in_windows_1252_is_still_imported(desk, old, new):
    result = take(desk, saved_as(named(desk, old).put("enemies", "bat", name=new), "cp1252"))
    assert "read as Windows-1252" in result.err and desk.value("enemies.bat.name", desk.out) == new


@pytest.mark.parametrize(
    ("delimiter", "fraction", "typed", "meant"),
    [
        (",", "40.5", "1,250", 1250),
        ("\t", "40.5", "1,250", 1250),
        (",", "40.5", "1.250", 1.25),
        (";", "40,5", "1.250", 1250),
        (";", "40,5", "1,250", 1.25),
        (",", "40.5", "1,250%", 12.5),
    ],
)
def test_a_files_fractions_show_which_mark_groups_thousands(desk, delimiter, fraction, typed, meant):
    path = desk.folder / "a.csv"
    path.write_text(f'id|might\nrat|{fraction}\nogre|"{typed}"\n'.replace("|", delimiter))
    assert desk.run("sheet", "import", path, "--out", desk.out, "--prefer", "sheet").status == 0
    assert desk.value("enemies.ogre.stats.might", desk.out) == meant


@pytest.mark.parametrize(
    "rows", ["id,might\nrat,40\nogre,", "id;might\nrat;40.5\nogre;", 'id,might\nrat,"4,5"\nbat,4.5\nogre,']
)
def test_a_number_stays_a_fault_where_the_file_does_not_settle_it(desk, rows):
    path = desk.folder / "a.csv"
    path.write_text(f'{rows}"1,250"\n')
    assert "could be 1.25 or 1250" in take(desk, path).err


def test_a_strict_open_xml_workbook_is_read(desk):
    def strict(_, xml):
        xml = xml.replace(b"schemas.openxmlformats.org/spreadsheetml/2006/", b"purl.oclc.org/ooxml/spreadsheetml/")
        xml = xml.replace(b"schemas.openxmlformats.org/officeDocument/2006/", b"purl.oclc.org/ooxml/officeDocument/")
        return xml.replace(b"<workbook ", b'<workbook conformance="strict" ')

    path = rewritten(desk.export("a.xlsx").put("enemies", "wolf", might=7).save(), strict)
    assert "enemies.wolf.stats.might: 6 -> 7" in take(desk, path).out


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda name, xml: None if name == SHEET else xml, "'Enemies' is missing"),
        (
            lambda name, xml: xml.replace(b"/2006/main", b"/2099/main") if "sheets/" in name else xml,
            "no cell was found",
        ),
    ],
)
def test_a_workbook_whose_cells_cannot_be_found_does_not_pass_for_unedited(desk, change, message):
    result = take(desk, rewritten(desk.export("a.xlsx").path, change))
    assert result.status == 1 and message in result.err


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("A_x000D_\nB", "A\nB"),
        ("A_x000d_B", "A\nB"),
        ("A_x0009_B", "A\tB"),
        ("_xD83E__xDD87_", "🦇"),
        ("A_x005F_x000D_", "A_x000D_"),
    ],
)
def test_a_workbooks_escapes_are_read(desk, written, meant):
    path = desk.export("a.xlsx").put("enemies", "wolf", description="HERE").save()
    take(desk, rewritten(path, lambda _, xml: xml.replace(b"HERE", written.encode())))
    assert desk.value("enemies.wolf.description", desk.out) == meant


def test_text_that_looks_like_an_escape_comes_back_as_it_went(desk):
    path = named(desk, "A_x0041_\\a", "a.xlsx").path
    assert take(desk, path).out.startswith("No cell differs")
    take(desk, rewritten(path, lambda _, xml: xml.replace(b"A_x005F", b"B_x005F")))
    assert desk.value("enemies.bat.name", desk.out) == "B_x0041_\a"


def after_the_cells(extra):
    return lambda name, xml: xml.replace(b"</sheetData>", extra.encode()) if name == SHEET else xml


@pytest.mark.parametrize(
    "extra",
    [
        '</sheetData><mergeCells><mergeCell ref="Y1:XFD1048576"/></mergeCells>',
        '</sheetData><hyperlinks><hyperlink ref="Y1:XFD1048576" location="A1"/></hyperlinks>',
        '<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>',
    ],
)
def test_a_huge_range_costs_only_the_cells_that_the_file_holds(desk, extra):
    path = desk.export("a.xlsx").put("enemies", "wolf", might=7).save()
    plain = workbook_reader.read_workbook(path.read_bytes(), "a")
    assert workbook_reader.read_workbook(rewritten(path, after_the_cells(extra)).read_bytes(), "a") == plain


def test_rows_that_are_only_formatted_are_never_parsed(desk, monkeypatch):
    rows = "".join(f'<row r="{row}"><c r="C{row}" s="1"/><c r="D{row}" s="1"/></row>' for row in range(100, 5000))
    path = rewritten(desk.export("a.xlsx").path, after_the_cells(f"{rows}</sheetData>"))
    parsed, parse_row = [], WorkSheetParser.parse_row
    monkeypatch.setattr(WorkSheetParser, "parse_row", lambda parser, row: parsed.append(1) or parse_row(parser, row))
    assert take(desk, path).out.startswith("No cell differs") and 0 < len(parsed) < 100


def test_a_merged_value_counts_for_each_row_that_it_covers(desk):
    book = desk.export("a.xlsx").put("enemies", "wolf", might=7)
    first = book.cell("enemies", "wolf", "might")
    merge = f'</sheetData><mergeCells><mergeCell ref="{first.coordinate}:{first.column_letter}1048576"/></mergeCells>'
    result = take(desk, rewritten(book.save(), after_the_cells(merge)))
    assert {"wolf", "bat"} <= set(re.findall(r"enemies\.(\w+)\.stats\.might: \S+ -> 7", result.out))


@pytest.mark.parametrize(("limit", "message"), [("MOST_BYTES", "unpacks to more"), ("MOST_MERGED", "Unmerge")])
def test_a_workbook_past_a_limit_is_refused(desk, monkeypatch, limit, message):
    merge = '</sheetData><mergeCells><mergeCell ref="B4:F9"/></mergeCells>'
    path = rewritten(desk.export("a.xlsx").path, after_the_cells(merge))
    monkeypatch.setattr(workbook_reader, limit, 10)
    assert message in take(desk, path).err


@pytest.mark.parametrize("name", ["\u0645\u06cc\u200c\u0631\u0648\u062f", "\U0001f9d9\u200d\u2640\ufe0f"])
def test_a_name_with_a_joiner_is_imported_and_shown(desk, file, name):
    assert desk.changes(file.put("enemies", "bat", name=name)) == [f"enemies.bat.name: 007 -> {name}"]
    assert desk.value("enemies.bat.name", desk.out) == name


def test_marks_of_direction_round_a_number_are_ignored(desk, file):
    assert desk.changes(file.put("tuning", "toll", value="\u200e-7")) == ["tuning.toll: 5 -> -7"]
