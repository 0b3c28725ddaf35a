allies:
  captain:
    extends: hero_class
    description: Leads soldiers, who take the blows and share his bonuses to damage. The castle sends one a lap, up to four.
    stats: {health: 100, attack: 6, kit: [hammer], first_soldiers: 2, unlock_cost: 15}
    actions: [single_out, volley, close_ranks]
    containers: {party: {capacity: 4}}
    effects:
      muster: on run_started do for place_in_line in 1..self.first_soldiers do enlist(soldier)
      reinforce: on rested do enlist(soldier)
      lead: modify damage_dealt of anyone at multiply when attacker is soldier to value * (1 + edge(self, target))
      command: modify blow_power when used is volley to value + sum(world.hero_side - self giving it.attack)

skills:
  single_out: {extends: marking_skill, name: Single Out, stats: {force: 100%, pp: 2}}
  volley:
    extends: blow
    description: Every soldier and tower adds its attack to your blow.
    stats: {force: 120%, pp: 2}
  close_ranks: {extends: guard_skill, name: Close Ranks, stats: {force: 80%, pp: 2}}

stats:
  first_soldiers: {description: The soldiers that a class starts with., min: 0}
