"""The artwork of the cards, as SVG. A card is 100 units wide and 140 tall."""
