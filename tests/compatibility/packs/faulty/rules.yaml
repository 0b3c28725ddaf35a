enemies:
  wolf: {}
patch:
  tuning.dangre: 10%
