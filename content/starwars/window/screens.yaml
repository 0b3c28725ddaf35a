screens:
  adventure:
    panels:
      place:
        type: stats
        area: top
        rows:
          board: {icon: falcon, text: "{player.cell.board}", tooltip: Time passes only where you are.}
      goals: {type: goals, area: top}
      board: {type: board, bar: health}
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
      menu: {type: actions, title: What you can do here, when: player.thrall == none, show: [offer, wait]}
      mind_trick: {type: actions, title: "Send the {player.thrall}", when: player.thrall != none, show: [send, release]}
      advice: {type: text, area: bottom, title: Next, text: "{advice()}"}
      log: {type: log, area: bottom}
