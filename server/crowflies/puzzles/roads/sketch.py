"""A board's names and costs, and its picture for print."""

from crowflies.puzzles.labels import printing
from crowflies.puzzles.labels.lettering import Labels, Sites
from crowflies.puzzles.labels.placing import place
from crowflies.puzzles.protocol import PrintedTable, Worksheet
from crowflies.puzzles.roads.board import RoadsBoard
from crowflies.puzzles.roads.paces import paces
from crowflies.puzzles.roads.rules import figure


def labels(board: RoadsBoard) -> Labels:
    return place(_sites(board))


def sketch(board: RoadsBoard) -> str:
    placed = labels(board)
    return printing.draw(_sites(board), placed, placed.letterings[-1])


def worksheet(board: RoadsBoard) -> Worksheet:
    placed = labels(board)
    lettering = printing.on_paper(placed)
    start, goal = board.names[board.start], board.names[board.goal]
    return Worksheet(
        printing.draw(_sites(board), placed, lettering),
        notes=f"The start is {start} (the triangle), and the goal is {goal} (the flag).",
        table=_every_road(board) if lettering.missing else None,
    )


def _sites(board: RoadsBoard) -> Sites:
    roads = [(a, b, figure(cost)) for a, b, cost in board.roads]
    ends = (board.start, board.goal)
    return Sites(board.width, board.height, board.points, board.names, roads, ends, paces(board))


def _every_road(board: RoadsBoard) -> PrintedTable:
    """All of them, so that the table is enough even where a town's name is left out."""
    roads = sorted((min(a, b), max(a, b), cost) for a, b, cost in board.roads)
    rows = [[board.names[a], board.names[b], figure(cost)] for a, b, cost in roads]
    caption = "The map is too crowded to label in full, so every road is listed here, once."
    return PrintedTable(caption, ["Between", "And", "Cost"], rows)
