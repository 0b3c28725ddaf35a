# A patch changes what is already there. `rondel show PATH` prints the value at a path.
patch:
  $path: {add: $added}

scenarios:
  ${id}_works:
    description: The player starts with $added more.
    steps:
      - expect: player.$stat == $raised
