bots:
  sensible:
    rules:
      free: {action: play, when: card.cost == 0 or card is resolve}
      finish: {action: play, when: "target != none and card is not venom and dealt(card, target) >= target.health + target.block"}
      guard: {action: play, when: card.guard > 0 and incoming() - player.block >= 4, score: card.guard + card.damage}
      attack: {action: play, when: card is not parry, score: "dealt(card, target) / card.cost - (if target == none then 0 else target.health / 10)"}
      spare: {action: play}
      end: {action: end_turn}
      hone: {action: sharpen}
      take: {action: take, score: card.damage + card.guard + 4 * card.amount - 4 * card.cost}

metrics: {last_fight: {type: ending, value: encounter()}}
balance:
  fair: {description: A plain bot wins about half., bot: sensible, profile: new, min: 35%, max: 70%}

functions:
  incoming: {value: sum(world.foes giving threat(it) * it.next_move.hits)}
  dealt:
    params: {card: thing, target: thing}
    value: |
      if target == none then card.damage * count(world.foes)
      else if card is shield_bash then harm(player, target, player.block)
      else harm(player, target, card.damage) * (if card is flurry or card is venom then card.amount else 1)
