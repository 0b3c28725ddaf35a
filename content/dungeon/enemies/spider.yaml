enemies:
  spider:
    extends: roamer
    description: Circles the cell where it was born, over anything but a boulder.
    tags: [climber]
    stats:
      health: 1
      attack: 1
      orbit: [up, up_right, right, down_right, down, down_left, left, up_left]
    effects:
      settle: on created do settle(self)
      circle: on roam when not feared() do crawl(self)
      run: |
        on roam when feared() do
          flee(self)
          settle(self)
        end
      pass_over: on roam do self.passing = world.fought and self.cell == player.cell

things:
  scout:
    description: Never on the board. It stands for the player when asking where they might yet get to.
    sprite: adventurer
    tags: [explorer, traveller]

functions:
  settle:
    description: Starts a spider's circle anew around where it stands.
    params: {crawler: thing}
    do: |
      crawler.home = crawler.cell
      crawler.spin = 1
      crawler.station = 0

  crawl:
    description: One step round the circle. A boulder costs the tick and turns the spider back.
    params: {crawler: thing}
    do: |
      let circle = crawler.orbit giving beside(crawler.home, it)
      let next = if crawler.station == 0 then 1 else (crawler.station - 1 + crawler.spin) mod count(circle) + 1
      let way = if nth(circle, next) == none then none else heading(crawler, nth(circle, next))
      if step_end(crawler, way) == none then
        crawler.spin = -crawler.spin
      else if step(crawler, way) then
        crawler.station = next
      end

  lost_spiders:
    description: The spiders whose circles meet no cell that the player could get to.
    value: |
      let homes = if any(every(spider)) then touching(reachable(world.scout, player)) else []
      every(spider) where it.home not in homes

stats:
  home: {description: The centre of its circle., type: cell, stored: true}
  orbit: {description: "Its circle, as directions from its home.", type: list of direction}
  station: {description: "Which cell of its circle it is in, from 1; 0 at the centre.", stored: true}
  spin: {description: "1 for clockwise, -1 for the other way.", stored: true}
  passing: {description: "It reached the player after a fight, and crawls on.", type: flag, stored: true}
  scout: {description: The world's scout., type: thing, stored: true}
