"""The rules core: pure, immutable, and built on the standard library alone."""
