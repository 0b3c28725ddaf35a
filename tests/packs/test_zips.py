import shutil
import zipfile
from unittest.mock import patch

import pytest
from tiny_game import only, pointed_at, value_in

from rondel import limits
from rondel.packs.files import open_pack

MOD = {"pack.yaml": "id: mod\nversion: 1.0.0\n", "deep/gem.yaml": "items: {gem: {name: Ruby}}"}


def zipped(tiny, files):
    path = tiny.folder / "mod.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def inside(folder):
    return {f"{folder}{name}": text for name, text in MOD.items()}


@pytest.mark.parametrize(
    "files",
    [
        pytest.param(MOD, id="flat"),
        pytest.param(inside("mod-main/"), id="wrapper"),
        pytest.param({"mod/": "", "mod/deep/": "", **inside("mod/")}, id="folder entries"),
        pytest.param({**inside("mod/"), "__MACOSX/mod/._pack.yaml": "\0", "mod/.DS_Store": "\0"}, id="macOS"),
        pytest.param(inside("mod\\"), id="backslashes"),
    ],
)
def test_a_zip_loads_however_it_was_made(tiny, files):
    assert value_in(tiny.load(zipped(tiny, files)), "items.gem.name") == "Ruby"


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"gem.yaml": ""}, "no pack.yaml"),
        (inside("a/") | inside("b/"), "several packs"),
        (MOD | {"../gem.yaml": ""}, "outside the zip"),
    ],
)
def test_a_zip_that_is_not_one_pack_says_so(tiny, files, words):
    assert words in only(tiny.check(zipped(tiny, files))).message


def test_a_fault_in_a_zip_names_the_file_inside(tiny):
    fault = only(tiny.check(zipped(tiny, MOD | {"bad.yaml": "itmes: {}"})))
    assert fault.file.endswith("mod.zip/bad.yaml") and pointed_at(fault) == "itmes: {}"


def test_a_cut_off_zip_is_refused(tiny):
    path = zipped(tiny, MOD)
    path.write_bytes(path.read_bytes()[:-30])
    assert only(tiny.check(path)).code == "unreadable-pack"


def test_a_zip_that_unpacks_too_large_is_refused(tiny, monkeypatch):
    monkeypatch.setattr(limits, "PACK_BYTES", 10_000)
    assert "10,000 bytes" in only(tiny.check(zipped(tiny, MOD | {"big.txt": " " * 10_000}))).message


def test_a_folder_above_the_pack_points_to_the_pack(tiny):
    assert only(tiny.check(tiny.folder)).hint.endswith("tiny?")


def test_a_link_out_of_the_pack_is_refused(tiny):
    mod = tiny.mod()
    try:
        (mod / "link.yaml").symlink_to(tiny.game / "rules.yaml")
    except OSError:
        pytest.skip("this account cannot make links")
    assert "outside the pack" in only(tiny.check(mod)).message


def test_a_zip_is_opened_once_however_many_files_it_has(tiny):
    path = zipped(tiny, MOD | {f"{number}.yaml": f"tuning: {{t{number}: 1}}" for number in range(30)})
    with patch.object(zipfile, "ZipFile", wraps=zipfile.ZipFile) as opening:
        assert value_in(tiny.load(path), "tuning.t29") == 1
    assert opening.call_count == 1


def test_an_opened_zip_keeps_its_files_when_it_is_replaced_or_deleted(tiny):
    files = open_pack(path := zipped(tiny, MOD))
    zipped(tiny, {"pack.yaml": "id: other"})
    assert files.read("pack.yaml").decode() == MOD["pack.yaml"]
    path.unlink()
    assert files.read("deep/gem.yaml").decode() == MOD["deep/gem.yaml"]


def test_loaded_rules_keep_the_files_of_a_folder_that_is_deleted(tiny):
    mod = tiny.mod("items: {gem: {name: Ruby}}")
    written = {path.name: path.read_bytes() for path in mod.iterdir()}
    files = tiny.load(mod).packs[-1].files
    shutil.rmtree(mod)
    assert {name: files.read(name) for name in files.readers} == written
