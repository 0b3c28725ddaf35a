import pytest

from rondel.validation import validate
from support import write_pack


@pytest.fixture(scope="session")
def scenarios_of(tmp_path_factory):
    """Reads a mod of the campaign, and gives its scenarios by id."""

    def read(mod):
        validation = validate([write_pack(tmp_path_factory.mktemp("pack") / "trial", mod)])
        assert not validation.failed, "\n".join(map(str, validation.diagnostics))
        return {scenario.entry.id: scenario for scenario in validation.scenarios}

    return read
