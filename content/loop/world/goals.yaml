goals:
  gold: {text: "Hold {amount} gold", progress: player.gold}
  experience: {text: "Earn {amount} experience", progress: player.experience}
  laps: {text: "Finish {amount} {amount|lap|laps}", progress: world.lap}
  boss_kills: {text: "Defeat {amount} {amount|boss|bosses}", progress: count(world.bosses_slain)}
  bosses:
    text: Defeat every boss
    progress: count(distinct(world.bosses_slain))
    target: count(kinds(boss))
