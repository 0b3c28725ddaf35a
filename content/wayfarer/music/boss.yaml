# A lurching march in D harmonic minor: 32 bars of 5 beats.
music:
  boss_tune:
    tempo: 144
    voices:
      melody:
        instrument: flute
        volume: 54%
        step: 0.5
        notes: |
          D4 - - - - - A4 - - - | Bb4 - - A4 - - F4 - E4 - | F4 - - - - - D4 - F4 - | E4 - - - - - - - . . |
          D4 - - - - - A4 - - - | Bb4 - - D5 - - Bb4 - G4 - | A4 - - G4 - - E4 - C#4 - | D4 - - - - - - - . . |
          D5 - - - - - A5 - - - | F5 - - E5 - - D5 - A4 - | Bb4 - - D5 - - G5 - F5 - | E5 - - - - - - - . . |
          F5 - - - - - Bb5 - A5 - | G5 - - F5 - - E5 - D5 - | C#5 - - E5 - - G5 - F5 - | E5 - - - - - - - . . |
          G5 F5 E5 D5 - - Bb4 - . . | F5 E5 D5 A4 - - F4 - . . | E4 - A4 C#5 - - E5 - G5 - | F5 - - D5 - - - - . . |
          G5 F5 E5 D5 - - Bb4 - . . | D5 - F5 Bb5 - - A5 - F5 - | A5 - - G5 - - F5 - E5 - | C#5 - - Bb4 - - A4 - . . |
          D5 - - - - - A5 - - - | Bb5 - - A5 - - F5 - E5 - | F5 - - - - - D5 - F5 - | E5 - - - - - - - . . |
          D5 - - - - - A4 - - - | Bb4 - - D5 - - Bb4 - G4 - | A4 - - G4 - - E4 - C#4 - | D4 - - - - - - - . . |
      engine:
        instrument: chip
        volume: 15%
        step: 0.5
        notes: |
          D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 | D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 | D3 F3 Bb3 D3 F3 Bb3 D3 Bb3 F3 Bb3 | C#3 E3 A3 C#3 E3 A3 C#3 A3 E3 A3 |
          D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 | D3 G3 Bb3 D3 G3 Bb3 D3 Bb3 G3 Bb3 | C#3 E3 A3 C#3 E3 A3 C#3 A3 E3 A3 | D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 |
          D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 | D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 | D3 G3 Bb3 D3 G3 Bb3 D3 Bb3 G3 Bb3 | C#3 E3 A3 C#3 E3 A3 C#3 A3 E3 A3 |
          D3 F3 Bb3 D3 F3 Bb3 D3 Bb3 F3 Bb3 | D3 G3 Bb3 D3 G3 Bb3 D3 Bb3 G3 Bb3 | C#3 E3 A3 C#3 E3 A3 C#3 A3 E3 A3 | C#3 E3 A3 C#3 E3 A3 C#3 A3 E3 A3 |
          D3 G3 Bb3 D3 G3 Bb3 D3 Bb3 G3 Bb3 | D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 | C#3 E3 A3 C#3 E3 A3 C#3 A3 E3 A3 | D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 |
          D3 G3 Bb3 D3 G3 Bb3 D3 Bb3 G3 Bb3 | D3 F3 Bb3 D3 F3 Bb3 D3 Bb3 F3 Bb3 | C#3 E3 A3 C#3 E3 A3 C#3 A3 E3 A3 | C#3 E3 A3 C#3 E3 A3 C#3 A3 E3 A3 |
          D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 | D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 | D3 F3 Bb3 D3 F3 Bb3 D3 Bb3 F3 Bb3 | C#3 E3 A3 C#3 E3 A3 C#3 A3 E3 A3 |
          D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 | D3 G3 Bb3 D3 G3 Bb3 D3 Bb3 G3 Bb3 | C#3 E3 A3 C#3 E3 A3 C#3 A3 E3 A3 | D3 F3 A3 D3 F3 A3 D3 A3 F3 A3 |
      bass:
        instrument: bass
        volume: 48%
        step: 0.5
        notes: |
          D2 - D2 D2 - D2 A1 - A1 - | D2 - D2 D2 - D2 A1 - A1 - | Bb1 - Bb1 Bb1 - Bb1 F2 - F2 - | A1 - A1 A1 - A1 E2 - E2 - |
          D2 - D2 D2 - D2 A1 - A1 - | G1 - G1 G1 - G1 D2 - D2 - | A1 - A1 A1 - A1 E2 - E2 - | D2 - D2 D2 - D2 A1 - A1 - |
          D2 - D2 D2 - D2 A1 - A1 - | D2 - D2 D2 - D2 A1 - A1 - | G1 - G1 G1 - G1 D2 - D2 - | A1 - A1 A1 - A1 E2 - E2 - |
          Bb1 - Bb1 Bb1 - Bb1 F2 - F2 - | G1 - G1 G1 - G1 D2 - D2 - | A1 - A1 A1 - A1 E2 - E2 - | A1 - A1 A1 - A1 E2 - E2 - |
          G1 - G1 G1 - G1 D2 - D2 - | D2 - D2 D2 - D2 A1 - A1 - | A1 - A1 A1 - A1 E2 - E2 - | D2 - D2 D2 - D2 A1 - A1 - |
          G1 - G1 G1 - G1 D2 - D2 - | Bb1 - Bb1 Bb1 - Bb1 F2 - F2 - | A1 - A1 A1 - A1 E2 - E2 - | A1 - A1 A1 - A1 E2 - E2 - |
          D2 - D2 D2 - D2 A1 - A1 - | D2 - D2 D2 - D2 A1 - A1 - | Bb1 - Bb1 Bb1 - Bb1 F2 - F2 - | A1 - A1 A1 - A1 E2 - E2 - |
          D2 - D2 D2 - D2 A1 - A1 - | G1 - G1 G1 - G1 D2 - D2 - | A1 - A1 A1 - A1 E2 - E2 - | D2 - D2 D2 - D2 A1 - A1 - |
      drum:
        instrument: drum
        volume: 36%
        step: 0.5
        notes: |
          D2 . . D2 . . A2 . A2 . | D2 . . D2 . . A2 A2 D3 A2 |
