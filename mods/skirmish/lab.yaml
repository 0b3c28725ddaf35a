patch:
  balance.novice_wins_about_half: {remove: true}  # it is about picking skills
  balance.care_pays: {description: Careful play should win at least half of its games., min: 50%}
