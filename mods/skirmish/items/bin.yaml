# An item that is destroyed pays nothing, whether it is binned or pushed out of a full bag.
patch:
  tuning.scrap_item_gold: 0
  tuning.scrap_item_experience: 0

actions:
  bin:
    name: Throw away
    description: Destroys an item, for nothing in return.
    during: [walk, shop]
    ends_choice: false
    params: {item: actor.bag + (worn() where it is not rare)}
    do: |
      say "{item} goes in the bin."
      destroy(item)
