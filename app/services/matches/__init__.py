"""Matches: friends play the same secret deals, once each, until the match closes."""
