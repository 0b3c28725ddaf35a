id: attrition
version: 0.2.0
name: Attrition
description: Gear wears out, enemies grow every lap, and battles unfold on the map.
licence: MIT
requires: {loop: ">=0.1"}
