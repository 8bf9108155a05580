"""The linear program: the cheapest way to give every point two edges, allowing fractions.

HiGHS solves it, but nothing that HiGHS says is taken as proof. Any prices for the rows give a
lower bound, so we work the bound out from its prices ourselves, over all edges.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from highspy import Highs, HighsModelStatus
from numpy.typing import NDArray

from crowflies.algorithms.tours.branch_and_cut.cuts import (
    NOISE,
    Cut,
    CutTable,
    Indices,
    Link,
    Vector,
    least_crossings,
)
from crowflies.algorithms.tours.branch_and_cut.deadline import Deadline
from crowflies.algorithms.tours.distances import Matrix

# The fewest and the most crossings that a branch allows to some borders.
Limits = Mapping[Cut, tuple[float, float]]

_PRICE_NOISE = 1e-8
# HiGHS hands back control after this many pivots, so that the deadline and Ctrl-C are heard.
_PIVOTS_AT_A_TIME = 500
_IDLE_SOLVES = 8
_FEWEST_DROPPED = 10
_OPTIONS: dict[str, bool | int | float | str] = {
    "output_flag": False,
    # Each solve starts from the last one's basis.
    "presolve": "off",
    "solver": "simplex",
    "parallel": "off",
    # The costs are scaled already, and its prices must be for exactly those costs.
    "dual_simplex_cost_perturbation_multiplier": 0.0,
    "simplex_scale_strategy": 0,
    # Devex, which is cheap to start again after each change.
    "simplex_dual_edge_weight_strategy": 1,
    "dual_feasibility_tolerance": _PRICE_NOISE,
}


@dataclass(frozen=True)
class RelaxedAnswer:
    """No tour within the limits costs less than `bound`.

    Nor does one with the edge from a to b cost less than `bound + reduced_costs[a, b]`.
    """

    bound: float
    reduced_costs: Matrix
    links: list[Link]


class Relaxation:
    def __init__(self, costs: Matrix, deadline: Deadline) -> None:
        """An edge with an infinite cost is never used."""
        self.size = len(costs)
        self.table = CutTable(self.size)
        # Each edge appears once, above the diagonal.
        points = np.arange(self.size)
        self._costs = np.where(points[:, None] < points, costs, np.inf)
        self._deadline = deadline
        self._a: Indices = np.zeros(0, dtype=np.intp)
        self._b: Indices = np.zeros(0, dtype=np.intp)
        self._limits: Limits = {}
        self._lower: Vector = np.zeros(0)
        self._upper: Vector = np.zeros(0)
        self._idle: Indices = np.zeros(0, dtype=np.intp)
        # highspy's type stubs leave out some of its methods.
        self._highs = Highs()  # type: ignore[no-untyped-call]
        for name, value in _OPTIONS.items():
            self._highs.setOptionValue(name, value)
        two, starts = np.full(self.size, 2.0), np.zeros(self.size, dtype=np.int32)
        self._highs.addRows(self.size, two, two, 0, starts, starts[:0], two[:0])

    def add_edges(self, a: Indices, b: Indices) -> None:
        ends, edges = np.zeros((len(a), self.size), dtype=np.int16), np.arange(len(a))
        ends[edges, a] = ends[edges, b] = 1
        columns = _sparse(np.concatenate([ends, self.table.coefficients(a, b)], axis=1))
        self._highs.addCols(len(a), self._costs[a, b], np.zeros(len(a)), np.ones(len(a)), *columns)
        self._a, self._b = np.concatenate([self._a, a]), np.concatenate([self._b, b])

    def rule_out(self, hopeless: NDArray[np.bool_]) -> None:
        """Never use these edges again."""
        self._costs[hopeless] = np.inf
        gone = hopeless[self._a, self._b]
        basic = self._highs.getBasicVariables()[1]  # type: ignore[attr-defined]
        columns = gone.nonzero()[0].astype(np.int32)
        zero = np.zeros(len(columns))
        self._highs.changeColsBounds(len(columns), columns, zero, zero)
        # Deleting a column of the basis would make HiGHS start afresh, so those stay, held at 0.
        gone[basic[basic >= 0]] = False
        self._highs.deleteCols(int(gone.sum()), gone.nonzero()[0].astype(np.int32))
        self._a, self._b = self._a[~gone], self._b[~gone]

    def add_cuts(self, cuts: Iterable[Cut]) -> list[Cut]:
        """Returns those that were new."""
        known = set(self.table.cuts)
        new = [cut for cut in dict.fromkeys(cuts) if cut not in known]
        if new:
            self.table.extend(new)
            offsets = zip(new, self.table.offsets[len(known) :], strict=True)
            least = [least_crossings(cut) - offset for cut, offset in offsets]
            lower, upper = np.array([least, [np.inf] * len(new)])
            rows = _sparse(self.table.coefficients(self._a, self._b, len(known)).T)
            self._highs.addRows(len(new), lower, upper, *rows)
            self._lower = np.concatenate([self._lower, lower])
            self._upper = np.concatenate([self._upper, upper])
            self._idle = np.concatenate([self._idle, np.zeros(len(new), dtype=np.intp)])
        return new

    def tight_cuts(self) -> list[Cut]:
        return list(compress(self.table.cuts, self._idle == 0))

    def drop_idle_cuts(self) -> None:
        """Remove the cuts that have been slack for a while. They only slow each solve."""
        idle = self._idle >= _IDLE_SOLVES
        if np.count_nonzero(idle) < _FEWEST_DROPPED:
            return
        idle &= [cut not in self._limits for cut in self.table.cuts]
        rows = (idle.nonzero()[0] + self.size).astype(np.int32)
        self._highs.deleteRows(len(rows), rows)
        self.table.keep(~idle)
        self._lower, self._upper = self._lower[~idle], self._upper[~idle]
        self._idle = self._idle[~idle]

    def restrict(self, limits: Limits) -> None:
        """Move to another branch."""
        self.add_cuts(limits)
        for cut in self._limits:
            if cut not in limits:
                self._limit(cut, least_crossings(cut), math.inf)
        for cut, crossings in limits.items():
            if self._limits.get(cut) != crossings:
                self._limit(cut, *crossings)
        self._limits = limits

    def _limit(self, cut: Cut, least: float, most: float) -> None:
        row = self.table.cuts.index(cut)
        offset = self.table.offsets[row]
        self._lower[row], self._upper[row] = least - offset, most - offset
        self._highs.changeRowBounds(self.size + row, least - offset, most - offset)

    def estimate(self, trials: Sequence[Limits], pivots: int) -> list[float]:
        """Guess the bound under each set of further limits, from a few pivots. Not a proof."""
        limits = self._limits
        self.add_cuts(cut for trial in trials for cut in trial)
        basis = self._highs.getBasis()
        estimates = []
        for trial in trials:
            self.restrict({**limits, **trial})
            infeasible = self._pivot(pivots) == HighsModelStatus.kInfeasible
            estimates.append(math.inf if infeasible else self._highs.getObjectiveValue())
            self._highs.setBasis(basis)
        self.restrict(limits)
        return estimates

    def solve(self, enough: float) -> RelaxedAnswer:
        """Bring in edges until none would help, or the bound passes `enough`."""
        while True:
            while (status := self._pivot(_PIVOTS_AT_A_TIME)) == HighsModelStatus.kIterationLimit:
                pass
            if status == HighsModelStatus.kInfeasible:
                relaxed = self._check_infeasible()
            else:
                relaxed = self._check_solution()
            if relaxed.bound > enough or not self._bring_in(relaxed.reduced_costs):
                return relaxed

    def _pivot(self, most: int) -> HighsModelStatus:
        self._deadline.check()
        self._highs.setOptionValue("simplex_iteration_limit", most)
        self._highs.run()
        return self._highs.getModelStatus()

    def _check_solution(self) -> RelaxedAnswer:
        solution = self._highs.getSolution()
        if not (solution.value_valid and solution.dual_valid):
            return self._nothing_known()
        weights = np.array(solution.col_value)
        used = weights > NOISE
        links = zip(
            self._a[used].tolist(), self._b[used].tolist(), weights[used].tolist(), strict=True
        )
        slack = np.array(solution.row_value[self.size :]) > self._lower + NOISE
        self._idle = (self._idle + 1) * slack
        return RelaxedAnswer(*self._bound(self._costs, np.array(solution.row_dual)), list(links))

    def _check_infeasible(self) -> RelaxedAnswer:
        """Were all edges free, any tour would cost 0. So a bound above 0 shows there is none."""
        _, has_ray, ray = self._highs.getDualRay()  # type: ignore[attr-defined]
        if not has_ray:
            return self._nothing_known()
        free = np.where(np.isfinite(self._costs), 0.0, np.inf)
        bound, reduced_costs = self._bound(free, ray / max(np.abs(ray).max(), 1))
        # These reduced costs still show which of the edges left out might make a tour possible.
        return RelaxedAnswer(math.inf if bound > NOISE else -math.inf, reduced_costs, [])

    def _nothing_known(self) -> RelaxedAnswer:
        return RelaxedAnswer(0.0, self._costs.copy(), [])

    def _bound(self, costs: Matrix, prices: Vector) -> tuple[float, Matrix]:
        """Weak duality: pay each row its price, then take every edge that still makes a profit."""
        of_points, of_cuts = prices[: self.size], prices[self.size :]
        of_cuts = np.where(np.isfinite(self._upper), of_cuts, np.maximum(of_cuts, 0))
        reduced_costs = costs - of_points[:, None] - of_points - self.table.charges(of_cuts)
        paid = 2 * of_points.sum() + of_cuts @ np.where(of_cuts < 0, self._upper, self._lower)
        return float(paid + reduced_costs[reduced_costs < 0].sum()), reduced_costs

    def _bring_in(self, reduced_costs: Matrix) -> bool:
        """Add the most profitable of the edges that were left out, if there are any."""
        profitable = reduced_costs < -_PRICE_NOISE
        profitable[self._a, self._b] = False
        if not np.count_nonzero(profitable):
            return False
        a, b = profitable.nonzero()
        best = reduced_costs[a, b].argsort()[: self.size]
        self.add_edges(a[best], b[best])
        return True


def _sparse(dense: NDArray[np.int16]) -> tuple[int, NDArray[np.int32], NDArray[np.int32], Vector]:
    """The rows of a matrix in the compressed form that HiGHS takes."""
    cells, width = dense.ravel(), dense.shape[1] or 1
    filled = cells.astype(np.bool_).nonzero()[0]
    starts = filled.searchsorted(np.arange(0, len(dense) * width, width)).astype(np.int32)
    return len(filled), starts, (filled % width).astype(np.int32), cells[filled].astype(np.float64)
