"""One running game. `game.Game` is its public face, and `runtime.Runtime` is what scripts see."""
