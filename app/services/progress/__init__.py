"""What shows a player their progress: their figures, and how an ended game compares."""
