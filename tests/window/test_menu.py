"""The ways from the main menu into a game, and back."""

import shutil

import pytest

from rondel.storage.slots import runs_on
from support import command, write_pack

SHORT = """
items: {lamp: {}}
actions:
  triumph: {during: walk, do: win()}
  light: {during: walk, do: gain_item(lamp)}
patch:
  procedures.tick.steps.battle: {remove: true}  # the menu picks the seed, and a fight would interrupt the walk
"""


class Menu:
    def __init__(self, bench):
        self.bench, self.director = bench, bench.director
        self.mod = write_pack(bench.folder / "home" / "mods" / "short", SHORT)
        self.director.preferences.mods_on, self.director.last_game = ["short"], "loop"
        self.director.show_menu()

    def choose(self, number):
        """Presses that one of the top scene's row of buttons."""
        self.bench.click(self.director.top, number)

    def new_game(self):
        self.bench.click("campaign")
        self.choose(1 if self.director.top.lobby.run_on("orchard") else 0)

    def begin(self, *actions):
        self.bench.click("new")
        assert all(self.session.act(action) for action in actions)
        return self.session

    def leave(self):
        self.director.scenes[0].on_quit()
        self.director.show_menu()

    @property
    def session(self):
        return self.director.stage.session


@pytest.fixture
def menu(bench):
    return Menu(bench)


def test_a_new_game_asks_before_it_replaces_a_run_and_a_win_leads_on(menu):
    first = menu.begin("tick", "tick")
    menu.leave()
    menu.new_game()
    assert menu.director.top.message.title == "You have a run here"
    menu.choose(0)
    assert menu.session.game.digest() == first.game.digest()
    menu.leave()
    menu.new_game(), menu.choose(1)
    menu.session.act("triumph")
    menu.director.show_menu()
    assert [slot.is_won for slot in runs_on(first.rules, "orchard")] == [True]
    menu.bench.click("continue")
    assert (menu.session.runtime.map.id, menu.session.paused) == ("fen", True)


def test_a_run_whose_mod_is_gone_is_listed_and_goes_on_by_its_old_rules(menu):
    first = menu.begin("light")
    menu.leave()
    shutil.rmtree(menu.mod)
    menu.director.show_menu()
    menu.bench.click("saves")
    assert "short is gone." in menu.bench.read_everything()
    menu.bench.click("load", 0)
    assert [label for label, _ in menu.director.top.buttons][:2] == ["Go on by the old rules", "Go on without that"]
    menu.choose(0)
    assert menu.session.game.digest() == first.game.digest() and menu.session.act("light")
    menu.leave()
    menu.bench.click("continue")
    assert menu.session.act("light")


def test_a_shared_save_and_a_recording_open_when_dropped_on_the_menu(menu):
    first, recording = menu.begin("light"), menu.bench.folder / "moves.json"
    menu.leave()
    menu.bench.click("saves"), menu.bench.click("share", 0), menu.choose(0)
    menu.bench.click("delete", 0), menu.choose(0), menu.choose(0)
    assert runs_on(first.rules, "orchard") == []
    menu.director.top.drop_files(list(menu.bench.folder.glob("home/shared/*")))
    assert menu.session.game.digest() == first.game.digest()
    assert command("run", "--do", "tick", "--record", recording).status == 0
    menu.director.show_menu()
    menu.director.top.drop_files([recording])
    assert list(menu.session.script) == ["tick"]


def test_a_chapter_that_is_named_on_the_command_line_starts_as_from_the_menu(player):
    player.open("play", "--map", "fen")
    seen = player.sees(lambda seen: seen["title"])
    assert (seen["title"], seen["paused"], seen["world"]["lap"]) == ("2. The Drowned Parish", True, 0)
