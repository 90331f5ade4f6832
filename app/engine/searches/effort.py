"""A bound on a search. It is a count and not a time, so every machine gives the same answer."""


class OutOfEffortError(Exception):
    pass


class Effort:
    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfEffortError
