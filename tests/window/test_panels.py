"""What the panels draw and do under unusual packs."""

import pytest
from PIL import Image

from rondel.play.session import Session
from support import shipped

FIGHT = """
    items:
      dart: {sprite: sword, stats: {health: 5, max_health: 5}}
    actions:
      throw:
        during: battle
        params: {missile: player.hand where it is dart, victim: world.foe_side}
        do: victim.health -= 1
    patch:
      allies.hero.containers.hand.accepts: {append: [dart]}
      tuning.most_slugs: 0
      enemies.slug.stats.move_chance: 0%
      procedures.opening.steps:
        insert:
          foes: |
            for n in 1..2 do spawn(slug, along(player, 2))
            put(create(dart), player.hand)
      screens.road.panels.hand.drag: {set: {throw: sides}}
      screens.road.panels.hand.use: {throw: true}
"""
GAP = "first(player.party)"
FAILS = f"{GAP}.health"


def fight(bench, *patches):
    session = bench.play(FIGHT + "".join(f"      {patch}\n" for patch in patches), map_id="classic")
    while session.runtime.choice.name != "battle":
        assert session.act("tick"), session.failure
    return session, session.runtime.tag_index.on_boards("slug")


def health(session, thing):
    return thing.slots[session.ruleset.stats["health"].index]


def test_a_card_dropped_on_a_figure_hits_that_one(bench):
    session, slugs = fight(bench)
    full = health(session, slugs[0])
    bench.drag(("hand", 0), ("sides", slugs[1].id))
    assert [health(session, slug) for slug in slugs] == [full, full - 1]


def test_a_card_is_aimed_by_two_clicks_and_by_the_keyboard(bench):
    session, slugs = fight(bench, "actions.throw.ends_choice: false")
    full = health(session, slugs[0])
    bench.click("hand", 0)
    bench.click("sides", slugs[1].id)
    bench.director.top.renderer.key_guard.advance(1)
    bench.window.ui.focus = bench.spot("hand", 0).key
    for key in ("ENTER", "RIGHT", "ENTER"):
        bench.window.on_draw()
        bench.director.key(key)
    assert [health(session, slug) for slug in slugs] == [full, full - 2]


def test_a_used_card_hits_the_picked_target(bench):
    session, slugs = fight(bench)
    full = health(session, slugs[0])
    bench.click("sides", slugs[1].id)
    bench.click("hand", 0, button=4)
    assert [health(session, slug) for slug in slugs] == [full, full - 1]


def formulas(things, thing, number, flag, text):
    """Patches for each kind of formula that the window asks."""
    sides, road = "screens.battle.panels.sides", "screens.road.panels"
    paths = {
        things: [f"{sides}.left", f"{sides}.order"],
        thing: [f"{sides}.target", f"{road}.hero.portrait", "cues.swing.at"],
        number: [f"{road}.hero.rows.health.of", f"{road}.hero.rows.health.value", f"{road}.board.light",
                 f"{road}.board.radius", "tooltips.defence.to"],
        flag: [f"{road}.soldiers.when", f"{road}.hero.rows.defence.when", f"{road}.bag.use.equip", "cues.wound.when",
               "tooltips.pile.when"],
        text: ["screens.battle.title", f"{road}.hero.rows.attack.tooltip", f"{road}.bag.caption", "help.road.text",
               "tooltips.blow_on_you.text", "skills.slap.label", "skills.slap.summary", "cues.miss.text",
               "enemies.slug.description"],
    }  # fmt: skip
    return [f"{path}: '{formula}'" for formula, each in paths.items() for path in each]


def nothing_like(example):
    return f"first([{example}] where false)"


@pytest.mark.parametrize(
    "patches",
    [
        formulas(f"[player] where {FAILS} > 0", f"{GAP}.holder", FAILS, f"{FAILS} > 0", f"{{{FAILS}}}"),
        formulas(f"[{GAP}]", *map(nothing_like, ("player", "1", "true")), f"{{{GAP}}}"),
        [f"screens.battle.panels.sides.{key}: '[player, {GAP}, player]'" for key in ("left", "right", "order")],
        [f"screens.road.panels.bag.of: [player.bag, {GAP}.bag]", "screens.road.panels.bag.columns: 1000000000"],
        [f"window.autopilot.measure: {nothing_like(1)}"],
    ],
    ids=["failing", "none", "lists with none", "containers", "measure"],
)
def test_a_screen_formula_that_fails_or_gives_none_is_skipped(bench, patches):
    session, _ = fight(bench, *patches)
    for _ in range(5):
        bench.window.on_update(0)
    assert bench.read_everything()
    assert bench.spot("bag", 0)
    bench.director.key("F1")
    bench.window.on_draw()
    bench.director.key("ESCAPE")
    bench.click("skills", 0)
    assert (session.game.history[-1].split()[0], session.failure) == ("slap", "")


def test_an_autopilot_whose_safety_is_none_hands_over(bench):
    session, _ = fight(bench, "window.autopilot.safe: first([true] where false)")
    for _ in range(5):
        session.pass_time(0)
    assert session.pilot.for_now is False


@pytest.mark.parametrize("when", [f"{FAILS} > 0", "any(1..200000 where any(1..200000 where it < 0))"])
def test_a_failing_cue_is_reported_once_and_changes_nothing(bench, when):
    session = bench.play(f"cues: {{bad: {{event: acted, when: '{when}', motion: hop}}}}", map_id="orchard")
    unheard = session.rules.new_game("orchard", seed=1)
    for _ in range(2):
        action = unheard.actions()[0]
        assert session.act(action), session.failure
        unheard.act(action)
    assert session.game.digest() == unheard.digest()
    assert sum("rules.yaml:1:" in line for line in session.lines) == 1


