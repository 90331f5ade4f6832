"""What the site means by its words: ways to play, kinds of game, days and copies. All pure."""
