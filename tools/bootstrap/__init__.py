"""What play.py and check.py share. It runs before anything is installed, so it uses the standard library alone."""


class SetupError(Exception):
    """Its text says what went wrong and what to do."""
