help:
  moving:
    name: Moving
    sprite: adventurer
    text: >-
      Nothing moves until you do. Click a cell to walk there. The goals at the top must all hold, so take the exit last.
      Point at anything to learn what it does. In puzzle mode nothing spawns, and you can take moves back.
  boulders:
    name: Boulders and wires
    sprite: boulder
    text: >-
      Push a boulder onto a switch to turn it on. Wires carry the signal to doors, bulbs and any bomb that you have
      laid. You cannot pull a boulder, or push two.
  doors:
    name: Keys and portals
    sprite: key
    text: >-
      You carry one key at a time, and it opens the door with its number and colour. A portal puts you one step past its twin.
  fights:
    name: Fights
    sprite: sword
    text: >-
      Share a cell with an enemy and you fight to the end. Your blows weaken as your health falls.
      Gear works from the bag and wears out. Click a potion to drink it.
  mercenaries:
    name: Mercenaries
    sprite: mercenary
    text: >-
      They hunt you, even through portals, but swamps slow them. Within {tuning.bribe_steps} steps, click one to buy it
      with a treasure. It then follows you and fights at your side.
  building:
    name: Building
    sprite: bow
    text: >-
      Its button lights when you have the parts. Bow: {bow.recipe}. Shield: {shield.recipe}, and a treasure or key.
      Sceptre: {sceptre.recipe}, and a treasure or key. Midnight armour: {midnight_armour.recipe}.
