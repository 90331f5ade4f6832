"""Makes the weights of the solver and the coach. See docs/solver.md."""
