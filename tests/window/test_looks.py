"""Each panel names and draws a thing by its looks."""

import pytest

PURPLE = (0xC5, 0x8C, 0xFF, 255)
RULES = """
    stats:
      edge: {description: Rolled., stored: true, shown: true}
    things:
      relic:
        sprite: sword
        description: Deal {self.edge} damage. Draw a card.
        looks:
          keen:
            when: self.edge > 0
            name: Keen {self}
            colour: "#c58cff"
            caption: Hums
            size: 2
            badge: {sprite: icon_attack, text: "+{self.edge}", tooltip: It is sharp.}
          top: {when: self.container != none and self == last(self.container), caption: On top}
    actions:
      rub: {during: walk, params: {what: player.relics}}
    patch:
      allies.hero.containers.relics: {}
      procedures.opening.steps:
        insert:
          gift: |
            for n in 1..COUNT do put(create(relic), player.relics)
            first(player.relics).edge = 7
            SCRIPT
      screens.road.panels: {set: {shown: PANEL}}
"""
KEEN = "first(player.relics)"


@pytest.fixture
def drawn(bench, monkeypatch):
    """The colour of each text that was drawn."""
    canvas = bench.window.ui.canvas
    texts, draw = {}, canvas.text

    def noting(text, box, style, colour=None, *rest, **options):
        texts[text] = colour
        draw(text, box, style, *filter(None, [colour]), *rest, **options)

    monkeypatch.setattr(canvas, "text", noting)
    return texts


def show(bench, panel, script="", count=1):
    return bench.play(RULES.replace("PANEL", panel).replace("SCRIPT", script).replace("COUNT", str(count)))


@pytest.mark.parametrize(
    ("panel", "coloured"),
    [
        ("{type: container, of: player.relics}", None),
        ("{type: container, style: cards, of: player.relics}", "Keen Relic"),
        ("{type: container, style: large_cards, of: player.relics}", "Keen Relic"),
        ("{type: line_up, area: main, left: '[player]', right: player.relics}", "Keen Relic"),
        (f"{{type: stats, portrait: {KEEN}, rows: {{a: {{text: A}}}}}}", "Keen Relic"),
        ("{type: actions, show: rub}", "Rub Keen Relic"),
    ],
)
def test_a_panel_shows_the_name_colour_caption_and_badge(bench, drawn, panel, coloured):
    show(bench, panel)
    assert {"Hums", "+7"} <= drawn.keys()
    assert drawn[coloured] == PURPLE if coloured else PURPLE in [quad[-1] for quad in bench.window.ui.canvas.quads]


def test_the_board_draws_a_thing_larger_with_its_labels(bench, drawn):
    session = show(bench, "{type: board}", "spawn(relic, along(player, 2)).edge = 3")
    (relic,), places = session.runtime.tag_index.on_boards("relic"), bench.director.stage.motion.places
    assert drawn["Hums"] == PURPLE and "+3" in drawn
    assert places[relic.id][1] == 2 * places[session.runtime.player.id][1]


def test_what_the_hero_wears_is_drawn_over_a_mods_own_picture(bench):
    def drawn_sprites(script):
        bench.play(f"""
            patch:
              allies.hero.sprite: soldier
              procedures.opening.steps: {{insert: {{gift: "{script}"}}}}
        """)
        pictures, textures = bench.director.stage.pictures, {quad[0] for quad in bench.window.ui.canvas.quads}
        return {name for name in ("hero", "soldier", "held_staff", "worn_shield") if pictures.texture(name) in textures}

    assert drawn_sprites("player.gold = 1") == {"soldier"}
    assert drawn_sprites("put(create(staff), player.weapon)") == {"soldier", "held_staff"}


def test_a_tooltip_has_the_looks_and_a_stat_that_only_a_script_set(bench):
    show(bench, "{type: container, of: player.relics}", count=2)
    keen, plain = ([line.text for line in bench.spot("shown", index).tip()] for index in (0, 1))
    assert keen == ["Keen Relic", "Hums", "Deal 7 damage. Draw a card.", "It is sharp.", "Edge:\u00a07"]
    assert plain == ["Relic", "On top", "Deal 0 damage. Draw a card."]


def test_equal_things_are_stacked_only_if_they_look_alike(bench, drawn):
    show(bench, "{type: container, of: player.relics}", count=5)
    assert {"3", "On top"} <= drawn.keys() and "4" not in drawn


def test_the_log_colours_a_name_and_is_saved_as_plain_text(bench, drawn, tmp_path):
    session = show(bench, "{type: log}", f'say "Found {{{KEEN}}} here."')
    assert drawn["Keen Relic"] == PURPLE != drawn[" here."]
    session.save(tmp_path / "game.json")
    assert "Found Keen Relic here." in (tmp_path / "game.json").read_text()


def test_ten_large_cards_fit_in_a_hand_with_their_text(bench, drawn):
    hand = "{type: container, area: bottom, style: large_cards, of: player.relics}, log: {type: log}"
    show(bench, hand, "for card in player.relics do card.edge = sum(player.relics giving it.edge) + 1", 10)
    assert len({bench.spot("shown", index).box.y for index in range(10)}) == 1
    assert {"Deal 8", "damage.", "Draw a card."} <= drawn.keys()
