import pytest

POKE_ALL = "for each in [player] + every(enemy) + player.worn + player.sack do emit poked(each)"
GEAR = """
items:
  blade: {effects: {a: modify might of holder to value + 3}}
  belt: {effects: {a: modify might of holder at multiply to value * 2}}
  fire: {effects: {a: {script: modify might of holder to value + 1, unique: warmth}}}
"""


def wearing(*kinds):
    return "\n".join(f"put(create({kind}), player.worn)" for kind in kinds)


@pytest.mark.parametrize(
    ("scope", "place", "heard"),
    [
        ("", "worn", "Ear"),
        ("of holder", "worn", "Pawn"),
        ("of holder", "sack", ""),
        ("here", "worn", "Pawn Ear"),
        ("within 2", "worn", "Pawn Rat Ear"),
        ("of anyone", "worn", "Pawn Rat Ogre Ear"),
        ("of anyone", "sack", ""),
    ],
)
def test_an_effect_hears_what_its_scope_says(tiny, scope, place, heard):
    table = tiny.play(f"items:\n  ear:\n    effects:\n      a: on poked {scope} do say target.name")
    table.do(f"put(create(ear), player.{place})").do(POKE_ALL)
    assert table.game.take_log() == heard.split()


def test_a_destroyed_thing_hears_nothing(tiny):
    table = tiny.play("patch: {enemies.beast.effects.a: on dusk do note(self.health)}")
    assert table.do("destroy(the_rat())\nemit dusk()").notes == [100]


def test_reactions_follow_the_events_own_script_in_their_declared_order(tiny):
    table = tiny.play("""
        patch:
          events.poked.do: note(0)
          things.pawn.effects:
            c: {script: on poked do note(3), order: last}
            b: on poked do note(2)
            a: {script: on poked do note(1), order: first}
            never: on poked when false do note(9)
    """)
    assert table.do("emit poked(player)").notes == [0, 1, 2, 3]


def test_the_first_replacement_that_applies_wins_and_nothing_else_runs(tiny):
    table = tiny.play("""
        patch:
          events.poked.do: note(0)
          things.pawn.effects:
            a: instead of poked when false do note(1)
            b: instead of poked do note(2)
            c: instead of poked do note(3)
            d: on poked do note(4)
    """)
    assert table.do("emit poked(player)").notes == [2]


@pytest.mark.parametrize("gear", [("blade", "belt"), ("belt", "blade")])
def test_gear_put_on_in_any_order_gives_the_same_numbers(tiny, gear):
    assert tiny.play(GEAR).do(wearing(*gear)).ask("player.might") == 10


@pytest.mark.parametrize(("kind", "might"), [("fire", 3), ("blade", 8)])
def test_only_effects_that_share_a_unique_key_apply_once(tiny, kind, might):
    assert tiny.play(GEAR).do(wearing(kind, kind)).ask("player.might") == might


def test_a_stat_can_be_read_up_to_a_stage(tiny):
    table = tiny.play(GEAR).do(wearing("belt", "blade"))
    assert table.ask("[up_to(base, player.might), up_to(add, player.might), player.might]") == [2, 5, 10]


def test_supposing_reads_a_value_as_if_an_item_were_worn_and_changes_nothing(tiny):
    table = tiny.play(GEAR).do(wearing("blade", "fire") + "\nput(create(belt), player.sack)")
    before = table.game.digest()
    assert table.ask("supposing(first(player.sack), player.worn, player.might)") == 6
    assert (table.ask("player.might"), table.game.digest()) == (6, before)
    assert table.do("destroy(last(player.worn))").ask("supposing(first(player.sack), player.worn, player.might)") == 10


def test_a_value_takes_parameters_stages_of_its_own_and_a_last_word(tiny):
    table = tiny.play("""
        values:
          price:
            description: A.
            params: {buyer: thing, amount: number}
            stages: [discount, tax]
            base: amount * 10
            result: max(1, value)
        patch:
          things.pawn.effects:
            a: modify price at tax to value * 2
            b: modify price at discount to value - 15
    """)
    prices = "[price(player, 2), price(player, 1), price(the_rat(), 2), up_to(discount, price(player, 2))]"
    assert table.ask(prices) == [10, 1, 20, 5]


def test_a_modifier_may_read_the_stat_that_it_modifies(tiny):
    assert tiny.play("patch: {things.pawn.effects.a: modify might to value + self.might}").ask("player.might") == 4
