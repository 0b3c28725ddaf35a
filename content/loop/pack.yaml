id: loop
version: 0.2.0
type: game
name: The Loop
description: Your hero walks a ring of road. Build beside it, choose the gear and pick the fights.
licence: MIT
requires: {common: ">=0.1"}
