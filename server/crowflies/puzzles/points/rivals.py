"""The quick, imperfect methods that a player is measured against."""

from crowflies.algorithms.tours.greedy import nearest_neighbour, squared_greedy
from crowflies.algorithms.tours.two_opt import two_opt
from crowflies.puzzles.points.board import PointsBoard


def greedy_route(board: PointsBoard) -> list[int]:
    return squared_greedy(board.squared_distances(), board.closed)


def two_opt_route(board: PointsBoard) -> list[int]:
    distances = board.distances()
    return two_opt(distances, nearest_neighbour(distances), board.closed)
