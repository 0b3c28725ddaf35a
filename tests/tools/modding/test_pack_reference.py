"""What `rondel docs` says of tables, and of who uses each event and value."""

from support import command

RULES = """
events:
  rang: {description: Nothing emits it.}
values:
  worth: {params: {owner: thing}, base: 1}
tables:
  toll: {description: The fee., params: {whom: kind}, type: chance, default: 5%, rows: {rat: 0%}}
enemies:
  imp:
    effects:
      echo: on dusk do emit poked(self)
      dodge: {script: instead of poked do stop, order: first}
      rich: modify worth to 2
      strong: modify might to 3
  lesser_imp: {extends: imp}
  greater_imp: {extends: imp, effects: {rich: modify worth to 9}}
statuses:
  sore: {clock: poked of anyone}
cues:
  ouch: {event: poked, text: Ouch}
patch:
  procedures.day.steps: {insert: {prod: {emit: poked(player)}}}
"""


def test_the_reference_lists_tables_emitters_listeners_and_modifiers(tiny):
    result = command("docs", "--game", tiny.game, "--mod", tiny.mod(RULES))
    lines = result.out.splitlines()
    for row in (
        "| `toll(whom: kind)` | chance | `5%` | `rat` | The fee. | mod |",
        "| `poked` | `enemies.imp.effects.echo`, `procedures.day.steps.prod`"
        " | `statuses.sore.clock`, `cues.ouch.event` | `enemies.imp.effects.dodge` |",
        "| `dusk` | `procedures.day.steps.evening` | `enemies.imp.effects.echo` |  |",
        "| `rang` | nothing |  |  |",
        "| `death` | the engine |  |  |",
        "| `worth` | `enemies.imp.effects.rich`, `enemies.greater_imp.effects.rich` |",
        "| `might` | `enemies.imp.effects.strong` |",
    ):
        assert row in lines, result.err
    assert result.out.count("toll(") == 1
