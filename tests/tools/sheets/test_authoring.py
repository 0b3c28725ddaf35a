"""The workbook alone adds an enemy that is met and a skill that is used, and changes the campaign and the targets."""

import pytest
from tiny_game import Table

MORE = """
stats:
  spawns: {description: What it brings., type: kind}
enemies:
  viper:
    extends: beast
    description: It stings.
    stats: {might: 3, luck: 50%, spoils: wolf_loot, coins: 1}
    effects: {sting: on created do note(self.might)}
buildings:
  nest:
    stats: {spawns: viper}
    effects:
      hatch: on dusk do for prize in draw(create(self.spawns).spoils) do put(create(prize), player.sack)
skills:
  jab: {during: turn, from: owner, stats: {might: 20}, do: note(action.might)}
chapters:
  first: {map: yard, score: {value: player.coins, unit: coins}}
settings:
  pace: {type: choice, value: slow, options: {slow: {}, "no": {}, fast: {patch: {tuning.fee: 9}}}}
  rain: {type: flag, value: false}
  lives: {type: number, value: 1, min: 1, max: 5}
balance:
  even: {bot: random, min: 0%, max: 60%, runs: 2}
tuning:
  fee: {value: 2, description: What the gate takes.}
columns:
  blows: {description: To kill it., sheet: enemies, value: ceil(create(self).health / player.might)}
  might: {sheet: skills, when: self.might > 5, value: self.might / 80, percent: true}
patch:
  things.pawn.actions: [jab]
  maps.yard.place: {"0,1": nest}
"""


@pytest.fixture(autouse=True)
def more(desk):
    (desk.game / "more.yaml").write_text(MORE)


def test_a_copied_enemy_is_met_with_its_own_loot_and_a_copied_skill_is_used(desk, file):
    file.copy("enemies", "viper", "adder").put("enemies", "adder", might=7, spoils="adder_loot", coins=None)
    file.put("buildings", "nest", spawns="adder").put("loot", "adder_loot", roll="one")
    file.put("drops", "fang", adder_loot=3).copy("skills", "jab", "lunge").put("skills", "lunge", might=30)
    result = desk.take(file.put("things", "pawn", actions="jab, lunge"))
    assert (result.status, "warning: Nothing has" in result.err) == (0, False), result.err
    assert desk.value("enemies.adder.stats", desk.out) == {
        "health": 10,
        "might": 7,
        "luck": 0.5,
        "spoils": "adder_loot",
    }
    game = Table(desk.bench.load(desk.out).new_game(seed=1))
    game.act("lunge")
    assert game.notes == [30, 7] and game.ask("count(player.sack where it is fang)") == 1
    assert desk.run("apply", desk.out, "--yes", "--check", "none").status == 0
    assert desk.changes(file, "--replace") == []


def test_a_copy_keeps_a_parent_that_was_typed_and_one_with_no_record_is_pointed_out(desk):
    book = desk.export("a.xlsx").copy("enemies", "viper", "adder").put("enemies", "adder", extends="rat")
    book.copy("enemies", "viper", "asp", with_record=False).copy("skills", "jab", "lunge")
    said = desk.take(book.put("loot", "spare", roll="each").put("drops", "fang", other=1)).err
    assert [desk.value(f"enemies.{name}.extends", desk.out) for name in ("adder", "asp")] == ["rat", "beast"]
    for words in ("'asp' looks like a copy of 'viper'", "Nothing has 'lunge'", "No row names 'spare'", "a row in Loot"):
        assert words in said


def test_a_cell_may_be_cleared_in_a_copy_and_in_its_original(desk):
    file = desk.export("a.csv").put("enemies", "viper", luck=None).copy("enemies", "viper", "adder")
    desk.changes(file)
    assert "luck" not in desk.value("enemies.adder.stats", desk.out)


def test_a_sort_that_leaves_the_records_behind_makes_no_copy(desk):
    file = desk.export("a.csv").put("enemies", "cub", extends="beast", might=1)
    rows = [row for row in file.rows if row["table"] == "enemies"]
    for row, record in zip(reversed(rows), [row.get("exported") for row in rows[1:] + rows[:1]], strict=True):
        row["exported"] = record
    assert desk.changes(file) == ["enemies.cub is new", "enemies.cub.extends: beast", "enemies.cub.stats.might: 1"]


def test_chapters_settings_and_targets_are_edited_and_added(desk, file):
    file.put("chapters", "first", story="Once.", open="yes", **{"score.best": "least"}).copy(
        "chapters", "first", "next"
    )
    file.put("settings", "pace", value="no").put("settings", "rain", value=1).put("settings", "lives", value=3, max=9)
    file.put("targets", "even", max="70%").put("targets", "odd", bot="random", metric="actions", min=4)
    desk.changes(file)
    rules = desk.value("", desk.out)
    assert rules["chapters"]["next"] == rules["chapters"]["first"] | {"extends": "first"}
    assert rules["chapters"]["first"]["score"] == {"value": "player.coins", "unit": "coins", "best": "least"}
    assert [each["value"] for each in rules["settings"].values()] == ["no", True, 3]
    assert [rules["balance"][name].get("max") for name in ("even", "odd")] == [0.7, None]


