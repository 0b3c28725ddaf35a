# A countdown among machines, in B minor: 32 bars of 4 beats.
music:
  spire_tune:
    tempo: 104
    voices:
      melody:
        instrument: bell
        volume: 50%
        notes: |
          B4 - F#5 - | E5 D5 C#5 D5 | B4 - - D5 | C#5 - - . |
          B4 - F#5 - | G5 F#5 E5 G5 | F#5 - C#5 - | B4 - - . |
          F#5 - A5 - | E5 - - C#5 | E5 F#5 G5 E5 | F#5 - - . |
          G5 - B5 - | A5 - F#5 D5 | E5 - D5 B4 | C#5 - - . |
          D5 - - - | E5 - - - | F#5 - - - | . . D5 B4 |
          G5 - - - | A5 - E5 - | F#5 - - - | . E5 D5 C#5 |
          B4 - F#5 - | E5 D5 C#5 D5 | B4 - D5 G5 | F#5 - - . |
          B5 - F#5 - | G5 F#5 E5 D5 | C#5 - A4 - | B4 - - . |
      machine:
        instrument: chip
        volume: 14%
        step: 0.5
        notes: |
          B3 F#4 D4 B3 F#4 D4 B3 . | B3 F#4 D4 B3 F#4 D4 B3 . | G3 D4 B3 G3 D4 B3 G3 . | F#3 C#4 A3 F#3 C#4 A3 F#3 . |
          B3 F#4 D4 B3 F#4 D4 B3 . | G3 E4 B3 G3 E4 B3 G3 . | F#3 C#4 A3 F#3 C#4 A3 F#3 . | B3 F#4 D4 B3 F#4 D4 B3 . |
          A3 F#4 D4 A3 F#4 D4 A3 . | A3 E4 C#4 A3 E4 C#4 A3 . | G3 E4 B3 G3 E4 B3 G3 . | B3 F#4 D4 B3 F#4 D4 B3 . |
          G3 D4 B3 G3 D4 B3 G3 . | A3 F#4 D4 A3 F#4 D4 A3 . | G3 E4 B3 G3 E4 B3 G3 . | F#3 C#4 A3 F#3 C#4 A3 F#3 . |
          G3 D4 B3 G3 D4 B3 G3 . | A3 E4 C#4 A3 E4 C#4 A3 . | B3 F#4 D4 B3 F#4 D4 B3 . | B3 F#4 D4 B3 F#4 D4 B3 . |
          G3 D4 B3 G3 D4 B3 G3 . | A3 E4 C#4 A3 E4 C#4 A3 . | F#3 C#4 A3 F#3 C#4 A3 F#3 . | F#3 C#4 A3 F#3 C#4 A3 F#3 . |
          B3 F#4 D4 B3 F#4 D4 B3 . | B3 F#4 D4 B3 F#4 D4 B3 . | G3 D4 B3 G3 D4 B3 G3 . | F#3 C#4 A3 F#3 C#4 A3 F#3 . |
          B3 F#4 D4 B3 F#4 D4 B3 . | G3 E4 B3 G3 E4 B3 G3 . | F#3 C#4 A3 F#3 C#4 A3 F#3 . | B3 F#4 D4 B3 F#4 D4 B3 . |
      bass:
        instrument: bass
        volume: 40%
        step: 0.5
        notes: |
          B1 . B1 . B1 . B1 F#2 | B1 . B1 . B1 . B1 F#2 | G2 . G2 . G2 . G2 D2 | F#2 . F#2 . F#2 . F#2 C#2 |
          B1 . B1 . B1 . B1 F#2 | E2 . E2 . E2 . E2 B1 | F#2 . F#2 . F#2 . F#2 C#2 | B1 . B1 . B1 . B1 F#2 |
          D2 . D2 . D2 . D2 A2 | A1 . A1 . A1 . A1 E2 | E2 . E2 . E2 . E2 B1 | B1 . B1 . B1 . B1 F#2 |
          G2 . G2 . G2 . G2 D2 | D2 . D2 . D2 . D2 A2 | E2 . E2 . E2 . E2 B1 | F#2 . F#2 . F#2 . F#2 C#2 |
          G2 . G2 . G2 . G2 D2 | A1 . A1 . A1 . A1 E2 | B1 . B1 . B1 . B1 F#2 | B1 . B1 . B1 . B1 F#2 |
          G2 . G2 . G2 . G2 D2 | A1 . A1 . A1 . A1 E2 | F#2 . F#2 . F#2 . F#2 C#2 | F#2 . F#2 . F#2 . F#2 C#2 |
          B1 . B1 . B1 . B1 F#2 | B1 . B1 . B1 . B1 F#2 | G2 . G2 . G2 . G2 D2 | F#2 . F#2 . F#2 . F#2 C#2 |
          B1 . B1 . B1 . B1 F#2 | E2 . E2 . E2 . E2 B1 | F#2 . F#2 . F#2 . F#2 C#2 | B1 . B1 . B1 . B1 F#2 |
