import pytest
from tiny_game import tiny

__all__ = ["tiny"]


@pytest.fixture(autouse=True, scope="session")
def _own_home(tmp_path_factory):
    """No test reads the developer's mods and settings, or writes to their cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RONDEL_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A player's folder that no other test has used."""
    monkeypatch.setenv("RONDEL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
