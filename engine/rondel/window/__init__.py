"""The window: the only importer of Arcade. It draws what the game offers, and knows no rule."""
