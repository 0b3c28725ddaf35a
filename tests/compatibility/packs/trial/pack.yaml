id: trial
version: 1.0.0
type: game
