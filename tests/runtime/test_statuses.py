import pytest


def glowing(tiny, stacking="longest", clock="dusk"):
    return tiny.play(f"""
        statuses:
          glow:
            clock: {clock}
            stacking: {stacking}
            tags: [bright]
            stats: {{might: 5}}
            at_end: note(1)
            effects: {{a: modify might to value + status.might}}
    """)


def test_a_status_lends_its_effects_and_tags_until_its_clock_runs_out(tiny):
    table = glowing(tiny).do("apply glow to player for 2")
    table.act("wait")
    assert (table.ask("player.might"), table.ask("player in every(bright)"), table.notes) == (7, True, [])
    table.act("wait")
    assert (table.ask("player.might"), table.ask("player is glow"), table.notes) == (2, False, [1])


@pytest.mark.parametrize(
    ("stacking", "first", "second", "left", "might"),
    [
        ("longest", 3, 2, 3, 7),
        ("longest", 2, 3, 3, 7),
        ("replace", 3, 2, 2, 7),
        ("add", 3, 2, 5, 7),
        ("keep", 2, 3, 2, 7),
        ("separate", 3, 2, 3, 12),
    ],
)
def test_a_second_application_stacks_as_the_status_declares(tiny, stacking, first, second, left, might):
    table = glowing(tiny, stacking).do(f"apply glow to player for {first}\napply glow to player for {second}")
    assert table.ask("[time_left(player, glow), player.might]") == [left, might]


def test_a_duration_of_0_applies_nothing(tiny):
    assert glowing(tiny).do("apply glow to player for 0").ask("player is not glow")


def test_a_status_without_a_duration_is_endless(tiny):
    assert glowing(tiny).do("apply glow to player\nfor n in 1..50 do emit dusk()").ask("player is glow")


def test_a_removed_status_does_not_run_its_ending(tiny):
    table = glowing(tiny).do("apply glow to every(enemy) for 1\nremove glow from the_rat()")
    assert (table.ask("every(glow) giving it.name"), table.notes) == (["Ogre"], [])


@pytest.mark.parametrize(("clock", "left"), [("poked", 4), ("poked of anyone", 3)])
def test_a_clock_counts_the_bearers_events_or_anyones(tiny, clock, left):
    table = glowing(tiny, clock=clock).do("apply glow to player for 5\nemit poked(player)\nemit poked(the_rat())")
    assert table.ask("time_left(player, glow)") == left


def test_a_status_applied_during_its_clocks_event_loses_no_time(tiny):
    table = tiny.play("statuses: {glow: {clock: dusk}}\npatch: {events.dusk.do: apply glow to player for 1}")
    assert table.do("emit dusk()").ask("time_left(player, glow)") == 1


def test_a_status_that_replaces_its_clocks_event_still_runs_out(tiny):
    table = tiny.play("""
        statuses: {numb: {clock: poked, effects: {a: instead of poked do note(0)}}}
        patch: {events.poked.do: note(1)}
    """)
    assert table.do("apply numb to player for 2\nfor n in 1..3 do emit poked(player)").notes == [0, 0, 1]
