"""The lengths between points, as a student reads them: ties and sums go by the printed figures."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from crowflies.play.paper import pictures
from crowflies.play.paper.page import Page, Part, matrix_tables
from crowflies.puzzles.points.board import Leg, PointsBoard, figure


class Lengths:
    def __init__(self, board: PointsBoard) -> None:
        self.board, self.points = board, range(len(board.points))
        self.names = [board.label(point) for point in self.points]
        self._printed = [
            [Decimal(figure(board.distance(a, b)).replace(",", "")) for b in self.points]
            for a in self.points
        ]
        # Room for a leg's name, in millimetres.
        self.leg_width = 15 if max(map(len, self.names)) <= 3 else 50

    def of(self, *legs: Sequence[int]) -> Decimal:
        return sum((self._printed[a][b] for a, b in legs), Decimal(0))

    def written(self, *legs: Sequence[int]) -> str:
        return f"{self.of(*legs):f}"

    def total(self, legs: Sequence[Leg]) -> str:
        """Empty for no legs, as on a sheet."""
        return f"{self.written(*legs)} {getattr(self.board, 'unit', '')}".strip() if legs else ""

    def way(self, points: Iterable[int]) -> str:
        return "–".join(self.names[point] for point in points)

    def page(
        self,
        title: str,
        task: str,
        drawn: Sequence[Leg],
        work: list[Part],
        answers: list[tuple[str, str]],
        remarks: list[str],
    ) -> Page:
        """With the picture and the table of lengths above the work."""
        picture, listing = pictures.of_sites(self.board, drawn, usual_side=76)
        cells = [
            ["–" if a == b else self.written((a, b)) for b in self.points] for a in self.points
        ]
        tables = matrix_tables(self.names, cells, max(len(cell) for row in cells for cell in row))
        unit = getattr(self.board, "unit", "")
        given = Part(f"Lengths in {unit}" if unit else "Lengths", tables, "given")
        return Page(
            title=title,
            task=f"{task} Take every length from the table.",
            picture=picture,
            parts=[given, *listing, *work],
            answers=answers,
            remarks=remarks,
        )
