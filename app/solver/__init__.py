"""The solver, which sees every card, and the coach, which sees only what the player does.

Importing this package, or its `results`, does not import numba.
"""
