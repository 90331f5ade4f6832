"""The review of a game, by the coach: it knows only what the player had seen."""
