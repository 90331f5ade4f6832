"""The printer's few colours, besides the inks of the suits."""

OUTLINE = "#1d2140"
GOLD, DARK_GOLD = "#f2bf3f", "#b5811c"
SCARLET, NAVY, ROYAL, LEAF = "#cc2a30", "#2c3f77", "#2a68c8", "#23824b"
WHITE, STEEL, CREAM = "#fffdf7", "#d5dfea", "#f7e7b9"
SKIN, BLUSH = "#fde3c8", "#f8bfa8"
SILVER, BLOND, AUBURN, BROWN = "#e6e6ea", "#f0cd72", "#c86f2d", "#7d4e30"
