# A run is a row of fights. There is no map, so there is no board.
game: {player: duelist, world: arena, start: setup, main: fight}

things:
  arena:
    containers: {foes: {capacity: 4}, prizes: {}}
    effects:
      unlock: |
        on game_ended when won and sunburst not in profile.gifts do
          profile.gifts += sunburst
          say "From now on, your deck starts with {sunburst}."
        end
  duelist:
    stats: {health: 60, energy_a_turn: 3, cards_a_turn: 5, starts_with: [jab, jab, jab, jab, parry, parry, parry, parry, lunge]}
    containers: {deck: {}, hand: {}, discard: {}, spent: {}}
    looks: {block: {when: self.block > 0, badge: {sprite: icon_defence, text: "{self.block}"}}}
    effects:
      refill: on turn_began do self.energy = self.energy_a_turn
      draw: on turn_began do draw_cards(self.cards_a_turn)

profile:
  gifts: {description: Cards that join the starting deck., type: list of kind, unlocked: [sunburst]}

tuning: {rest_heals: 15, prizes: 3}

stats:
  health: {maximum: max_health, vital: true, min: 0, shown: true}
  block: {description: Soaks up damage until its owner's next turn., stored: true, min: 0, shown: true}
  energy: {description: Pays for cards., stored: true}
  energy_a_turn: {description: The energy that each turn starts with.}
  cards_a_turn: {description: The cards drawn as each turn starts.}
  starts_with: {description: The starting deck., type: list of kind}
  fights_won: {stored: true}
  turn_is_over: {description: Set by End turn., type: flag, stored: true}

events:
  turn_began: {params: {who: thing}, do: who.block = 0}
  turn_ended: {params: {who: thing}}

procedures:
  setup:
    steps:
      deck: for each in player.starts_with + profile.gifts do put(create(each), player.deck)
  fight:
    steps:
      foes: for each in encounter().brings do put(create(each), world.foes)
      shuffle: shuffle(player.deck)
      rounds: {repeat: 200, while: any(world.foes), call: round}
      tidy: |
        for card in player.hand + player.discard + player.spent do put(card, player.deck)
        for each in statuses_of(player) do remove each from player
        player.block = 0
      result: if any(world.foes) then lose() else world.fights_won += 1
      end: if encounter() == none then win()
      rest: player.health += tuning.rest_heals
      prizes: for each in sample(kinds(prize), tuning.prizes) do put(create(each), world.prizes)
      reward: {choose: reward}
      clear: for card in world.prizes do destroy(card)
  round:
    steps:
      begin: {emit: turn_began(player), do: world.turn_is_over = false}
      cards: {repeat: 200, while: any(world.foes) and not world.turn_is_over, choose: turn}
      discard: for card in player.hand do put(card, player.discard)
      end: emit turn_ended(player)
      foes: {each: foe in world.foes, emit: turn_began(foe), do: make_move(foe)}

actions:
  play:
    during: turn
    params: {card: actor.hand, target: world.foes where card is aimed}
    optional: target
    when: target != none or card is not aimed
    requires:
      energy: {that: actor.energy >= card.cost, reason: "{card} costs {card.cost} energy."}
    do: |
      actor.energy -= card.cost
      say "You play {card}."
      put(card, actor.spent)
      emit played(card, target)
      if card is not once then put(card, actor.discard)
  end_turn: {during: turn, do: world.turn_is_over = true}
  take: {during: reward, params: {card: world.prizes}, do: "put(card, actor.deck)"}
  skip: {name: Take none, during: reward}

functions:
  encounter: {description: The next fight; none after the last., value: "nth(kinds(encounter), world.fights_won + 1)"}
  draw_cards:
    params: {wanted: number}
    do: |
      for n in 1..wanted do
        if not any(player.deck) then for card in shuffled(player.discard) do put(card, player.deck)
        if any(player.deck) then put(first(player.deck), player.hand)
      end
