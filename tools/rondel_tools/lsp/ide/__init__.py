"""What an editor asks about packs, in the engine's own places and names. Nothing here knows the protocol."""
