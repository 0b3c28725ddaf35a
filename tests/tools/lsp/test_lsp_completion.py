"""Completion and signature help, in lines that are half typed."""

import re


def effect(script):
    return f"enemies:\n  cub:\n    extends: rat\n    effects:\n      bite: {script}\n"


def block(*lines):
    return effect("|\n" + "\n".join(f"        {line}" for line in lines))


# What is typed, what must be offered, and what must not.
CASES = [
    ("ene§", "enemies patch defaults", "extends"),
    ("defaults:\n  §", "enemies", "patch"),
    ("enemies:\n  cub:\n    extends: rat\n    s§\n", "stats sprite statuses", "extends enemies"),
    ("enemies:\n  cub:\n    sta§\n      health: 3\n", "stats", "health"),
    ("enemies:\n  cub:\n    extends: §", "beast rat", "pebble cub"),
    ("enemies:\n  cub:\n    stats:\n      §", "health might", "rat sack"),
    ("enemies:\n  cub:\n    stats: {might: 1, he§\n  den: {}", "health luck", "might"),
    ("enemies:\n  cub:\n    extends: rat\n    stats: {might: {§", "add multiply", "health"),
    ("statuses: {wet: {}}\nenemies:\n  cub: {statuses: [wet, §", "wet", "rat"),
    ("statuses:\n  wet:\n    stacking: §", "longest replace", "true"),
    ("statuses:\n  wet:\n    clock: d§", "dusk poked", "rat"),
    (
        "stats:\n  mood: {type: enum, options: [calm]}\n  shy: {type: flag}\nitems:\n  gem: {stats: {mood: §}}",
        "calm",
        "rat",
    ),
    ("stats:\n  shy: {type: flag}\nitems:\n  gem: {stats: {shy: §}}", "true false", "rat"),
    ("stats:\n  mood: {type: §}", "number enum chance", "rat"),
    ("maps:\n  den:\n    legend: {x: §}", "rat pebble", "poked"),
    ("screens:\n  main:\n    panels:\n      a:\n        type: text\n        §", "text area", "rows"),
    ("scenarios:\n  a:\n    steps:\n      - §", "act expect", "seed"),
    ("actions:\n  pat: {params: {whom: every(rat)}}\nscenarios:\n  a:\n    steps:\n      - act: pat §", "rat", "wait"),
    ("patch:\n  en§", "enemies", "patch"),
    ("patch:\n  enemies.§", "rat ogre *", "pebble"),
    ("patch:\n  enemies.#§", "small big", "item"),
    ("patch:\n  enemies.#big.st§", "stats statuses", "rat"),
    ("patch:\n  enemies.o§.stats.health: 3", "ogre", "health"),
    ("patch:\n  enemies.rat.stats.§", "health luck", "add"),
    ("patch:\n  enemies.rat.stats.health: {§}", "add multiply", "luck"),
    ("patch:\n  enemies.ogre.tags: {remove: [§", "big slow", "small"),
    ("patch:\n  procedures.day.steps:\n    insert: {noon: stop}\n    after: §", "morning evening", "day"),
    ("patch:\n  procedures.day.steps:\n    insert:\n      noon: emit §", "dusk", "note"),
    ("modes:\n  hard:\n    patch:\n      enemies.*.effects.a: on poked do tar§", "target self", "rat"),
    ("translations:\n  a:\n    ids:\n      items.§", "pebble", "rat"),
    (effect("§"), "on instead modify", "self"),
    (effect("on §"), "poked death", "might step_cost"),
    (effect("modify §"), "might step_cost", "health poked"),
    (effect("modify might at §"), "add multiply", "self"),
    (effect("on poked §"), "when do of here", "self to"),
    (effect("on poked of §"), "anyone holder", "target"),
    (effect("on poked when §"), "target self chance not", "note destroy let"),
    (effect("on poked do §"), "note let emit target", "rat where"),
    (effect("on poked do target.§"), "health cell", "x note"),
    (effect("on poked do note(target.cell.§"), "x y", "health"),
    (effect("on poked do spawn(§"), "rat pebble", "small up"),
    (effect("on poked when target is § do stop"), "small rat", "up"),
    (effect("modify might to value + §"), "value subject count", "chance roll"),
    (effect("on poked do note(count(every(rat) where it.§"), "might", "it"),
    (effect('on poked do say "Ow, {target.§'), "name health", "self"),
    (effect('"on poked do note(tuning.§') + "tuning: {bonus: 2}", "bonus", "might"),
    (effect('on poked do say "Ow §'), "", "self"),
    (block("on poked do", "  let harm = 2", "  if harm > 1 then", "    note(h§"), "harm", "end"),
    (block("on poked do", "  if true then", "    let harm = 2", "  end", "  §"), "end note", "harm else"),
    (block("on poked do", "  let = = 2", "  for foe in every(rat) do foe.§", "end"), "health", "note"),
    (block("on poked do  # see self.§", "end"), "", "health"),
    (effect(">\n        on poked when\n        target.§\n        do stop"), "health", "self"),
    ("items:\n  gem:\n    description: Gives {self.§", "might", "cell"),
    (
        "actions:\n  pat:\n    params: {whom: every(rat)}\n    requires:\n      a:\n        that: wh§",
        "whom actor",
        "target",
    ),
    ("functions:\n  f:\n    params: {n: number}\n    value: |\n      let m = n\n      §", "m n", "self"),
    ("items:\n  gem: {tags: [a\n  ore: {}\nenemies:\n  cub:\n    extends: §", "rat", "ore"),
]


