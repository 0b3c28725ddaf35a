# What the lab measures, and what the game must hold to: `rondel test wayfarer --balance`.
patch:
  balance:
    remove: [novice_wins_about_half, care_pays, orchard_welcomes, fen_stirs, frostmere_bites, dunes_need_care,
             launch_pad_stops_novices, launch_pad_is_a_fair_fight, dunes_reward_building, dunes_punish_hoarding,
             launch_pad_punishes_hoarding]
  metrics.damage_taken.using: worn() + player.masteries
  metrics.damage_by_skill.by: if acting(player) == none and world.goes_by_itself then plain_skill() else acting(player)
  columns.mean_bonus: {remove: true}

metrics:
  way_out: {type: ending, value: 'if world.went_home then "went home" else "fell"'}
  lairs: {type: gauge, description: The lairs on the board., value: count(lairs())}
  battles_opened: {type: sum, description: The fights that open the battle screen., event: battle_opened}
  laps_walked: {type: sum, description: "The laps begun, with the last.", event: acted, when: chosen is walk_on}
  battle_turns:
    type: sum
    description: The hero's turns in each fight that opened the screen.
    event: battle_ended
    when: not world.fight_is_easy
    value: world.round
  skill_uses: {type: sum, description: The skills that the player chose., event: acted, when: chosen is blow, by: chosen}
  late_laps: {type: sum, description: The laps of a run's last third., event: acted, when: chosen is walk_on and is_late()}
  late_choices:
    type: sum
    description: The choices outside battle in a run's last third. Walking on is not one.
    event: acted
    when: is_late() and not in_battle() and chosen is not tick and chosen is not walk_on
  winning_traits: {type: sum, description: The set of traits of each win., event: game_ended, when: won, by: player.traits}
  cards_and_traits: {type: options, action: [draft, learn]}
  gear: {type: options, action: gearing}
  skills: {type: options, action: fighting}

functions:
  is_late:
    description: Whether the run is in its last third.
    value: 3 * (world.lap + 1) > 2 * boss_lap()

balance:
  chance_fails: {bot: random, each: {map: &hard [mire_ring, spire_ring]}, max: 2%, runs: 300}
  novices_can_win: {bot: novice, each: {map: *hard}, min: 10%, max: 35%, runs: 300}
  skill_pays: {bot: sensible, each: {map: *hard}, min: 45%, max: 75%, runs: 300}
  first_run_welcomes: {bot: novice, map: cider_ring, profile: new, min: 60%, runs: 300}

  danger_is_a_dilemma:
    description: Building no lair, or every lair, wins at most half as often.
    each: {map: *hard, bot: [timid, reckless]}
    over: {bot: sensible}
    max: 50%
    runs: 300

  every_choice_matters:
    description: Making one kind of choice at random costs at least eight points.
    bot: sensible
    each: {map: *hard, blind: [placing, drafting, gearing, training, fighting, trading]}
    minus: {blind: []}
    max: -8%
    runs: 300

  few_fights: {bot: sensible, each: {map: *hard}, metric: battles_opened, over: {metric: laps_walked}, min: 1, max: 2, runs: 300}
  short_fights: {bot: sensible, each: {map: *hard}, metric: battle_turns, statistic: median, min: 3, max: 6, runs: 300}
  keeps_asking: {bot: sensible, each: {map: *hard}, metric: late_choices, over: {metric: late_laps}, min: 4, runs: 300}

  classes_are_even:
    bot: sensible
    each: {map: *hard}
    spread: {do: &classes [choose_class knight, choose_class captain, choose_class mystic]}
    max: 15%
    runs: 300
  no_skill_rules: {bot: sensible, each: {map: *hard, do: *classes}, metric: skill_uses, statistic: share, max: 45%, runs: 300}
  builds_differ: {bot: sensible, each: {map: *hard, do: *classes}, metric: winning_traits, statistic: share, max: 10%, runs: 300}

  none_dead_or_a_must: {bot: sensible, each: {map: *hard}, metric: cards_and_traits, statistic: taken, min: 10%, max: 80%, runs: 1000}
  none_decides_alone: {bot: sensible, each: {map: *hard}, metric: cards_and_traits, statistic: effect, max: 20%, runs: 1000}
