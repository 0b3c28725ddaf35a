# Bells under the water, in C minor: 20 bars of 4 beats.
music:
  mire_tune:
    tempo: 56
    voices:
      melody:
        instrument: bell
        volume: 54%
        notes: |
          G4 - Eb5 D5 | C5 - - . | Ab4 - C5 Ab4 | G4 - - . |
          G4 - Eb5 D5 | C5 - Eb5 F5 | D5 - Bb4 D5 | C5 - - . |
          G5 - - Eb5 | F5 - D5 - | C5 Ab4 F4 Ab4 | G4 - - . |
          Eb5 - - C5 | Bb4 - G4 - | Ab4 C5 F5 Eb5 | D5 - - . |
          G4 - Eb5 D5 | C5 - Ab4 F4 | G4 - D4 - | C4 - - . |
      mist:
        instrument: strings
        volume: 26%
        step: 4
        notes: |
          Eb3+G3 | Eb3+Ab3 | F3+Ab3 | D3+Bb3 |
          Eb3+G3 | Eb3+Ab3 | D3+Bb3 | Eb3+G3 |
          G3+Bb3 | F3+Bb3 | F3+Ab3 | Eb3+G3 |
          Eb3+Ab3 | G3+Bb3 | F3+Ab3 | D3+Bb3 |
          Eb3+G3 | F3+Ab3 | D3+Bb3 | Eb3+G3 |
      bass:
        instrument: bass
        volume: 42%
        notes: |
          C2 - - G2 | Ab1 - - Eb2 | F2 - - C2 | G1 - - D2 |
          C2 - - G2 | Ab1 - - Eb2 | G1 - - D2 | C2 - - G2 |
          Eb2 - - Bb1 | Bb1 - - F2 | F2 - - C2 | C2 - - G2 |
          Ab1 - - Eb2 | Eb2 - - Bb1 | F2 - - C2 | G1 - - D2 |
          C2 - - G2 | F2 - - C2 | G1 - - D2 | C2 - - G2 |
