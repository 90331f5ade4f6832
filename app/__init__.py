"""Forty Thieves: the two-deck patience and its variants, played in a browser."""
