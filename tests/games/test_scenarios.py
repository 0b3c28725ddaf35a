"""Every shipped pack validates without a warning and passes its own scenarios."""

import pytest

from rondel.shipped import shipped_packs
from support import command


@pytest.mark.usefixtures("cold_loads")
@pytest.mark.parametrize("pack", shipped_packs())
def test_pack_is_sound_and_passes_its_scenarios(pack):
    result = command("test", pack)
    assert result.status == 0, result.out + result.err
    assert "warning" not in result.err
