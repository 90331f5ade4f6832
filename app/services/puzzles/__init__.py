"""Puzzles, and a player's own mistakes to try again. Both are played as exercises."""
