id: common
version: 0.2.0
name: Common art
description: The palette and the interface icons that the shipped games share.
licence: MIT
