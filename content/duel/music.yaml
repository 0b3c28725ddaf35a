# A slow tune in D minor: 24 bars of 4 beats, 80 seconds. The shorter voices repeat under the melody.
music:
  duel:
    tempo: 72
    voices:
      melody:
        instrument: flute
        volume: 60%
        notes: |
          A4 - - D5  | F5 - E5 D5 | C5 - A4 -  | G4 - - .  | Bb4 - - D5 | F5 - E5 D5 | D5 - E5 -  | E5 - - . |
          F5 - - A5  | F5 - D5 -  | C5 - F5 G5 | E5 - - .  | D5 - Bb4 D5 | A4 - - F4 | G4 - Bb4 D5 | E5 - - . |
          . . . .    | . . D5 C5  | A4 - - -   | . . G4 A4 | Bb4 - - -  | A4 - F4 -  | G4 - - F4  | E4 - - . |
      harp:
        step: 0.5
        volume: 45%
        notes: |
          D3 A3 D4 E4 F4 - D4 . | Bb2 F3 Bb3 C4 D4 - F3 . | F3 A3 C4 F4 G4 - C4 . | C3 G3 C4 D4 E4 - G3 . |
          G2 D3 G3 A3 Bb3 - D4 . | D3 A3 D4 E4 F4 - A3 . | Bb2 F3 Bb3 D4 F4 - D4 . | A2 E3 A3 C4 E4 - A3 . |
      chords: {instrument: strings, step: 4, volume: 22%, notes: F3+A3 F3+D4 A3+C4 G3+E4 Bb3+D4 A3+F4 Bb3+D4 A3+C4}
      bass: {instrument: bass, step: 4, volume: 45%, notes: D2 Bb1 F2 C2 G2 D2 Bb1 A1}
      chime: {instrument: bell, step: 4, volume: 20%, notes: D6 . . . . A5 . . . . C6 . . . D6 . A5 . . . . . . E6}
