"""Finds the puzzles that ship with the site."""
