"""The balance lab: plays many games, and says what happened and why."""
