"""Forty Thieves: the two-deck patience and its nine variants, played in a browser."""
