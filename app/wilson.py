"""The Wilson score interval, which says how far a win rate can be trusted."""

from math import sqrt

Z = 1.96  # 95% confidence


def interval(wins: int, games: int) -> tuple[float, float]:
    if not games:
        return 0.0, 1.0
    centre = wins + Z**2 / 2
    spread = Z * sqrt(wins * (games - wins) / games + Z**2 / 4)
    scale = games + Z**2
    # The ends are exact, so that rounding cannot order two players who have never won.
    low = (centre - spread) / scale if wins else 0.0
    return low, (centre + spread) / scale if wins < games else 1.0
