"""The quick, imperfect methods that a player is measured against."""

from crowflies.algorithms.tours.distances import distance_matrix
from crowflies.algorithms.tours.greedy import nearest_neighbour, squared_greedy
from crowflies.algorithms.tours.two_opt import two_opt
from crowflies.puzzles.points.board import LineBoard


def greedy_line(board: LineBoard) -> list[int]:
    return squared_greedy(board.points)


def two_opt_line(board: LineBoard) -> list[int]:
    distances = distance_matrix(board.points)
    return two_opt(distances, nearest_neighbour(distances))
