"""The window's clock, autopilot, forecasts and recap, without a window."""

import pytest

from rondel.play.bots import BotPlayer
from rondel.play.session import Session, resumed
from rondel.storage.saves import read_save
from rondel.storage.slots import runs_on
from rondel.storage.specs import LoadSpec
from rondel.window.crashes import rescue
from support import shipped, write_pack

pytestmark = pytest.mark.usefixtures("home")


def facing(tmp_path, enemy):
    """On the second lap, with one enemy just ahead."""
    rules = f"""
        patch:
          tuning.most_slugs: 0
          things.realm.stats.lap: 1
          procedures.opening.steps: {{insert: {{foe: "spawn({enemy}, along(player, 2))"}}}}
    """
    loaded = LoadSpec(("loop", str(write_pack(tmp_path / "ambush", rules)))).load()
    return Session(loaded, loaded.start("classic", None, 1, listening=True))


def run_for(session, seconds):
    for _ in range(int(seconds * 10)):
        session.pass_time(0.1)


def test_the_autopilot_wins_a_safe_fight_by_itself(tmp_path):
    session = facing(tmp_path, "slug")
    run_for(session, 8)
    assert any(line.startswith("Slug leaves") for line in session.lines)


def test_the_autopilot_hands_a_dangerous_fight_over_untouched(tmp_path):
    session = facing(tmp_path, "vampire")
    run_for(session, 8)
    assert (session.runtime.choice.name, session.is_piloted, session.game.history) == ("battle", False, ["tick"])


@pytest.mark.parametrize(("enemy", "survived"), [("slug", 1), ("doggie", 0)])
def test_a_forecast_gives_the_odds_and_leaves_the_game_alone(tmp_path, enemy, survived):
    session = facing(tmp_path, enemy)
    (foe,), before = session.runtime.tag_index.on_boards(enemy), session.game.digest()
    trial = next(line.trial for line in session.interface.tooltips if line.trial)
    *_, forecast = (session.pilot.forecast(trial, foe.id) for _ in range(5))
    assert (forecast.survived, forecast.mean_loss > 0, session.game.digest()) == (survived, True, before)


def test_a_pause_on_offer_comes_only_if_it_is_wanted(tmp_path):
    session = facing(tmp_path, "slug")
    session.pauses_wanted = ["battle"]
    run_for(session, 8)
    assert (session.paused, session.game.history) == (True, ["tick"])


def test_the_recap_and_the_replay_cover_a_run_from_before_its_save():
    rules = shipped("loop")
    moves = list(BotPlayer(rules.new_game("classic", seed=1), "sensible").play(260))
    first = Session(rules, rules.new_game("classic", seed=1))
    for move in moves[:200]:
        first.act(move)
    assert first.autosave()
    (slot,) = runs_on(rules, "classic")
    second = resumed(*read_save(slot.path, LoadSpec()), slot)
    for move in moves[200:]:
        first.act(move)
        second.act(move)
    assert second.chronicle.totals == first.chronicle.totals != {}
    assert second.chronicle.series == first.chronicle.series
    game, script = second.chronicle.replay()
    replay = Session(second.rules, game, script=script)
    assert not replay.act("tick")
    run_for(replay, 200)
    assert game.digest() == first.game.digest()


def test_a_crash_saves_the_game_and_names_its_report(home):
    rules = shipped("loop")
    session = Session(rules, rules.new_game("classic", seed=1))
    session.act("tick")
    director = type("Director", (), {"stage": type("Stage", (), {"session": session})})
    message = rescue(director, ValueError("boom"))
    (report,) = home.glob("crash-*.txt")
    assert str(report) in message
    assert "ValueError: boom" in report.read_text()
    assert [slot.file.state for slot in runs_on(rules, "classic")] == [session.game.state()]


def test_a_save_in_the_middle_of_a_fight_opens_as_it_was_left(tmp_path):
    session = facing(tmp_path, "slug")
    session.act("tick")
    session.switch_pilot_for_now()
    session.next_pilot_mode(), session.next_pilot_mode(), session.set_speed(4)
    assert session.autosave() and session.pilot.mode == "off" and session.lines
    (slot,) = runs_on(session.rules, "classic")
    again = resumed(*read_save(slot.path, LoadSpec()), slot)
    assert (again.pilot.mode, again.speed, again.lines) == ("off", 4, session.lines)
    again.switch_pause()
    run_for(again, 8)
    assert again.game.digest() == session.game.digest()


def test_a_rule_against_saving_that_fails_is_shown_and_costs_no_save(tmp_path):
    mod = write_pack(tmp_path / "strict", "patch: {window.can_save: first(player.party).health > 0}")
    rules = LoadSpec(("loop", str(mod))).load()
    session = Session(rules, rules.new_game("classic", seed=1))
    session.act("tick")
    assert session.autosave() and "rules.yaml:1" in session.notice
