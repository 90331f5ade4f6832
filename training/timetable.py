"""The clock of a training run, and its reports."""

from collections import Counter
from time import process_time

from training.games import Dealer

REPORTS = 5


class Timetable:
    def __init__(self, dealer: Dealer, seconds: float) -> None:
        self.progress = 0.0
        self._names, self._seconds = dealer.names[:3], seconds
        self._played, self._won = Counter[int](), Counter[int]()
        self._started, self._reports = 0.0, 0

    def note(self, game: int, won: bool) -> None:
        self._played[game] += 1
        self._won[game] += won
        self._started = self._started or process_time()  # once it is compiled
        self.progress = min(1, (process_time() - self._started) / self._seconds)
        if self.progress * REPORTS >= self._reports + 1:
            self._reports += 1
            rates = (
                f"{name} {self._won[game] / max(self._played[game], 1):.1%}"
                for game, name in enumerate(self._names)
            )
            print(f"{self._played.total()} games:", ", ".join(rates), flush=True)
            self._played.clear()
            self._won.clear()
