id: common
version: 0.1.0
name: Common art
description: The palette and the interface icons that the shipped games share.
licence: MIT
