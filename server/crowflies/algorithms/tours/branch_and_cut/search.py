"""Branch-and-cut: raise a lower bound on all tours until it meets the best tour found."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import Literal

import numpy as np

from crowflies.algorithms.solution import Solution
from crowflies.algorithms.tours.branch_and_cut.branching import choose_group, sides
from crowflies.algorithms.tours.branch_and_cut.combs import combs
from crowflies.algorithms.tours.branch_and_cut.cuts import Cut, smaller_side
from crowflies.algorithms.tours.branch_and_cut.deadline import Deadline, OutOfTimeError
from crowflies.algorithms.tours.branch_and_cut.local_search import (
    LocalSearch,
    greedy_tour,
    nearest,
)
from crowflies.algorithms.tours.branch_and_cut.relaxation import Limits, Relaxation, Relaxed
from crowflies.algorithms.tours.branch_and_cut.subtours import subtours
from crowflies.algorithms.tours.branch_and_cut.support import NOISE, Link, Support
from crowflies.algorithms.tours.distances import Matrix, route_length

GAP = 1e-10


class Search:
    def __init__(self, distances, deadline):
        self.distances = distances
        self.deadline = deadline
        self.size = len(distances)
        near = nearest(distances, 7)
        edges = sorted(
            {(min(a, b), max(a, b)) for a in range(self.size) for b in near[a]}, key=distances.item
        )
        self.tour = greedy_tour(distances, edges)
        self.length = route_length(distances, self.tour, True)
        self.unit = self.length / (1e3 * self.size) or 1.0
        self.whole = bool((distances % 1 == 0).all())
        self.local = LocalSearch(distances, near, deadline)
        self.lp = Relaxation(distances / self.unit, deadline)
        edges = {
            *edges,
            *((min(a, b), max(a, b)) for a, b in zip(self.tour, self.tour[1:] + self.tour[:1])),
        }
        self.lp.add_edges(*np.array(sorted(edges)).T)
        self.bound = 0.0
        self.nodes = 0

    @property
    def enough(self):
        return (self.length - max(GAP * self.length, 0.99 * self.whole)) / self.unit

    def offer(self, tour):
        length = route_length(self.distances, tour, True)
        if length < self.length:
            self.tour, self.length = tour, length

    def run(self):
        queue = [(0.0, 0, {})]
        order = count(1)
        stuck = math.inf
        with suppress(OutOfTimeError):
            while queue and queue[0][0] < self.enough:
                bound, _, limits = heappop(queue)
                self.bound = min(bound, stuck)
                self.nodes += 1
                self.lp.restrict(limits)
                relaxed = self.tighten()
                if relaxed.bound >= self.enough:
                    continue
                links = sorted(relaxed.links, key=lambda link: -link[2])
                tour = greedy_tour(self.distances, [(a, b) for a, b, _ in links])
                whole = len(links) == self.size
                self.offer(
                    tour if whole else self.local.improve(tour, 0 if limits else self.size // 4)
                )
                if relaxed.bound >= self.enough:
                    continue
                group = choose_group(self.lp, relaxed, self.enough)
                if group is None:
                    stuck = min(stuck, relaxed.bound)
                    continue
                for side in sides(group):
                    heappush(queue, (relaxed.bound, -next(order), {**limits, **side}))
            if stuck >= self.enough:
                return Solution(self.length, self.tour)
        return Solution(self.length, self.tour, False, self.bound * self.unit)

    def tighten(self):
        while True:
            relaxed = self.lp.solve(self.enough)
            if relaxed.bound >= self.enough:
                return relaxed
            self.lp.drop_idle_cuts()
            support = Support.of(self.size, relaxed.links)
            cuts = [(smaller_side(g, self.size),) for g in subtours(support) if len(g) > 1]
            cuts += [(smaller_side(h, self.size), *t) for h, *t in combs(support)]
            if not self.lp.add_cuts(cuts):
                return relaxed
