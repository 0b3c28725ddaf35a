# A first run brings in one idea a lap. Each lesson is a thing with the lap after which it comes.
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

stats:
  from_lap: {description: The lap of a first run after which a lesson comes.}