HOARD = """
    items:
      dart: {sprite: sword, stats: {health: 500, max_health: 500}}
    actions:
      throw: {during: walk, ends_choice: false, params: {missile: player.hoard}, do: 'say "Threw {missile.health}."'}
    patch:
      allies.hero.containers.hoard: {}
      procedures.opening.steps:
        insert:
          gifts: |
            for amount in AMOUNTS do
              let made = create(dart)
              made.health = amount
              put(made, player.hoard)
            end
      screens.road.panels.hand:
        set: {type: container, area: bottom, style: cards, of: player.hoard, use: {throw: true}}
"""


def test_only_equal_things_stack(bench):
    session = bench.play(HOARD.replace("AMOUNTS", "[5, 5, 3]"), map_id="classic")
    bench.click("hand", 1)
    assert session.lines[-1] == "Threw 3."


def test_things_that_do_not_fit_are_on_further_pages(bench):
    session = bench.play(HOARD.replace("AMOUNTS", "1..400"), map_id="classic")
    bench.click("hand", "more")
    bench.click("hand", 0)
    assert session.lines[-1] == "Threw 9."


def test_a_blast_is_drawn_where_the_bomb_lies(bench):
    rules = """
        maps:
          wired:
            extends: level
            goal: {exit: true}
            rows: |
              @b....>
              ..O....
              .._....
    """
    session = bench.play(rules, game="dungeon", map_id="wired")
    for action in ("right", "right", "down", "left", "down", "use bomb"):
        assert session.act(action), session.notice
        bench.window.on_draw()
    stage = bench.director.stage
    (blast,) = (quad for quad in bench.window.ui.canvas.quads if quad[0] is stage.pictures.texture("explosion"))
    board = next(view for view in bench.director.top.renderer.views.values() if view.panel.id == "board")
    assert (blast[1] + blast[3] / 2, blast[2] + blast[4] / 2) == board.camera.cell_box(1, 2).centre


@pytest.mark.parametrize(("map_id", "is_piloted"), [("fen", True), ("orchard", False)])
def test_only_the_map_that_teaches_leaves_safe_fights_of_the_first_lap_to_the_player(map_id, is_piloted):
    rules = shipped("loop")
    session = Session(rules, rules.start(map_id, None, 1, listening=True))
    while session.runtime.choice.name != "battle":
        session.act("tick")
    for _ in range(20):
        session.pass_time(0)
    assert (session.runtime.world.slots[session.ruleset.stats["lap"].index], session.is_piloted) == (
        0,
        is_piloted,
    )


def test_a_description_gives_the_numbers_of_the_thing_and_not_of_its_kind(bench):
    from rondel.window.tooltips import about_thing

    session = bench.play(map_id="orchard")
    (pit,) = session.runtime.tag_index.on_boards("zombie_pit")
    assert "Every 3 laps it brings 3 enemies" in about_thing(session, pit)[2].text  # after its name and the odds


def test_a_description_still_knows_its_own_kind(bench):
    from rondel.window.tooltips import about_thing

    rules = "patch: {buildings.zombie_pit.description: '{count(every(zombie_pit) where it.kind == self)} of {self}'}"
    session = bench.play(rules, map_id="fen")
    assert about_thing(session, session.runtime.tag_index.on_boards("zombie_pit")[0])[2].text == "3 of Zombie Pit"


def test_a_text_of_two_million_characters_is_cut(bench):
    session = bench.play(f"patch: {{maps.classic.description: {'word ' * 400_000}}}", map_id="classic")
    bench.read_everything()
    assert len(session.lines[0]) > 1_900_000
    assert max(quad[3] for quad in bench.window.ui.canvas.quads) <= 1280


def test_many_large_pictures_are_drawn_and_a_wide_one_keeps_its_shape(bench):
    (folder := bench.folder / "mod").mkdir()
    for number in range(70):
        Image.new("L", (1024, 1024), number).save(folder / f"{number}.png", compress_level=1)
    Image.new("RGB", (128, 32), "red").save(folder / "wide.png")
    Image.new("I;16", (16, 16), 0x8000).save(folder / "deep.png")
    frames = [f"{number}.png" for number in range(70)]
    bench.play(f"sprites: {{film: {{image: {frames}}}, wide: {{image: wide.png}}, deep: {{image: deep.png}}}}")
    pictures, atlas = bench.director.stage.pictures, bench.window.ctx.default_atlas
    for number in range(70):
        atlas.add(pictures.texture("film", number))
    assert max(atlas.size) <= 4096
    assert (pictures.image("wide").size, pictures.image("wide").getbbox()) == ((128, 128), (0, 48, 128, 80))
    assert pictures.image("deep").getpixel((0, 0)) == (128, 128, 128, 255)


def test_ten_cards_fit_on_one_page(bench):
    session = bench.play(HOARD.replace("AMOUNTS", "1..10"), map_id="classic")
    bench.click("hand", 9)
    assert session.lines[-1] == "Threw 10."


def test_a_description_does_not_get_the_result_that_was_remembered_for_its_kind(bench):
    from rondel.window.tooltips import about_thing

    rules = """
    functions:
      wait_of: {description: Dear enough to remember., params: {sort: kind}, value: "sum([1] giving sort.spawn_every)"}
    patch: {buildings.zombie_pit.description: '{wait_of(zombie_pit)} or {wait_of(self)}'}
    """
    session = bench.play(rules, map_id="orchard")
    (pit,) = session.runtime.tag_index.on_boards("zombie_pit")
    assert about_thing(session, pit)[2].text == "1 or 3"
