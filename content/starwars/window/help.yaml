help:
  quest:
    name: Winning and losing
    sprite: leia
    text: >-
      Bring Leia and R2-D2 to Mon Mothma on Yavin IV, or kill Vader. You lose if you die or turn to the dark side, if
      Leia dies, or if R2-D2 is taken apart. The note under the board says what to do next.
  turns:
    name: Turns
    sprite: luke
    text: >-
      Everyone acts when you do, and blows land before moves. Step into a thing's cell, and the menu lists what it
      offers. You can carry one item.
  force:
    name: The Force
    sprite: ben
    text: >-
      Once Ben has trained you, you can wield a lightsabre and send raiders and troopers away with a mind trick. Vader
      always turns the untrained when he tries, and the trained {percent(tempt.turn_chance)} of the time.
  droids:
    name: Droids
    sprite: r2d2
    text: >-
      A droid that you take along follows you. Badlands hurt it and oil heals it. Once immobile, it needs the parts of
      another droid.
  water:
    name: Water
    sprite: canteen
    text: A drink heals {canteen.healing}. Carry an empty canteen to the farm in the east to fill it.
