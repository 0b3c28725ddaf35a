import pytest

from rondel.play.reloading import Reloader
from rondel.play.session import Session


def rules_with(might):
    return f"""
    items: {{gem: {{}}}}
    actions:
      work: {{during: turn, do: player.coins += roll(1..100) * player.might}}
      dig: {{during: turn, do: "put(create(gem), player.sack)"}}
    patch: {{things.pawn.stats.might: {{multiply: {might}}}}}
    """


class Watched:
    def __init__(self, bench):
        self.bench, self.edits = bench, 0
        self.session = self.fresh(rules_with(1))
        self.reloader = Reloader(self.session)

    def fresh(self, content):
        rules = self.bench.load(self.bench.mod(content))
        return Session(rules, rules.start(None, None, 1, listening=True))

    def edit(self, content):
        """Whether it was taken. Each edit has another length, since a disk's clock may be coarse."""
        self.edits += 1
        self.bench.mod(content + "\n" * 500 * self.edits)
        new = self.reloader.poll(self.session, 1)
        self.session = new or self.session
        return new is not None


@pytest.fixture
def watched(tiny):
    return Watched(tiny)


def after_work(session):
    session.game.act("work")
    return session.game.state(), session.ruleset.tree.root.plain()


def test_reloading_twice_equals_a_fresh_load(watched):
    assert watched.reloader.poll(watched.session, 1) is None
    assert watched.edit(rules_with(3)) and watched.edit(rules_with(3))
    assert after_work(watched.session) == after_work(watched.fresh(rules_with(3)))


@pytest.mark.parametrize(
    ("broken", "words"),
    [("items: {gem: {", "rules.yaml:"), ("actions: {work: {during: turn, do: nonsense}}", "nonsense"), ("", "gem")],
)
def test_a_broken_edit_leaves_the_last_good_rules_until_it_is_mended(watched, broken, words):
    twin = watched.fresh(rules_with(3))
    assert watched.edit(rules_with(3))
    for session in (twin, watched.session):
        session.game.act("dig")
    assert not watched.edit(broken) and words in watched.reloader.fault
    assert after_work(watched.session) == after_work(twin)
    assert watched.edit(rules_with(3)) and watched.reloader.fault == ""
    assert after_work(watched.session) == after_work(twin)
