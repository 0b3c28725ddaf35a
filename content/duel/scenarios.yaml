scenarios:
  staged:
    abstract: true
    patch: {things.duelist.stats.starts_with: {set: [jab, hone, lunge, venom, riposte]}, things.ditch.stats.brings: {set: [sentry]}}
    scene: |
      let foe = first(world.foes)
      foe.next_move = smash
  a_foe_makes_the_move_that_it_shows:
    extends: staged
    steps:
      - act: [play riposte, play venom sentry, end_turn]
      - expect: [player.health == 60 - 14 + 5, foe.health == 42 - 4 - 4, foe.next_move != smash, count(player.hand) == 5]
  hone_asks_for_a_jab:
    extends: staged
    steps:
      - act: [play hone, sharpen jab, play lunge sentry, play thrust sentry]
      - expect: foe.health == 42 - 8 - 15
      - {refuse: play riposte, because: costs 1 energy}
  a_win_unlocks_a_card:
    scene: world.fights_won = count(kinds(encounter)) - 1
    steps:
      - {play: sensible}
      - expect: [has_won(), sunburst in profile.gifts]
