"""What the soak, the fixtures and their tests share."""
