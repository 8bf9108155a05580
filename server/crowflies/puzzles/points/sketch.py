"""A board's numbers, and its picture for print."""

import math

from crowflies.puzzles.labels import printing
from crowflies.puzzles.labels.lettering import Labels, Lettering, Sites
from crowflies.puzzles.labels.placing import place
from crowflies.puzzles.points.board import PointsBoard
from crowflies.puzzles.protocol import PrintedTable, Worksheet

_COMPASS = ("right", "down right", "down", "down left", "left", "up left", "up", "up right")


def labels(board: PointsBoard) -> Labels:
    return place(_sites(board))


def sketch(board: PointsBoard) -> str:
    placed = labels(board)
    return printing.draw(_sites(board), placed, placed.letterings[-1])


def worksheet(board: PointsBoard) -> Worksheet:
    placed = labels(board)
    lettering = printing.on_paper(placed)
    table = _unnumbered(board, lettering) if lettering.missing else None
    picture = printing.draw(_sites(board), placed, lettering)
    return Worksheet(picture, table=table, boxes=len(board.points))


def _sites(board: PointsBoard) -> Sites:
    numbers = [str(number) for number in range(1, len(board.points) + 1)]
    return Sites(board.width, board.height, board.points, numbers)


def _unnumbered(board: PointsBoard, lettering: Lettering) -> PrintedTable:
    numbered = [point for point, spot in enumerate(lettering.spots) if spot]
    rows = [
        [str(point + 1), f"{x:.12g}", f"{y:.12g}", _way_from_nearest(board, numbered, point)]
        for point, (x, y) in enumerate(board.points)
        if point not in numbered
    ]
    caption = "These points are too crowded to number in the picture."
    return PrintedTable(caption, ["Point", "Across", "Down", "Where"], rows)


def _way_from_nearest(board: PointsBoard, others: list[int], point: int) -> str:
    if not others:
        return ""
    nearest = min(others, key=lambda other: board.distance(point, other))
    (x, y), here = board.points[nearest], board.points[point]
    eighths = round(math.atan2(here[1] - y, here[0] - x) / (math.pi / 4))
    return f"{_COMPASS[eighths]} from {nearest + 1}"
