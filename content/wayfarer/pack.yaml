id: wayfarer
version: 0.2.0
type: game
name: The Wayfarer
description: Elan Muske is bending the world's roads into rings. Walk one, build on it, and choose who you fight.
licence: MIT
requires: {loop: ">=0.2"}
conflicts: {attrition: "*", skirmish: "*"}
