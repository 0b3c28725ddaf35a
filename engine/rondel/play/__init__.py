"""Playing a game from outside its rules: sessions, bots, forecasts, scenarios and progress. It needs no Arcade."""
