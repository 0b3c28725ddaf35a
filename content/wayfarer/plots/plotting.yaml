# Each lap Elan marks a tile, and his plot strikes there at the lap's end. A plot modifies `plot_target` to say where,
# and hears `plot_struck`. One that is `baitable` aims again whenever something is built. Building on the tile of one
# that is `blockable` foils it.
things:
  plot:
    abstract: true
    effects:
      aim_again: {script: on built of anyone when self is baitable and not building.is_dug do self.aim = plot_target(self), order: last}

patch:
  things.realm.containers.plots: {name: Elan's plot, active: true}

values:
  plot_target:
    description: The tile that a plot marks, or none if it has nothing to aim at.
    params: {scheme: thing}
    type: cell
    base: none

  plots_a_lap: {description: How many plots Elan hatches., base: if knows(plot_lesson) and not is_boss_lap() then 1 else 0}
  bribe: {description: What buying a plot off costs., base: tuning.bribe + tuning.bribe_per_lap * world.lap}

  is_foiled:
    description: Whether a plot would come to nothing if the lap ended now.
    params: {scheme: thing}
    type: flag
    base: scheme.aim == none or (scheme is blockable and building_at(scheme.aim) != none)

events:
  plot_struck:
    description: The lap is over, and a plot happens.
    params: {scheme: thing, cell: cell}

  plot_foiled:
    description: A plot was blocked or bought off.
    params: {scheme: thing}
    do: say "Elan's {scheme} comes to nothing."

actions:
  buy_off:
    extends: purchase
    name: Buy off
    description: Elan drops the plot, for a price.
    sprite: icon_plot
    params: {scheme: world.plots}
    label: "Buy off {scheme}: {bribe()} gold"
    requires:
      gold: {that: actor.gold >= bribe(), reason: "{short_of(bribe())}"}
    do: |
      actor.gold -= bribe()
      emit plot_foiled(scheme)
      destroy(scheme)

tuning:
  bribe: {value: 15, description: The gold that buys off the first plot.}
  bribe_per_lap: {value: 5, description: What each lap adds to a bribe.}

functions:
  hatch_plot:
    description: Picks a plot that has something to aim at, and that was not one of the last three.
    do: |
      for idea in shuffled(kinds(plot) - take(world.past_plots, 3)) do
        let scheme = create(idea)
        scheme.aim = plot_target(scheme)
        if scheme.aim != none then
          put(scheme, world.plots)
          world.past_plots = [idea] + world.past_plots
          say "Elan plots: {scheme}."
          stop
        end
        destroy(scheme)
      end

  carry_out:
    description: Lets a plot happen, unless it is foiled.
    params: {scheme: thing}
    do: |
      if is_foiled(scheme) then emit plot_foiled(scheme) else emit plot_struck(scheme, scheme.aim)
      destroy(scheme)

  cell_of:
    description: Where a thing stands, or none for none.
    params: {thing: thing}
    value: if thing == none then none else thing.cell

stats:
  is_dug: {description: "Elan opened this lair, so it baits none of his plots.", type: flag, stored: true}
  aim: {description: The tile that a plot has marked., type: cell, stored: true}
  past_plots: {description: "The plots of this run, the latest first.", type: list of kind, stored: true}
