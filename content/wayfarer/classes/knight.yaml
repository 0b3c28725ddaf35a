allies:
  knight:
    extends: hero_class
    description: Fights alone. Parries big blows, stops enemies in mid-move, and cuts through crowds.
    looks:
      undressed: {when: self == player, sprite: hero}  # what he really wears is drawn over it
    stats: {health: 121, attack: 9, kit: [sword, shield]}
    actions: [heavy_slash, shield_bash, parry]

skills:
  shield_bash: {extends: interrupt, name: Shield Bash, stats: {force: 80%, pp: 2}}
  parry: {extends: guard_skill, stats: {force: 80%, pp: 3}}

patch:
  skills.heavy_slash:
    set: {extends: wide_blow, name: Heavy Slash, sprite: onslaught, stats: {force: 80%, pp: 2}}