def labels(editor):
    return [each["label"] for each in (editor.ask("completion") or {"items": []})["items"]]


def test_each_place_offers_what_fits_there_and_not_what_does_not(editor):
    wrong = {}
    for typed, wanted, unwanted in CASES:
        offered = set(labels(editor.type(typed)))
        if odd := (set(wanted.split()) - offered) | (set(unwanted.split()) & offered):
            wrong[typed] = odd
    assert wrong == {}


def test_what_is_near_or_has_the_wanted_type_comes_first(editor):
    assert set(labels(editor.type(effect("on poked do note(self.§")))[:2]) == {"health", "might"}
    order = labels(editor.type(effect("on poked do destroy(§")))
    assert order.index("target") < order.index("the_rat") < order.index("count")


def test_what_similar_entries_write_comes_first_with_an_example(editor):
    first, second, *_ = editor.type("things:\n  imp:\n    stats: {§").ask("completion")["items"]
    assert first["label"] == "coins"  # both of the things have it, and one has health
    assert second["documentation"]["value"] == "At 0 it dies.\n\nIn `pawn`:\n```yaml\nhealth: 10\n```"
    assert set(labels(editor.type("enemies:\n  cub:\n    extends: beast\n    tags: [§"))[:3]) == {
        "small",
        "big",
        "slow",
    }


def test_names_that_the_packs_use_most_come_first(editor):
    uses = (
        "things: {imp: {effects: {a: on dusk when self.luck > 5% do stop, b: on dusk when self.luck < 9% do stop}}}\n"
    )
    assert labels(editor.type(uses + effect("on §")))[0] == "dusk"
    order = labels(editor.type(uses + effect("on poked when target.§")))
    assert order.index("luck") < order.index("friend") < order.index("crowd")


def test_an_item_replaces_the_typed_part_and_is_described(editor):
    items = editor.type('items:\n  gem: {name: "\U0001f48e\u00e9", stats: {mig§}}').ask("completion")["items"]
    (might,) = (each for each in items if each["label"] == "might")
    assert (editor.covered(might["textEdit"]["range"]), might["textEdit"]["newText"]) == ("mig", "might: ")
    assert (might["detail"], might["documentation"]["value"]) == ("number, derived", "A derived number.")


def test_a_key_that_opens_a_block_leaves_no_space_at_the_end_of_its_line(editor):
    for text, wanted in [
        ("ite§", "items:"),
        ("items:\n  gem:\n    sta§", "stats:"),
        ("items:\n  gem: {sta§}", "stats: "),
        ("items:\n  gem:\n    nam§", "name: "),
    ]:
        assert wanted in [each["textEdit"]["newText"] for each in editor.type(text).ask("completion")["items"]]


def test_a_name_is_offered_as_soon_as_it_is_typed_and_no_longer(editor):
    other = editor.folder / "new.yaml"
    editor.type("events: {howled: {}}", other)
    assert "howled" in labels(editor.type(effect("on §"), editor.folder / "rules.yaml"))
    assert "purred" in labels(editor.type(effect("on §") + "events: {purred: {}}"))
    editor.client.close(other)
    assert not {"howled", "purred"} & set(labels(editor.type(effect("on §"))))


def test_a_manifest_has_its_own_keys_and_the_packs_that_can_be_found(editor):
    manifest = editor.folder / "pack.yaml"
    assert {"version", "requires"} <= set(labels(editor.type("id: mod\n§", manifest))) - {"id"}
    assert {"tiny", "loop"} <= set(labels(editor.type("id: mod\nrequires: {§")))
    assert "Packs" in editor.type("id: mod\nrequ§ires: {}").ask("hover")["contents"]["value"].title()


def test_signature_help_follows_the_innermost_open_call(editor):
    def shown(script):
        found = editor.type(effect(f"on poked do {script}")).ask("signatureHelp")
        if found is None:
            return None
        (signature,) = found["signatures"]
        start, end = signature["parameters"][found["activeParameter"]]["label"]
        return re.match(r"\w+", signature["label"])[0], signature["label"][start:end]

    assert shown("note(§") == ("note", "n: number")
    assert shown("note(min(1, §") == ("min", "b: number")
    assert shown("spawn(rat, first(path()) §)") == ("spawn", "cell: cell")
    assert shown("note(min(1, 2) + §") == ("note", "n: number")
    assert shown("emit poked(§") == ("poked", "target: thing")
    assert shown("note(1) §") is None
