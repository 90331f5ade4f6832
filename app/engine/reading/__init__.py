"""The stages of `reader`: lines, then a sheet, then the game that it names, then its cards."""
