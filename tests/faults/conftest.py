from tiny_game import tiny

__all__ = ["tiny"]
