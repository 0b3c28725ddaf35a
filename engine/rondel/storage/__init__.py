"""What outlives a run: saves and recordings. Each format carries a version."""
