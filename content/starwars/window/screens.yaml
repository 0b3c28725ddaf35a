screens:
  adventure:
    panels:
      place:
        type: stats
        area: top
        rows:
          board: {icon: falcon, text: "{player.cell.board}", tooltip: Time passes only where you are.}
      goals: {type: goals, area: top}
      board:
        type: board
        bar: health
        walk:
          steps: {up: go up, right: go right, down: go down, left: go left, up_right: go up_right,
                  down_right: go down_right, down_left: go down_left, up_left: go up_left}
          avoid: is_hostile(it)
      luke:
        type: stats
        portrait: player
        title: "{player}"
        rows:
          health:
            text: "{player.health} / {player.max_health} health"
            value: player.health
            of: player.max_health
            colour: "#a82c3a"
            tooltip: A drink from a canteen heals {canteen.healing}.
          force: {icon: icon_force, text: "Force: {player.force}", tooltip: Ben can train you.}
          blow:
            icon: icon_attack
            text: '{if held(player) == none then "Empty hands" else held(player).name}: {blow_damage(player)} damage'
            tooltip: You can carry one thing. Without a weapon, your blows weaken as you do.
          company:
            when: any(followers(player))
            icon: r2d2
            text: "{followers(player)}"
            tooltip: They follow you, even aboard the Falcon.
      menu:
        type: actions
        title: What you can do here
        when: player.thrall == none
        show: [offer, wait]
        priority: urgency(action, it, option)
      mind_trick: {type: actions, title: "Send the {player.thrall}", when: player.thrall != none, show: [send, release]}
      advice: {type: text, area: bottom, title: Next, text: "{advice()}"}
      log: {type: log, area: bottom}

functions:
  urgency:
    description: How likely the player is to want an action. Waiting has 0, and what they would regret has less.
    params: {deed: action, subject: thing, option: text}
    value: |
      if deed is attack then (if is_hostile(subject) then 4 else -3)
      else if deed is dismantle then (if subject == errand() and subject is not r2d2 then 5 else -2)
      else if deed is leave then -1
      else if deed is wait then 0
      else if deed is talk then 1
      else if deed is fly then (if errand() != none and option == "{errand().cell.board}" then 3 else -1)
      else if subject != none and subject == errand() then 5
      else 3

  is_hostile:
    description: Whether a thing would fight the player.
    params: {other: thing}
    value: other is person and other.team in [evil, tusken]
