id: starwars
version: 0.2.0
type: game
name: Star Wars
description: Learn the Force, rescue the princess and fly her home. A fan game; the names belong to their owners.
licence: MIT
requires: {common: ">=0.1"}