def test_the_keys_inside_a_target_are_columns_too(desk):
    mod = desk.bench.mod(
        "balance: {gap: {bot: random, min: 0%, each: {do: [wait, [wait, jab]]}, minus: {blind: wait}}}"
    )
    file = desk.export("a.csv", "--mod", mod)
    assert "minus.blind" in file.rows[0] and "over.bot" not in file.rows[0]
    file.put("targets", "gap", **{"each.do": "[jab, wait], jab", "minus.blind": None, "over.blind": "jab"})
    desk.changes(file, "--mod", mod)
    changed = {"each": {"do": [["jab", "wait"], "jab"]}, "over": {"blind": ["jab"]}}
    assert desk.value("balance.gap", mod, desk.out) == {"bot": "random", "min": 0, **changed}


def test_faults_in_those_sheets_are_reported_at_their_cells(desk):
    book = desk.export("a.xlsx")
    faults = {
        ("settings", "pace", "value", "fats"): "fast",
        ("targets", "even", "bot", "randon"): "random",
        ("chapters", "first", "map", "yrad"): "yard",
        ("things", "pawn", "actions", "jab, jib"): "jib",
        ("loot", "chest", "roll", "won"): "one",
    }
    for table, row, column, value in faults:
        book.put(table, row, **{column: value})
    said = dict(line.split(": error: ") for line in desk.take(book).err.splitlines() if ": error: " in line)
    for (table, row, column, _), word in faults.items():
        assert word in said[f"{table.capitalize()}!{book.cell(table, row, column).coordinate}"]


def test_read_only_columns_are_worked_out_and_never_imported(desk):
    book = desk.export("a.xlsx")
    assert [book.cell("enemies", row, "blows").value for row in ("beast", "rat", "ogre")] == [None, 5, 50]
    assert book.cell("skills", "jab", "columns.might").value == 0.25
    assert book.cell("tuning", "fee", "description").value == "What the gate takes."
    result = desk.take(book.put("enemies", "rat", blows=1).put("tuning", "fee", value=3, description="Mine"))
    assert result.err.count("is read-only") == 2 and "with 1 change." in result.out
    assert desk.run("apply", desk.out, "--yes", "--check", "none").status == 0
    assert "fee: {value: 3, description: What the gate takes.}" in (desk.game / "more.yaml").read_text()


def test_a_faulty_column_stops_neither_play_nor_the_export(desk):
    mod = desk.bench.mod("columns: {a: {sheet: enemies, value: 1 / (self.might - 3)}, b: {sheet: items, value: helth}}")
    said = desk.run("sheet", "export", desk.folder / "a.csv", "--mod", mod).err
    assert "The column a is blank for viper." in said and "The column b is left out." in said
    faults = desk.bench.faults("columns: {a: {sheet: [enemies, skills], value: 1}, b: {sheet: items, value: helth}}")
    assert [fault.code for fault in faults] == ["bad-value", "unknown-name"]


def test_dropdowns_offer_ids_and_follow_their_sheet(desk):
    book = desk.export("a.xlsx")

    def offered(*cell):
        cell = book.cell(*cell)
        (dropdown,) = (each for each in cell.parent.data_validations.dataValidation if cell.coordinate in each)
        ((sheet, cells),) = book.book.defined_names[dropdown.formula1].destinations
        return [each.value for (each,) in book.book[sheet][cells] if each.value]

    book.put("enemies", "adder", might=1)
    assert offered("buildings", "nest", "spawns")[-1] == offered("enemies", "adder", "extends")[-1] == "adder"
    assert offered("settings", "pace", "value") == ["slow", "no", "fast"]
    assert (offered("targets", "even", "bot"), offered("loot", "chest", "roll")) == (["random"], ["each", "one"])


def test_the_import_lists_the_values_that_follow_from_the_edits(desk):
    file = desk.export("a.csv").put("enemies", "beast", health=12).put("curves", "cost", scale=2)
    lines = desk.following(file.put("settings", "pace", value="fast"))
    assert {"Enemies: rat's health: 10 -> 12", "Enemies: rat's blows: 5 -> 6", "Tuning: fee's value: 2 -> 9"} < set(
        lines
    )
    assert [line for line in lines if "cost at" in line][:2] == [
        "Levels: cost at 2: 5 -> 10",
        "Levels: cost at 3: 8 -> 16",
    ]
    assert not [line for line in lines if "ogre" in line or "beast" in line]
