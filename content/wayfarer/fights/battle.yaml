# The Loop's battle, fought on one tile. The hero takes no choices in an easy fight, so it never opens the screen.
patch:
  functions.aggressors.value: foes_at(player)
  functions.foes_in_reach.value: foes_at(player)
  procedures.battle.steps.begin: |
    world.last_skill = none
    world.fight_is_easy = is_easy(player)
    world.fight_spoils = spoils(player)
    world.fight_lairs = count(lairs_in(player))
    say "Battle with: {world.foe_side}."
    emit battle_started()
    if not world.fight_is_easy then emit battle_opened()
  procedures.battle.steps.loot: |
    world.hero_side = []
    if any(world.slain) then pay_loot()
  procedures.battle.steps.clear: |
    for affixes in world.finds_due do find_gear(affixes)
    world.finds_due = []
    world.slain = []
    world.round = 0
    world.arrivals = 0
  enemies.monster.effects.tell_healing: on healed when amount > 0 do say "{self} regains {amount} health."
  things.realm.effects.tell_death: {script: 'on death of anyone when is_hard_fight() do say "{victim} falls."', order: first}
  procedures.take_turn.steps:
    set:
      hero: {when: fighter == player, emit: turn(fighter), call: hero_turn}
      others:
        when: fighter != player
        emit: turn(fighter)
        do: if any(targets(fighter)) then act_out(fighter)

procedures:
  hero_turn:
    description: The hero acts once, and again for as long as something gives another go.
    steps:
      turns_sour: |
        if world.fight_is_easy and (world.round > tuning.easy_rounds or 2 * harm_coming() >= player.health) then
          world.fight_is_easy = false
          emit battle_opened()
        end
      goes: world.goes = goes_a_turn(player)
      act: {repeat: tuning.most_goes, while: world.goes > 0 and any(world.foe_side), call: hero_go}

  hero_go:
    description: One choice in a battle.
    steps:
      spend: world.goes -= 1
      weigh: world.goes_by_itself = needs_no_choice()
      strike: if world.goes_by_itself and is_safe_to_strike(target_of(player)) then use_skill(player, plain_skill(), [target_of(player)])
      pick: {when: not world.goes_by_itself, choose: battle}

values:
  goes_a_turn:
    description: How many times the hero acts in a turn.
    params: {fighter: thing}
    base: 1

  is_safe_to_strike:
    description: Whether a blow at an enemy costs the hero nothing. If not, the hero waits in an easy fight.
    params: {foe: thing}
    type: flag
    base: true

  stays_down:
    description: Whether a plain blow that kills an enemy is the end of it.
    params: {foe: thing}
    type: flag
    base: true

settings:
  hands_on:
    name: Play every fight
    description: Only a fight that should cost no health settles itself.
    sprite: icon_fight
    type: flag
    value: false
    patch:
      tuning.easy_loss: 0%
      tuning.easy_rounds: 1

events:
  battle_opened: {description: "A fight is not easy, so the player takes charge."}

tuning:
  easy_loss: {value: 30%, description: A fight is easy if it should cost at most this share of the hero's health.}
  easy_rounds: {value: 4, description: The rounds after which an easy fight opens the screen after all.}
  most_goes: {value: 4, description: The most times that the hero acts in one turn.}

functions:
  foes_at:
    description: The enemies that wait on a tile.
    params: {cell: cell}
    value: cell.things where it is enemy

  is_hard_fight:
    description: Whether a fight is on that the player must play.
    value: in_battle() and not world.fight_is_easy

  fight_tiles:
    description: The tiles where enemies wait.
    value: distinct(every(enemy) giving it.cell)

  lairs_in:
    description: The lairs that have enemies on a tile.
    params: {cell: cell}
    value: distinct(foes_at(cell) giving it.home) where it != none

  plain_skill:
    description: The weapon's skill that costs no PP.
    value: |
      let own = first(actions_of(player) where it is blow and it.pp == 0)
      if own == none then slap else own

  needs_no_choice:
    description: Whether the hero just strikes, because the fight is easy or a plain blow will end it.
    value: |
      let last_foe = first(world.foe_side)
      world.fight_is_easy or (count(world.foe_side) == 1 and last_foe is not boss and stays_down(last_foe)
        and is_safe_to_strike(last_foe) and skill_damage(player, plain_skill(), last_foe) >= last_foe.health)

  is_easy:
    description: Whether plain blows would end the fight on a tile for a small share of the hero's health.
    params: {cell: cell}
    value: |
      let waiting = foes_at(cell)
      let helpers = player.party + (every(tower) where reaches(it, cell))
      let help = sum(helpers giving it.attack)
      let rounds = sum(waiting giving ceil(it.health / (skill_damage(player, plain_skill(), it) + help)))
      let loss = (rounds - 1) * sum(waiting giving max(1, it.attack - player.defence)) / 2
      loss <= player.health * tuning.easy_loss and not any(waiting where it is boss or it is elite)

stats:
  fight_is_easy: {description: This fight resolves by itself., type: flag, stored: true}
  goes_by_itself: {description: The hero takes this go unasked., type: flag, stored: true}
  goes: {description: How many more times the hero acts in this turn., stored: true}
