# A lullaby by the fire, in F major: 32 bars of 3 beats.
music:
  camp_tune:
    tempo: 72
    voices:
      melody:
        instrument: flute
        volume: 52%
        notes: |
          A4 - C5 | D5 - A4 | Bb4 A4 F4 | G4 - . |
          A4 - C5 | F5 - D5 | C5 Bb4 G4 | F4 - . |
          A4 - C5 | E5 - C5 | D5 C5 Bb4 | G4 - . |
          A4 D5 E5 | F5 - D5 | C5 - E4 | F4 - . |
          D5 - F5 | C5 - A4 | Bb4 C5 D5 | A4 - . |
          D5 F5 G5 | A5 - F5 | G5 F5 D5 | E5 - . |
          A4 - C5 | D5 - A4 | Bb4 A4 F4 | G4 - . |
          A4 C5 F5 | D5 - Bb4 | G4 A4 G4 | F4 - . |
      harp:
        instrument: harp
        volume: 34%
        step: 0.5
        notes: |
          F3 A3 C4 F4 C4 . | F3 A3 D4 F4 D4 . | F3 Bb3 D4 F4 D4 . | E3 G3 C4 E4 C4 . |
          F3 A3 C4 F4 C4 . | F3 A3 D4 F4 D4 . | E3 G3 C4 E4 C4 . | F3 A3 C4 F4 C4 . |
          F3 A3 C4 F4 C4 . | E3 A3 C4 E4 C4 . | F3 Bb3 D4 F4 D4 . | E3 G3 C4 E4 C4 . |
          F3 A3 D4 F4 D4 . | F3 Bb3 D4 F4 D4 . | E3 G3 C4 E4 C4 . | F3 A3 C4 F4 C4 . |
          F3 Bb3 D4 F4 D4 . | F3 A3 C4 F4 C4 . | G3 Bb3 D4 G4 D4 . | F3 A3 D4 F4 D4 . |
          F3 Bb3 D4 F4 D4 . | F3 A3 C4 F4 C4 . | G3 Bb3 D4 G4 D4 . | E3 G3 C4 E4 C4 . |
          F3 A3 C4 F4 C4 . | F3 A3 D4 F4 D4 . | F3 Bb3 D4 F4 D4 . | E3 G3 C4 E4 C4 . |
          F3 A3 C4 F4 C4 . | F3 Bb3 D4 F4 D4 . | E3 G3 C4 E4 C4 . | F3 A3 C4 F4 C4 . |
      bass:
        instrument: bass
        volume: 36%
        notes: |
          F2 - - | D2 - - | Bb1 - - | C2 - - |
          F2 - - | D2 - - | C2 - - | F2 - - |
          F2 - - | A2 - - | Bb1 - - | C2 - - |
          D2 - - | Bb1 - - | C2 - - | F2 - - |
          Bb1 - - | F2 - - | G2 - - | D2 - - |
          Bb1 - - | F2 - - | G2 - - | C2 - - |
          F2 - - | D2 - - | Bb1 - - | C2 - - |
          F2 - - | Bb1 - - | C2 - - | F2 - - |
