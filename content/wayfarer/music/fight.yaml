# A brisk skirmish in A minor: 40 bars of 4 beats.
music:
  fight_tune:
    tempo: 136
    voices:
      melody:
        instrument: chip
        volume: 27%
        step: 0.5
        notes: |
          A4 - . A4 C5 - E5 - | D5 C5 B4 C5 A4 - - . | F4 - A4 - C5 - A4 C5 | B4 - - - G4 - - . |
          A4 - . A4 C5 - E5 - | F5 - E5 D5 C5 - A4 - | B4 - D5 - B4 - G4 - | A4 - - - - - . . |
          E5 - . E5 A5 - E5 - | G5 - E5 D5 C5 - - . | D5 - F5 - E5 - D5 C5 | B4 - - - E5 - - . |
          E5 - . E5 A5 - G5 - | F5 - E5 D5 C5 - F5 - | D5 - C5 - B4 - G4 - | A4 - - - - - . . |
          C5 - - - - - F5 - | D5 - - - - - G5 - | E5 - - D5 C5 - D5 - | E5 - - - - - . . |
          F5 - - - - - A5 - | G5 - - F5 D5 - F5 - | E5 - - - B4 - - - | E5 - - - - - . . |
          D4 - F4 - A4 - . . | C5 B4 A4 - E4 - . . | F4 - A4 - D5 - . . | E5 D5 B4 - G4 - . . |
          A4 - - C5 - - F5 - | B4 - - D5 - - G5 - | A5 - G5 - F5 - C5 - | E5 - D5 - C5 - B4 - |
          A4 - . A4 C5 - E5 - | D5 C5 B4 C5 A4 - - . | F4 - A4 - C5 - A4 C5 | B4 - - - G4 - - . |
          A4 - . A4 C5 - E5 - | F5 - E5 D5 C5 - A4 - | B4 - D5 - B4 - G4 - | A4 - - - - - . . |
      harp:
        instrument: harp
        volume: 34%
        step: 0.5
        notes: |
          . A3+C4 . C4+E4 . A3+C4 E4 C4 | . A3+C4 . C4+E4 . A3+C4 E4 C4 | . A3+C4 . C4+F4 . A3+C4 F4 C4 | . G3+B3 . B3+D4 . G3+B3 D4 B3 |
          . A3+C4 . C4+E4 . A3+C4 E4 C4 | . A3+C4 . C4+F4 . A3+C4 F4 C4 | . G3+B3 . B3+D4 . G3+B3 D4 B3 | . A3+C4 . C4+E4 . A3+C4 E4 C4 |
          . A3+C4 . C4+E4 . A3+C4 E4 C4 | . G3+C4 . C4+E4 . G3+C4 E4 C4 | . A3+D4 . D4+F4 . A3+D4 F4 D4 | . G3+B3 . B3+E4 . G3+B3 E4 B3 |
          . A3+C4 . C4+E4 . A3+C4 E4 C4 | . A3+C4 . C4+F4 . A3+C4 F4 C4 | . G3+B3 . B3+D4 . G3+B3 D4 B3 | . A3+C4 . C4+E4 . A3+C4 E4 C4 |
          . A3+C4 . C4+F4 . A3+C4 F4 C4 | . G3+B3 . B3+D4 . G3+B3 D4 B3 | . G3+C4 . C4+E4 . G3+C4 E4 C4 | . A3+C4 . C4+E4 . A3+C4 E4 C4 |
          . A3+C4 . C4+F4 . A3+C4 F4 C4 | . G3+B3 . B3+D4 . G3+B3 D4 B3 | . G3+B3 . B3+E4 . G3+B3 E4 B3 | . G3+B3 . B3+E4 . G3+B3 E4 B3 |
          . A3+D4 . D4+F4 . A3+D4 F4 D4 | . A3+C4 . C4+E4 . A3+C4 E4 C4 | . A3+D4 . D4+F4 . A3+D4 F4 D4 | . G3+B3 . B3+E4 . G3+B3 E4 B3 |
          . A3+C4 . C4+F4 . A3+C4 F4 C4 | . G3+B3 . B3+D4 . G3+B3 D4 B3 | . A3+C4 . C4+F4 . A3+C4 F4 C4 | . G3+B3 . B3+E4 . G3+B3 E4 B3 |
          . A3+C4 . C4+E4 . A3+C4 E4 C4 | . A3+C4 . C4+E4 . A3+C4 E4 C4 | . A3+C4 . C4+F4 . A3+C4 F4 C4 | . G3+B3 . B3+D4 . G3+B3 D4 B3 |
          . A3+C4 . C4+E4 . A3+C4 E4 C4 | . A3+C4 . C4+F4 . A3+C4 F4 C4 | . G3+B3 . B3+D4 . G3+B3 D4 B3 | . A3+C4 . C4+E4 . A3+C4 E4 C4 |
      bass:
        instrument: bass
        volume: 44%
        step: 0.5
        notes: |
          A2 - A2 A2 E2 - A2 E2 | A2 - A2 A2 E2 - A2 E2 | F2 - F2 F2 C2 - F2 C2 | G2 - G2 G2 D2 - G2 D2 |
          A2 - A2 A2 E2 - A2 E2 | F2 - F2 F2 C2 - F2 C2 | G2 - G2 G2 D2 - G2 D2 | A2 - A2 A2 E2 - A2 E2 |
          A2 - A2 A2 E2 - A2 E2 | C2 - C2 C2 G2 - C2 G2 | D2 - D2 D2 A2 - D2 A2 | E2 - E2 E2 B1 - E2 B1 |
          A2 - A2 A2 E2 - A2 E2 | F2 - F2 F2 C2 - F2 C2 | G2 - G2 G2 D2 - G2 D2 | A2 - A2 A2 E2 - A2 E2 |
          F2 - F2 F2 C2 - F2 C2 | G2 - G2 G2 D2 - G2 D2 | C2 - C2 C2 G2 - C2 G2 | A2 - A2 A2 E2 - A2 E2 |
          F2 - F2 F2 C2 - F2 C2 | G2 - G2 G2 D2 - G2 D2 | E2 - E2 E2 B1 - E2 B1 | E2 - E2 E2 B1 - E2 B1 |
          D2 - D2 D2 A2 - D2 A2 | A2 - A2 A2 E2 - A2 E2 | D2 - D2 D2 A2 - D2 A2 | E2 - E2 E2 B1 - E2 B1 |
          F2 - F2 F2 C2 - F2 C2 | G2 - G2 G2 D2 - G2 D2 | F2 - F2 F2 C2 - F2 C2 | E2 - E2 E2 B1 - E2 B1 |
          A2 - A2 A2 E2 - A2 E2 | A2 - A2 A2 E2 - A2 E2 | F2 - F2 F2 C2 - F2 C2 | G2 - G2 G2 D2 - G2 D2 |
          A2 - A2 A2 E2 - A2 E2 | F2 - F2 F2 C2 - F2 C2 | G2 - G2 G2 D2 - G2 D2 | A2 - A2 A2 E2 - A2 E2 |
      drum:
        instrument: drum
        volume: 30%
        step: 0.5
        notes: |
          A1 . A2 . A1 A1 A2 . | A1 . A2 . A1 A1 A2 . | A1 . A2 . A1 A1 A2 . | A1 . A2 . A1 A2 E2 E2 |
