"""Puzzles: positions from real games, in which the obvious move fails."""
