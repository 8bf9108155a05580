"""A board's numbers or names, and its picture for print."""

import math

from crowflies.puzzles.labels import printing
from crowflies.puzzles.labels.lettering import Labels, Lettering, Sites
from crowflies.puzzles.labels.placing import place
from crowflies.puzzles.points.board import PointsBoard
from crowflies.puzzles.points.places.board import PlacesBoard
from crowflies.puzzles.points.places.sketch import map_under
from crowflies.puzzles.protocol import PrintedTable, Worksheet

_COMPASS = ("right", "down right", "down", "down left", "left", "up left", "up", "up right")
_LONGEST_LABEL = 24


def labels(board: PointsBoard) -> Labels:
    return place(_sites(board))


def ground(board: PointsBoard) -> str:
    return map_under(board) if isinstance(board, PlacesBoard) else ""


def sketch(board: PointsBoard) -> str:
    placed = labels(board)
    return printing.draw(_sites(board), placed, placed.letterings[-1])


def worksheet(board: PointsBoard) -> Worksheet:
    placed = labels(board)
    lettering = printing.on_paper(placed)
    table = _unlabelled(board, lettering) if lettering.missing else None
    notes = "Distances are as the crow flies." if isinstance(board, PlacesBoard) else ""
    picture = printing.draw(_sites(board), placed, lettering)
    return Worksheet(picture, notes, table=table, boxes=len(board.points))


def _sites(board: PointsBoard) -> Sites:
    texts = [_shortened(board.label(point)) for point in range(len(board.points))]
    return Sites(board.width, board.height, board.points, texts)


def _shortened(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1].rstrip()}…"


def _unlabelled(board: PointsBoard, lettering: Lettering) -> PrintedTable:
    labelled = [point for point, spot in enumerate(lettering.spots) if spot]
    coordinates = board.places if isinstance(board, PlacesBoard) else board.points
    rows = [
        [board.label(point), f"{a:.12g}", f"{b:.12g}", _way_from_nearest(board, labelled, point)]
        for point, (a, b) in enumerate(coordinates)
        if point not in labelled
    ]
    if isinstance(board, PlacesBoard):
        caption = "These places are too crowded to name in the picture."
        return PrintedTable(caption, ["Place", "Latitude", "Longitude", "Where"], rows)
    caption = "These points are too crowded to number in the picture."
    return PrintedTable(caption, ["Point", "Across", "Down", "Where"], rows)


def _way_from_nearest(board: PointsBoard, others: list[int], point: int) -> str:
    if not others:
        return ""
    nearest = min(others, key=lambda other: board.distance(point, other))
    (x, y), here = board.points[nearest], board.points[point]
    eighths = round(math.atan2(here[1] - y, here[0] - x) / (math.pi / 4))
    return f"{_COMPASS[eighths]} from {board.label(nearest)}"
