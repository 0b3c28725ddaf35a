id: ghouls
version: 0.2.0
name: Ghouls
description: A crypt to build, and the ghouls with a poison bite that climb out of it.
licence: MIT
requires: {loop: ">=0.1"}
optional: {attrition: "*"}
