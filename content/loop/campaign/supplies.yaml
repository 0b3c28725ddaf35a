functions:
  supply:
    description: For a map's setup. Gives the hero cards and items to start with.
    params: {gifts: list of kind}
    do: for gift in gifts do put(create(gift), if gift is building then player.hand else player.bag)
