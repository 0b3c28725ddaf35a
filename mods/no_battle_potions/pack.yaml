id: no_battle_potions
version: 0.2.0
name: No potions in battle
description: Drink before the fight, or not at all.
licence: MIT
requires: {loop: ">=0.1"}
