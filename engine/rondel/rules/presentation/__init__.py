"""What the window shows: screens, sprites, cues and chapters. None of it can change an outcome."""
