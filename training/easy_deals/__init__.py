"""Finds the deals that the site ships: easy ones, and a reserve of fair and hard ones."""
