"""A bot tries on copies of the game what its rules cannot value."""

import pytest
from tiny_game import Table

from rondel.play.bots import BotPlayer
from rondel.runtime.game import Game
from support import write_pack

# Each dusk costs 2 health. The rules like whatever has the most might.
SHOP = """
patch:
  things.realm.containers: {shelf: {}}
  things.realm.effects.chill: on dusk do player.health -= 2
  items.pebble.stats: {might: 1}
actions:
  take:
    during: turn
    params: {item: world.shelf}
    do: |
      put(item, actor.worn)
      for other in world.shelf do destroy(other)
  leave: {during: turn, do: for other in world.shelf do destroy(other)}
bots:
  curious:
    rules:
      take: {action: take, score: item.might}
      wait: {action: wait}
    trials:
      novelty: {action: take, unknown: "[item]", against: leave, lasts: 3, gains: player.coins, losses: player.health}
"""


def bot_at_shelf(tiny, charm, scene="put(create(charm), world.shelf)"):
    shop = tiny.mod(SHOP, "shop")
    other = write_pack(tiny.folder / "other", charm, requires="shop")
    table = Table(tiny.load(shop, other).start(None, None, 1))
    return BotPlayer(table.do(f"put(create(pebble), world.shelf)\n{scene}").game, "curious")


def charm(effect, might=0):
    script = f"on dusk when self.holder == player do {effect}"
    return f"items: {{charm: {{stats: {{might: {might}}}, effects: {{work: '{script}'}}}}}}"


@pytest.mark.parametrize(
    ("content", "choice"),
    [
        (charm("player.coins += roll(1..3)"), "take charm"),
        (charm("player.health += 1"), "take charm"),
        (charm("win()"), "take charm"),
        (charm("player.coins += 0"), "take pebble"),
        (charm("player.coins += 0", might=9), "take charm"),
        (charm("player.health -= 1"), "take pebble"),
        (charm("lose()", might=9), "leave"),
    ],
)
def test_an_unknown_option_is_taken_if_it_does_better_than_what_the_rules_choose(tiny, content, choice):
    bot = bot_at_shelf(tiny, content)
    before = bot.game.digest()
    assert bot.advice() == choice
    assert bot.game.digest() == before


def test_a_known_thing_is_tried_if_it_bears_an_unknown_status(tiny):
    curse = "statuses: {cursed: {effects: {doom: 'on dusk when self.holder == player do lose()'}}}"
    assert bot_at_shelf(tiny, curse, "apply cursed to world.shelf").advice() == "leave"


def test_what_the_trials_pack_knows_is_never_tried(tiny, monkeypatch):
    bot = bot_at_shelf(tiny, charm("win()"), scene="")
    monkeypatch.delattr(Game, "copy")
    assert bot.advice() == "take pebble"


def test_a_trial_sees_no_further_than_it_lasts(tiny):
    def paying_on(day):
        content = charm(f"if player.health <= {10 - 2 * day} then player.coins += 1")
        return bot_at_shelf(tiny, content).advice()

    assert [paying_on(2), paying_on(4)] == ["take charm", "take pebble"]


def test_a_trial_without_copies_follows_through_what_another_tries(tiny):
    content = """
    items: {charm: {}}
    actions:
      rub: {during: turn, params: {item: actor.worn}, when: item is charm, do: actor.coins += 1}
    """
    assert bot_at_shelf(tiny, content).advice() == "take pebble"
    bot = bot_at_shelf(tiny, content + "patch: {bots.curious.trials.use: {action: rub, copies: 0}}")
    assert list(bot.play(2)) == ["take charm", "rub charm"]
