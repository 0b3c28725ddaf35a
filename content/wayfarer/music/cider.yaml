# A walking jig for the orchards, in G major: 40 bars of 6/8.
music:
  cider_tune:
    tempo: 100
    voices:
      melody:
        instrument: flute
        volume: 50%
        step: 0.5
        notes: |
          D4 - G4 B4 - G4 | C5 - E5 C5 - . | B4 - D5 B4 A4 G4 | A4 - - - - . |
          D4 - G4 B4 - G4 | C5 - E5 G5 - E5 | D5 - C5 A4 - F#4 | G4 - - - - . |
          B4 - D5 G5 - D5 | E5 - G5 E5 - . | D5 - B4 G4 A4 B4 | A4 - - - - . |
          G4 - B4 E5 - D5 | C5 - E5 C5 B4 A4 | F#4 - A4 D5 - F#4 | G4 - - - - . |
          E5 - - G5 - E5 | F#5 - - D5 - B4 | C5 D5 E5 G5 - E5 | D5 - - - - . |
          E5 - - G5 - E5 | F#5 - D5 B4 - . | C5 - B4 A4 - G4 | A4 - - - - . |
          G4 - - E4 - - | D4 - - - - . | A4 - - C5 - - | B4 - - - - . |
          C5 - - E5 - - | D5 - - B4 - - | A4 B4 C5 E5 - C5 | D5 - - - - . |
          D4 - G4 B4 - G4 | C5 - E5 C5 - . | B4 - D5 B4 A4 G4 | A4 - - - - . |
          B4 - D5 G5 - D5 | E5 - C5 A4 B4 C5 | D5 - C5 A4 - F#4 | G4 - - - - . |
      strum:
        instrument: harp
        volume: 38%
        step: 0.5
        notes: |
          . G3 B3+D4 . G3 B3+D4 | . G3 C4+E4 . G3 C4+E4 | . G3 B3+D4 . G3 B3+D4 | . F#3 A3+D4 . F#3 A3+D4 |
          . G3 B3+D4 . G3 B3+D4 | . G3 C4+E4 . G3 C4+E4 | . F#3 A3+D4 . F#3 A3+D4 | . G3 B3+D4 . G3 B3+D4 |
          . G3 B3+D4 . G3 B3+D4 | . G3 C4+E4 . G3 C4+E4 | . G3 B3+D4 . G3 B3+D4 | . F#3 A3+D4 . F#3 A3+D4 |
          . G3 B3+E4 . G3 B3+E4 | . G3 C4+E4 . G3 C4+E4 | . F#3 A3+D4 . F#3 A3+D4 | . G3 B3+D4 . G3 B3+D4 |
          . G3 B3+E4 . G3 B3+E4 | . F#3 B3+D4 . F#3 B3+D4 | . G3 C4+E4 . G3 C4+E4 | . G3 B3+D4 . G3 B3+D4 |
          . G3 B3+E4 . G3 B3+E4 | . F#3 B3+D4 . F#3 B3+D4 | . A3 C4+E4 . A3 C4+E4 | . F#3 A3+D4 . F#3 A3+D4 |
          . G3 C4+E4 . G3 C4+E4 | . G3 B3+D4 . G3 B3+D4 | . A3 C4+E4 . A3 C4+E4 | . G3 B3+E4 . G3 B3+E4 |
          . G3 C4+E4 . G3 C4+E4 | . G3 B3+D4 . G3 B3+D4 | . A3 C4+E4 . A3 C4+E4 | . F#3 A3+D4 . F#3 A3+D4 |
          . G3 B3+D4 . G3 B3+D4 | . G3 C4+E4 . G3 C4+E4 | . G3 B3+D4 . G3 B3+D4 | . F#3 A3+D4 . F#3 A3+D4 |
          . G3 B3+D4 . G3 B3+D4 | . G3 C4+E4 . G3 C4+E4 | . F#3 A3+D4 . F#3 A3+D4 | . G3 B3+D4 . G3 B3+D4 |
      bass:
        instrument: bass
        volume: 40%
        step: 1.5
        notes: |
          G2 D2 | C3 G2 | G2 D2 | D2 A2 |
          G2 D2 | C3 G2 | D2 A2 | G2 D2 |
          G2 D2 | C3 G2 | G2 D2 | D2 A2 |
          E2 B2 | C3 G2 | D2 A2 | G2 D2 |
          E2 B2 | B2 F#2 | C3 G2 | G2 D2 |
          E2 B2 | B2 F#2 | A2 E2 | D2 A2 |
          C3 G2 | G2 D2 | A2 E2 | E2 B2 |
          C3 G2 | G2 D2 | A2 E2 | D2 A2 |
          G2 D2 | C3 G2 | G2 D2 | D2 A2 |
          G2 D2 | C3 G2 | D2 A2 | G2 D2 |
