# A first run brings in one idea a lap. The first hint whose `when` holds is shown, and each ends when it is followed.
screens:
  first_run:
    when: profile.runs == 0
    panels:
      camp_hint:
        type: text
        area: hint
        when: choosing(camp_class)
        text: Choose the Knight. The others open as you bring supplies home.
      intent_hint:
        type: text
        area: hint
        when: choosing(battle) and world.lap == 0
        text: Each enemy shows its next move. Aim with a click or the arrow keys, then pick a skill. Its uses (PP) must last until the castle.
      easy_hint:
        type: text
        area: hint
        when: choosing(walk) and world.lap == 0
        text: An easy fight settles itself. A hard one is outlined in red, and waits for you.
      lair_hint:
        type: text
        area: hint
        when: at_stop(0) and not any(lairs())
        text: Only enemies pay, and only your lairs bring them. Drag the {first(player.hand)} to a lit tile, or press 1.
      crowd_hint:
        type: text
        area: hint
        when: at_stop(0) and any(player.hand where it is spawner)
        text: On an orange tile a lair joins another's fight, which is harder and pays more. Or keep it for later.
      walk_hint:
        type: text
        area: hint
        when: at_stop(0)
        text: Point at the enemies to see what the fight will cost. Then walk on.
      trade_hint:
        type: text
        area: hint
        when: at_stop(1)
        text: Gold is spent here. Click a piece that you wear to upgrade it, or buy another card.
      combine_hint:
        type: text
        area: hint
        when: at_stop(2)
        text: Some buildings combine with a neighbour, such as a tower beside a campfire. A star marks the tile as you drag.
      plot_hint:
        type: text
        area: hint
        when: at_stop(plot_lesson.from_lap) and any(world.plots)
        text: Elan has marked a tile, and strikes it when this lap ends. His card on the right says what you can do.
      greed_hint:
        type: text
        area: hint
        when: at_stop(4)
        text: Enemies grow every lap, and lairs never leave. If your fights already cost most of your health, build help instead.
      coin_hint:
        type: text
        area: hint
        when: at_stop(coin_lesson.from_lap)
        text: DoggieCoin is a gamble. Its price tends to rise, until Elan pulls the rug. Buy low, and sell before he does.
      home_hint:
        type: text
        area: hint
        when: at_stop(going_home_lesson.from_lap)
        text: You may go home with all your supplies, or risk most of them on {world.region.guardian}.
      boss_hint:
        type: text
        area: hint
        when: choosing(at_castle) and is_boss_lap()
        text: The boss waits at the end of this lap. Spend your gold, fill your flasks, and save some PP for it.

things:
  lesson: {abstract: true, sprite: icon_unknown}
  plot_lesson: {extends: lesson, stats: {from_lap: 3}}
  coin_lesson: {extends: lesson, stats: {from_lap: 5}}
  going_home_lesson: {extends: lesson, stats: {from_lap: 6}}

functions:
  knows:
    description: Whether an idea is in play. After a first run all of them are.
    params: {idea: kind}
    value: profile.runs > 0 or world.lap >= idea.from_lap

  at_stop:
    description: Whether the hero is at the castle after so many laps.
    params: {laps: number}
    value: choosing(at_castle) and world.lap == laps

stats:
  from_lap: {description: The lap of a first run after which a lesson comes.}
