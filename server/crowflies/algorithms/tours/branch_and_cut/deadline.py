"""How a search is stopped, however deep in its work it is."""

import math
from time import monotonic


class OutOfTimeError(Exception):
    """The search must stop now, and answer with what it has."""


class Deadline:
    def __init__(self, seconds: float | None = None) -> None:
        self._end = math.inf if seconds is None else monotonic() + seconds

    def passed(self) -> bool:
        return monotonic() >= self._end

    def check(self) -> None:
        if self.passed():
            raise OutOfTimeError
