"""The mods folder and the remembered choices, without a window."""

import shutil

import pytest

from rondel import ContentError
from rondel.storage.catalog import PackCatalog
from rondel.storage.preferences import Preferences, load_preferences
from support import command, write_pack

pytestmark = pytest.mark.usefixtures("home")


def attack(catalog):
    return catalog.load("loop").ruleset().tree.root.plain()["allies"]["hero"]["stats"]["attack"]


def test_installed_zips_are_switched_on_and_the_later_one_wins(tmp_path):
    catalog = PackCatalog(Preferences())
    for name, value in (("first", 7), ("second", 8)):
        folder = write_pack(tmp_path / name, f"patch: {{allies.hero.stats.attack: {value}}}")
        catalog.install(tmp_path / shutil.make_archive(tmp_path / name, "zip", folder))
    assert attack(catalog) == 8
    catalog.swap("first", "second")
    assert attack(catalog) == 7
    assert catalog.active("dungeon") == []


def test_a_mod_brings_the_mods_that_it_requires(home):
    write_pack(home / "mods" / "base", "patch: {allies.hero.stats.attack: 7}")
    write_pack(home / "mods" / "extra", "patch: {allies.hero.stats.attack: {add: 1}}", requires="base")
    assert attack(PackCatalog(Preferences(mods_on=["extra"]))) == 8


def test_only_the_broken_mod_is_blamed(home):
    write_pack(home / "mods" / "sound", "patch: {allies.hero.stats.attack: 7}")
    write_pack(home / "mods" / "broken", "patch: {allies.hero.stats.order: fast}")
    catalog = PackCatalog(Preferences(mods_on=["sound", "broken"]))
    with pytest.raises(ContentError) as caught:
        catalog.load("loop")
    assert [mod.id for mod in catalog.to_blame("loop", caught.value.diagnostics)] == ["broken"]


def test_a_file_that_is_no_mod_is_not_installed(tmp_path, home):
    (tmp_path / "notes.zip").write_text("not a zip")
    with pytest.raises(ContentError, match="neither a folder nor a zip"):
        PackCatalog(Preferences()).install(tmp_path / "notes.zip")
    assert not home.exists()


@pytest.mark.parametrize("text", ["{", '{"format": "rondel-settings", "version": 99}'])
def test_settings_that_cannot_be_read_are_put_aside_and_not_lost(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    preferences, fault = load_preferences()
    assert "settings.json" in fault
    preferences.language = "de"
    preferences.save()
    assert load_preferences() == (Preferences(language="de"), "")
    assert (home / "settings.unreadable.json").read_text() == text


def test_the_mods_folder_never_replaces_a_shipped_pack(tmp_path, home):
    manifest = "id: common\nversion: 9.0.0\n"
    with pytest.raises(ContentError, match="comes with Rondel"):
        PackCatalog(Preferences()).install(write_pack(tmp_path / "mine", manifest=manifest))
    write_pack(home / "mods" / "mine", manifest=manifest)
    catalog = PackCatalog(Preferences())
    assert attack(catalog) and [each.location.name for each in catalog.unreadable] == ["mine"]


def test_of_a_zip_and_a_folder_of_one_mod_it_is_said_which_is_used(home):
    shutil.make_archive(home / "mods" / "pets", "zip", write_pack(home / "mods" / "pets"))
    (twice,) = PackCatalog(Preferences()).passed_over
    assert (twice.used.files.location.name, twice.pack.files.location.name) == ("pets.zip", "pets")
    assert "pets.zip is used, and pets is not" in command("show", "game", "--mod", "pets").err
