id: skirmish
version: 0.1.0
name: Skirmish
description: Fights are over in an instant, between two sides that pool their strength. All your choices come before.
licence: MIT
requires: {loop: ">=0.1"}
conflicts: {attrition: "*"}
