id: skirmish
version: 0.2.0
name: Skirmish
description: Fights are over in an instant, so all your choices come before them.
licence: MIT
requires: {loop: ">=0.1"}
conflicts: {attrition: "*"}
