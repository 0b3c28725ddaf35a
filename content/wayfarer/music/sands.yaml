# A caravan tune in E Phrygian dominant: 24 bars of 4 beats.
music:
  sands_tune:
    tempo: 84
    voices:
      melody:
        instrument: harp
        volume: 66%
        step: 0.5
        notes: |
          E4 - F4 G#4 B4 - - - | C5 B4 A4 G#4 B4 - - . | A4 - C5 - A4 G#4 F4 - | G#4 - - - - - . . |
          E4 - F4 G#4 B4 - - - | D5 C5 B4 A4 F4 - A4 - | C5 - A4 - G#4 - F4 - | E4 - - - - - . . |
          A4 - B4 C5 E5 - - - | F5 E5 D5 C5 E5 - - . | D5 - F5 - D5 C5 B4 A4 | B4 - - - - - . . |
          A4 - C5 E5 A5 - - G#5 | F5 - E5 - D5 - - . | C5 D5 C5 B4 A4 - F4 - | G#4 - - - - - . . |
          B4 - - - E5 - - - | C5 - - B4 A4 - - . | A4 - - - D5 - - - | B4 - - A4 G#4 - - . |
          E4 - F4 G#4 B4 - - - | D5 C5 B4 A4 F4 - A4 - | A4 G#4 F4 G#4 F4 - D4 - | E4 - - - - - . . |
      haze:
        instrument: strings
        volume: 18%
        step: 4
        notes: |
          E3+B3 | E3+B3 | F3+C4 | E3+B3 |
          E3+B3 | D3+A3 | F3+C4 | E3+B3 |
          E3+C4 | E3+C4 | D3+A3 | E3+B3 |
          E3+C4 | D3+A3 | F3+C4 | E3+B3 |
          E3+B3 | F3+C4 | D3+A3 | E3+B3 |
          E3+B3 | D3+A3 | F3+C4 | E3+B3 |
      bass:
        instrument: bass
        volume: 38%
        step: 0.5
        notes: |
          E2 - - B2 - - E2 - | E2 - - B2 - - E2 - | F2 - - C3 - - F2 - | E2 - - B2 - - E2 - |
          E2 - - B2 - - E2 - | D2 - - A2 - - D2 - | F2 - - C3 - - F2 - | E2 - - B2 - - E2 - |
          A2 - - E2 - - A2 - | A2 - - E2 - - A2 - | D2 - - A2 - - D2 - | E2 - - B2 - - E2 - |
          A2 - - E2 - - A2 - | D2 - - A2 - - D2 - | F2 - - C3 - - F2 - | E2 - - B2 - - E2 - |
          E2 - - B2 - - E2 - | F2 - - C3 - - F2 - | D2 - - A2 - - D2 - | E2 - - B2 - - E2 - |
          E2 - - B2 - - E2 - | D2 - - A2 - - D2 - | F2 - - C3 - - F2 - | E2 - - B2 - - E2 - |
      drum:
        instrument: drum
        volume: 26%
        step: 0.5
        notes: |
          E2 . . B2 . . E3 . | E2 . . B2 . E3 B2 . |
