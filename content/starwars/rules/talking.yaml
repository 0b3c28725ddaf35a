actions:
  talk:
    description: Hears what they have to say.
    during: turn
    from: nearby
    tags: [offer]
    when: any(self.lines) and self.health > 0 and self.leader != actor
    label: Talk to {self}
    do: perform(self, speak())

  speak:
    do: emit spoke(actor, pick(actor.lines))

events:
  spoke:
    description: Someone says something aloud.
    params: {speaker: thing, words: text}
    do: |
      say "{speaker}: {words}"

stats:
  lines: {description: What it may say., type: list of text}
