items:
  bomb:
    description: Once laid, it goes off on a signal from beside it and clears the cells around it of all but you.
    tags: [usable]
    stats: {radius: 1.5}  # takes in the diagonals: a block of 3 by 3
    looks:
      armed: {when: self is armed, sprite: bomb_armed}
    effects:
      lay: |
        on used do
          apply armed to self
          move(self, user)
          world.unsettled = true
        end

statuses:
  armed: {description: Laid for good. It waits for a signal., sprite: bomb_armed}

events:
  exploded:
    description: A bomb goes off. What it destroys is still there.
    params: {charge: thing}
    do: say "A bomb goes off."

functions:
  set_off:
    description: Explodes bombs together, so that none is removed before it has gone off.
    params: {charges: list of thing}
    do: |
      if not any(charges) then stop
      let blast = charges giving it.cell
      for charge in charges do
        emit exploded(charge)
        blast += around(charge, charge.radius)
      end
      for cell in blast do
        world.defeated += count(cell.things where it is enemy or it is zombie_toast_spawner)
        for victim in cell.things - player do destroy(victim)
      end
      send_signals()
      world.unsettled = true

stats:
  radius: {description: "How far it reaches, in cells, in a straight line.", min: 0}
