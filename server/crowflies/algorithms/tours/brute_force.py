"""The shortest line by trying every order of the points. Hopeless past about ten of them."""

from itertools import permutations

from crowflies.algorithms.solution import Solution
from crowflies.algorithms.tours.distances import Matrix, route_length


def brute_force(distances: Matrix, closed: bool = False) -> Solution[int]:
    routes = map(list, permutations(range(len(distances))))
    shortest = min(routes, key=lambda route: route_length(distances, route, closed))
    return Solution(route_length(distances, shortest, closed), shortest)
