enemies:
  bear: {extends: wolf}
patch:
  enemies.wolf.stats.health: {add: 1}
  tuning.danger: 90%
