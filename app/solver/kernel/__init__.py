"""The inner loops of the solver and the coach, compiled by numba.

Kernels allocate nothing and check no index. They work in place on structs that the caller owns.
"""
