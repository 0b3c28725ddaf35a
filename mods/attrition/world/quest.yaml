# A map that sets the goal `quest` is won by one of three goals, drawn at the start.
patch:
  maps.classic.goal: {set: {quest: true}}
  procedures.opening.steps:
    insert:
      quest: world.quest = pick([gold_quest, experience_quest, laps_quest])
    before: slugs

goals:
  quest:
    text: "{quest_text()}"
    progress: |
      if world.quest == gold_quest then player.gold
      else if world.quest == experience_quest then player.experience
      else world.lap
    target: quest_target()

tuning:
  quest_gold: 10000
  quest_experience: 100000
  quest_laps: 10

functions:
  quest_target:
    description: The amount that the drawn goal asks for.
    value: |
      if world.quest == gold_quest then tuning.quest_gold
      else if world.quest == experience_quest then tuning.quest_experience
      else tuning.quest_laps

  quest_text:
    description: The drawn goal, in words.
    value: |
      if world.quest == gold_quest then "Hold {quest_target()} gold"
      else if world.quest == experience_quest then "Earn {quest_target()} experience"
      else "Survive {quest_target()} laps"

stats:
  quest:
    description: The goal that was drawn for this game.
    type: enum
    options: [gold_quest, experience_quest, laps_quest]
    stored: true
