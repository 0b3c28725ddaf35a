"""Which of the named packs a scenario is played with."""

from support import command, write_pack

OPENING = """
patch:
  procedures.day.steps: {insert: {opening: {choose: greeting}}, before: morning}
actions:
  greet: {during: greeting}
scenarios:
  greets: {steps: [{act: [greet, wait]}, {expect: true}]}
"""
WAITS = "scenarios: {waits: {steps: [{act: wait}, {expect: the_rat().might == 4}]}}"


def played(tiny, *arguments):
    result = command("test", tiny.game, *arguments, "--verbose")
    return sorted(" ".join(line.split()) for line in result.out.splitlines() if line.startswith(("ok", "FAILED")))


def test_an_unrelated_mod_breaks_no_scenario(tiny):
    mods = tiny.mods(OPENING, WAITS)
    assert played(tiny, *mods) == played(tiny, *reversed(mods)) == ["ok greets", "ok waits"]
    assert played(tiny, *mods, "--together") == ["FAILED waits", "ok greets"]


def test_an_unrelated_mod_may_remove_what_a_scenario_names(tiny):
    assert played(tiny, *tiny.mods(WAITS, "patch: {functions.the_rat: {remove: true}}")) == ["ok waits"]


def test_a_file_under_only_with_is_played_with_its_partner_alone(tiny):
    manifest = 'id: ours\nversion: 1\nrequires: {tiny: "*"}\noptional: {mod: "*", mod2: "*"}'
    beside = "only_with: mod\nscenarios: {beside: {steps: [{act: wait}, {expect: the_rat().might == 9}]}}"
    ours = tiny.mod(WAITS, "ours", manifest=manifest, beside=beside)
    others = tiny.mods("patch: {enemies.rat.stats.might: 9}", OPENING)
    assert played(tiny, ours, *others) == ["ok beside", "ok greets", "ok waits"]


def test_a_mod_that_uses_another_without_requiring_it_is_played_with_it(tiny):
    assert played(
        tiny, *tiny.mods("tuning: {toll: 1}", "scenarios: {pays: {steps: [{expect: tuning.toll == 1}]}}")
    ) == ["ok pays"]


def test_a_mod_for_any_game_is_played_with_the_game(tiny):
    assert played(tiny, write_pack(tiny.folder / "any", WAITS, requires=""), tiny.mod(OPENING)) == [
        "ok greets",
        "ok waits",
    ]


def test_an_effect_of_one_mod_can_be_traced_while_anothers_scenarios_run(tiny):
    mods = tiny.mods(WAITS + "\npatch: {enemies.rat.effects.yawn: on dusk do note(1)}", OPENING)
    result = command("test", tiny.game, *mods, "--trace", "enemies.rat")
    assert result.status == 0 and "enemies.rat.effects.yawn" in result.out


def test_ghouls_pass_beside_an_opening_choice(tmp_path):
    content = """
        patch: {game.main: welcome}
        procedures:
          welcome: {steps: {ask: {choose: greeting}}}
        actions:
          greet: {during: greeting}
    """
    result = command("test", "ghouls", write_pack(tmp_path / "opening", content))
    assert result.status == 0 and result.out.endswith(" passed, 0 failed\n") and not result.out.startswith("0")
