"""The board as HTML: the fragment that is played on, and stills of a position."""
