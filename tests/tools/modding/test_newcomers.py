"""What a first mod runs into."""

from support import command, write_pack

RING = """
    items:
      snare_ring:
        extends: {parent}
        loot: {{slug_drops: 1%}}
        effects:
          snare: on wounded do self.holder.gold += 1
    scenarios:
      it_pays:
        extends: staged
        steps:
          - do: |
              stage_gear(snare_ring)
              emit wounded(player, world, 1)
          - expect: player.gold == 1
"""


def test_gear_that_fits_no_slot_is_warned_of(tmp_path):
    result = command("validate", write_pack(tmp_path / "rings", RING.format(parent="gear")))
    assert "Snare ring fits none of the hero's slots." in result.out


def test_tracing_a_failed_scenario_points_at_the_missing_scope(tmp_path):
    result = command("test", "--mod", write_pack(tmp_path / "rings", RING.format(parent="ring")), "--trace", "*.snare")
    assert result.status == 1
    assert "what is worn hears its wearer with 'of holder'" in result.out
