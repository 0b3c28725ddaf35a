id: dungeon
version: 0.2.0
type: game
name: The Dungeon
description: Push boulders, wire up doors and outwit what hunts you. Nothing moves until you do.
licence: MIT
requires: {common: ">=0.1"}
