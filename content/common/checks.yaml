checks:
  unreachable:
    description: An item or enemy that no player can ever meet is most often one whose source was forgotten.
    of: [item, enemy]
    that: reachable
    warning: Nothing can ever give or spawn {self}.
    hint: Enter it in a loot table, put it on a map, or name it in a script or stat that makes things.
