"""Who came where. Equal scores share a rank, and the next rank skips as many: 1, 2, 2, 4."""

from bisect import bisect_left
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace


class Standing(Struct, frozen=True, kw_only=True):
    rank: int = 0
    # None in anonymous standings.
    name: str | None
    score: int
    # None for an invalid route, and in the totals.
    gap_percent: float | None = None
    # True for an algorithm that is ranked among the students.
    rival: bool = False


class Ranking:
    def __init__(self, rows: Iterable[Standing]) -> None:
        self._rows = sorted(rows, key=lambda row: (-row.score, row.rival, row.gap_percent or 0))
        self._negated_scores = [-row.score for row in self._rows]

    def __len__(self) -> int:
        return len(self._rows)

    def rank(self, score: int) -> int:
        return bisect_left(self._negated_scores, -score) + 1

    def top(self, count: int, *, anonymous: bool) -> list[Standing]:
        """The first rows, and the rival's wherever it came."""
        return [
            replace(
                row,
                rank=self.rank(row.score),
                name=None if anonymous and not row.rival else row.name,
            )
            for place, row in enumerate(self._rows)
            if place < count or row.rival
        ]
