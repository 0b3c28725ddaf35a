"""Cards by mouse, choices that no screen was laid out for, and what the window keeps between runs."""

from rondel.storage.profiles import own_profile

HAND = "patch: {things.duelist.stats.starts_with: {set: [%s]}}"


def test_a_card_is_dragged_onto_a_foe_and_one_with_no_target_anywhere(bench):
    session = bench.play(HAND % "jab", game="duel")
    foe = max(session.runtime.things)
    bench.drag(("hand", [each.kind.id for each in hand_of(session)].index("jab")), ("sides", foe))
    bench.drag(("hand", 0), ("sides", session.runtime.player.id))
    assert session.game.history == ["play jab cutpurse", "play sunburst"]


def hand_of(session):
    return next(box.things for box in session.runtime.player.containers if box.rule.stat.name == "hand")


def test_a_queued_choice_with_no_screen_gets_a_dialog(bench):
    session = bench.play("""
procedures: {omen: {steps: {ask: {choose: omen}}}}
actions: {heed: {during: omen}, scoff: {during: omen}}
patch: {allies.hero.effects.omen: on created do queue(omen)}
""")
    bench.click("omen", 1)
    bench.window.on_draw()
    assert session.game.history == ["scoff"] and bench.director.top.renderer.dialog_box is None


def test_a_win_unlocks_a_card_for_the_next_run(bench):
    from rondel.window.scenes.starting import start_new  # Arcade must not load before the window is set up

    rules = bench.play("patch: {actions.end_turn.do: win()}", game="duel").rules
    cards = []
    for _ in range(2):
        start_new(bench.director, rules, None, None)
        session = bench.director.stage.session
        cards.append([thing.kind.id for thing in session.runtime.things.values()].count("sunburst"))
        session.act("end_turn")
    assert cards == [0, 1] and own_profile("duel").values == {"gifts": [{"kind": "sunburst"}]}
