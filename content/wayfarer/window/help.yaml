patch:
  help.road.text: >-
    You walk the ring unaided, and the boss waits at the end of the last lap. Only enemies pay gold and experience, and
    nearly all come from your own lairs. Build too few and the boss wins; build too many and you never meet it. Beyond
    {tuning.calm_lairs}, each lair makes every enemy stronger.
  help.cards.text: >-
    Drag a card to a lit tile. Lairs that are close share one fight, which is harder and pays more. Separate fights keep their
    distance. A star marks a tile
    where buildings would combine. The codex keeps the combinations that you have found.
  help.gear.text: >-
    Fights of several lairs leave gear. Wear it or scrap it at once. Your weapon gives two of your skills, and your
    class the rest.
  help.battles.text: >-
    Easy fights settle themselves, unless you choose otherwise under Campaign and then Options. In a hard one each enemy shows its next move: aim with a click or the arrow keys, then kill it, stop
    it or guard. PP comes back only at the castle.
  help.shop:
    name: The castle
    sprite: castle
    text: >-
      After each lap you rest, take a card and trade. Elan marks a tile for his next plot: block it, bait it, buy it off
      or let it happen. Supplies that you bring home unlock classes, decks and cards.
