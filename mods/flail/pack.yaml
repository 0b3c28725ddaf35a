id: flail
version: 0.2.0
name: Flail
description: A wild weapon with three skills, for sale in the shop and dropped by enemies.
licence: MIT
requires: {loop: ">=0.1"}
