"""Movement on a board: single steps, searches and mazes."""
