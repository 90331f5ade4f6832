"""The searches behind `progress` and `autoplay`: for dead ends, and for a finish."""
