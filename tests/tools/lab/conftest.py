from lab_game import lab

__all__ = ["lab"]
