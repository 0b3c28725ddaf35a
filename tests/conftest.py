import gc

import pytest
from tiny_game import tiny
from warm_loads import open_cold, open_warm

from rondel.analysis.workspace import Workspace
from rondel.packs import documents
from rondel.shipped import shipped_packs
from rondel.source.memo import Memo

__all__ = ["tiny"]


def pytest_collection_finish():
    """What has been imported stays, and going through it for garbage again and again slows every test."""
    gc.freeze()
    gc.set_threshold(1_000_000)


def pytest_runtest_logfinish():
    """Between tests nearly all that is new is garbage, and the rest is in caches, so one look at each is enough."""
    new, *collections = gc.get_count()
    if new > 100_000 or any(collections):
        gc.collect()
        gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _own_home(tmp_path_factory):
    """No test reads the developer's mods and settings, or writes to their cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RONDEL_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True, scope="session")
def _shipped_files_parsed_once():
    """Hundreds of tests load the same games. Nodes never change, so equal bytes can share them."""
    memo, read_file, shipped = Memo(), documents.read_file, shipped_packs()

    def read_once(pack, file, data, report):
        return memo.get(report, read_file, pack, file, data) if pack in shipped else read_file(pack, file, data, report)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "read_file", read_once)
        yield


@pytest.fixture(autouse=True, scope="session")
def _warm_loads():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Workspace, "open", open_warm)
        yield


@pytest.fixture(autouse=True, scope="session")
def _one_core():
    """The others run tests too, so a pool that a simulation starts unasked would only load the game again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("rondel_tools.lab.workers.cores", lambda: 1)
        yield


@pytest.fixture
def cold_loads(monkeypatch):
    """Every new workspace checks the shipped games afresh."""
    monkeypatch.setattr(Workspace, "open", open_cold)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A player's folder that no other test has used."""
    monkeypatch.setenv("RONDEL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
