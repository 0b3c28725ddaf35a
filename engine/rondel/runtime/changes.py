"""The names under which a game notes what has changed, in `Runtime.changes`.

Besides these, a `Stat` is noted when any thing's value of it changes, or the contents of a container of that name; a
`Status` when anyone gains, loses or renews it; a `Hook` when its far listeners change; and a modifier's `Effect` when
it gets its first owner.
"""

MOVES = "moves"  # a thing has come into a cell or left it
ARRIVALS = "arrivals"  # a thing has come onto the boards or left them
HELD = "held"  # the contents of any container
WORN = "worn"  # the contents of an active container
STATUSES = "statuses"  # any status, or the time that it has left
DEATHS = "deaths"
KINDS = "kinds"  # a thing has become another kind, which may change anything about it
ANYTHING = "anything"  # a bot takes it as always noted: what cannot be followed, such as dice, depends on this
