"""Clubs: named groups of accounts, with boards and matches of their own."""
