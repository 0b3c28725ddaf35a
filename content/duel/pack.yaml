id: duel
version: 0.2.0
type: game
name: Duel
description: Five fights with a deck that grows. Each foe shows its next move.
authors: [The Rondel developers]
licence: MIT
requires: {common: ">=0.2"}
