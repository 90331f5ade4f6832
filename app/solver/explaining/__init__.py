"""Why a hint is given, and why one turn is better than another. It needs no numba."""
