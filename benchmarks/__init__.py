"""Benchmarks, and the training of the solver."""
