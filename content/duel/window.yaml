window:
  won: The Ashen Knight falls. Sunburst is in your deck from now on.
  lost: You won {world.fights_won} of {count(kinds(encounter))} fights.
  caption: Fight {world.fights_won + 1}
  cast: [duelist, cutpurse, toad, sentry, ashen_knight]

keys:
  end_turn: {press: E, action: end_turn}

screens:
  table:
    panels:
      place: {type: text, area: top, when: encounter() != none, text: "Fight {world.fights_won + 1} of {count(kinds(encounter))}: {encounter()}"}
      sides: {type: line_up, area: main, left: "[player]", right: world.foes, bar: health}
      hand: {type: container, area: bottom, style: large_cards, of: player.hand, use: {play: true, sharpen: true}, drag: {play: sides}}
      you:
        type: stats
        rows:
          energy: {icon: icon_energy, text: "{player.energy} energy", value: player.energy, of: player.energy_a_turn, colour: "#e0822e"}
          deck: {icon: icon_deck, text: "{count(player.deck)} to draw", tooltip: "{player.deck by it.cost}"}
          discard: {icon: icon_discard, text: "{count(player.discard)} discarded", tooltip: "{player.discard}"}
      buttons: {type: actions, show: [end_turn, leave]}
      log: {type: log}
      hone: {type: text, area: hint, when: choosing(honing), text: Click a Jab to make it a Thrust.}
      how: {type: text, area: hint, when: world.fights_won == 0 and player.energy == 3, text: "Drag a card onto the field or a foe, or click it twice. Above each foe is its next move."}
  reward:
    when: choosing(reward)
    title: Add a card to your deck
    panels:
      prizes: {type: container, area: dialog, style: large_cards, of: world.prizes, use: {take: true}}
      skip: {type: actions, area: dialog, show: skip}

cues:
  swing: {event: struck, at: attacker, motion: lunge}
  wound: {event: wounded, at: victim, motion: flash, text: "-{amount}", colour: "#ff8070", sound: ":resources:sounds/hit3.wav"}
  status: {event: status_applied, at: bearer, text: "{applied}"}
  round: {event: turn_began, when: who == player, autosave: true}
