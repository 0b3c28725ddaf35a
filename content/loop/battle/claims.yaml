# Loot is paid after the battle, when the enemies are gone and their kinds know nothing of modifiers.
# So a claim notes what each was worth as it fell. An enemy without a claim pays what its kind does.
things:
  loot_claim:
    description: Never on the board. It holds the rewards of one fallen enemy until they are paid.
    sprite: gold_pile

events:
  loot_claimed:
    description: An enemy's rewards are noted. A mod with a reward of its own notes it here.
    params: {claim: thing, victim: thing}
    do: |
      world.loot_claims += claim
      claim.claimed_from = victim.kind
      claim.claimed_gold = victim.gold_reward
      claim.claimed_experience = victim.experience_reward
      claim.claimed_drops = victim.drops

functions:
  loot_claims_on:
    description: The unpaid claims on enemies of a kind, oldest first.
    params: {defeated: kind}
    value: world.loot_claims where it.claimed_from == defeated

  loot_claim_on:
    description: The claim that is paid next for an enemy of a kind, or none.
    params: {defeated: kind}
    value: first(loot_claims_on(defeated))

  lacks_loot_claim:
    description: Whether more enemies of a kind are among the slain than have a claim.
    params: {defeated: kind}
    value: count(world.slain where it == defeated) > count(loot_claims_on(defeated))

stats:
  loot_claims: {description: The claims of this battle., type: list of thing, stored: true}
  claimed_from: {description: The kind of enemy that fell., type: kind, stored: true}
  claimed_gold: {description: Its gold_reward as it fell., type: range, stored: true}
  claimed_experience: {description: Its experience_reward as it fell., stored: true}
  claimed_drops: {description: Its drops as it fell., type: loot, stored: true}
