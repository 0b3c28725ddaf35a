events:
  played: {description: The target is none for a card that is not aimed., params: {card: thing, target: thing}}

stats:
  cost: {description: In energy., min: 0}
  damage: {description: Of one blow.}
  guard: {description: The block that it gives.}
  amount: {description: How much of its own effect it has.}

items:
  # A card with the tag `prize` can be won, and one with `once` is put aside for the rest of the fight.
  card:
    abstract: true
    tags: [prize]
    stats: {cost: 1}
    looks: {cost: {badge: {sprite: icon_energy, text: "{self.cost}", tooltip: "Costs {self.cost} energy."}}}
  attack:
    abstract: true
    extends: card
    tags: [prize, aimed]
    effects: {blow: "on played do strike(player, target, self.damage)"}
  defence: {abstract: true, extends: card, effects: {guard: on played do player.block += self.guard}}

  jab: {extends: attack, tags: [aimed], description: "Deal {self.damage}.", stats: {damage: 6}}
  thrust: {extends: jab, stats: {damage: 10}}
  parry: {extends: defence, tags: [], description: "Block {self.guard}.", stats: {guard: 5}}
  lunge:
    extends: attack
    description: Deal {self.damage}. Expose for {self.amount} turns.
    stats: {cost: 2, damage: 8, amount: 3}
    effects: {open: on played do apply exposed to target for self.amount}
  feint:
    extends: attack
    description: Deal {self.damage}. Weaken for a turn.
    stats: {cost: 0, damage: 3}
    effects: {weaken: on played do apply weak to target for 1}
  flurry:
    extends: attack
    description: Deal {self.damage}, {self.amount} times.
    stats: {damage: 3, amount: 3}
    effects: {blow: "on played do for n in 1..self.amount do strike(player, target, self.damage)"}
  shield_bash:
    extends: attack
    description: Deal as much as your block.
    effects: {blow: "on played do strike(player, target, player.block)"}
  venom:
    extends: attack
    description: Poison for {self.damage} a turn, {self.amount} turns.
    stats: {damage: 4, amount: 3}
    effects: {blow: on played do apply poisoned to target for self.amount with power = self.damage}
  sweep:
    extends: card
    description: Deal {self.damage} to every foe.
    stats: {damage: 6}
    effects: {blow: "on played do for foe in world.foes do strike(player, foe, self.damage)"}
  sunburst: {extends: sweep, tags: [once], description: "Deal {self.damage} to every foe. Once.", stats: {cost: 2, damage: 14}}
  riposte:
    extends: defence
    description: Block {self.guard}. Attackers take {self.damage}.
    stats: {guard: 5, damage: 4}
    effects: {answer: on played do apply ready to player for 1 with power = self.damage}
  insight:
    extends: defence
    description: Block {self.guard}. Draw {self.amount}.
    stats: {guard: 4, amount: 2}
    effects: {think: on played do draw_cards(self.amount)}
  second_wind:
    extends: card
    tags: [prize, once]
    description: Gain {self.amount} energy. Once.
    stats: {cost: 0, amount: 2}
    effects: {breathe: on played do player.energy += self.amount}
  resolve:
    extends: card
    tags: [prize, once]
    description: Your blows do {self.amount} more. Once.
    stats: {amount: 2}
    effects: {steel: "on played do embolden(player, self.amount)"}
  hone:
    extends: card
    tags: [prize, once]
    description: Make a Jab in hand a Thrust for good. Once.
    stats: {cost: 0}
    effects: {ask: on played do queue(honing)}

functions:
  embolden:
    params: {who: thing, more: number}
    do: apply mighty to who with power = as_applied(who, mighty.power) + more

procedures:
  honing:
    steps:
      pick: {when: any(player.hand where it.kind == jab), choose: honing}

actions:
  sharpen: {during: honing, params: {card: actor.hand where it.kind == jab}, do: "transform(card, thrust)"}
  leave: {name: Leave them, during: honing}
