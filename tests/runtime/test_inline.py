from rondel.runtime.codegen import lowering
from rondel.runtime.codegen.inline import TEMPLATES

FORMULAS = [
    "[count(every(enemy)), min(1, 2), min(2, 1), max(1, 2), max(2, 1), 3 * 4, 100000 * 100000, 0.5 * -3]",
    "[any(world.notes), any(every(rat)), exists(player.friend), exists(player), accepts(player.sack, player)]",
    "[first(every(enemy)), last(every(enemy)), first(every(pebble)), last(every(pebble))] giving it is rat",
    "[0.1 + 0.2 == 0.3, 1 == 2, first(world.notes) == 0, first(world.notes) == first(world.notes)]",
    "[count(containers(player)), count(every(rat) + player), count(every(rat) + player.friend)]",
    "[floor(2), floor(0.29 * 100), first([2] by it), first([2, 1] by it), count(world.notes by it)]",
    "[ceil(2), ceil(100 * 1.1), distance(cell_at(0, 1), the_ogre()), count(path())]",
    "[0.1 + 0.2 - 0.3 == 0, 0.5 == 0, goal_met(), any(take([1], 1))]",
    "[least([2, 1]), least(world.notes), greatest(1..3), greatest(world.notes), count(neighbours(player))]",
    "[count(neighbours(player)), floor(-2.5), ceil(-2.5), power(2, 0.5), power(-2, 3), power(0, 2), power(10, 10)]",
    "choosing(turn)",
    "(path() giving along(it, 1.5 * 2).x) + (path() giving along(it, -1).y)",
]


def test_a_call_that_is_written_out_does_as_its_function_does(tiny, monkeypatch):
    def answers():
        table = tiny.play("patch: {procedures.day.steps.evening: {repeat: 2, do: world.coins += 1}}")
        table.do("let total = 0\nfor n in 1..20 do if chance(50%) then total += n * 1e8\nplayer.coins = total").act(
            "wait"
        )
        return [(table.ask(formula), table.game.runtime.fuel) for formula in [*FORMULAS, "player.coins + world.coins"]]

    written_out, asked = answers(), set()
    monkeypatch.setattr(lowering, "template_of", lambda callee, count: asked.update([callee, (callee, count)]))
    assert answers() == written_out and asked >= TEMPLATES.keys()
