"""The board as HTML: the fragment that is played on, and stills of a position."""

from app.web.board.stills import still
from app.words.moves import describe

__all__ = ["describe", "still"]
