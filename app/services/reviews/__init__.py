"""The coach's review of an ended game. It is made from the cards that were seen, and no others."""
