"""The steps of a proof: each must hold by itself, even when time runs out or HiGHS is wrong."""

from collections import Counter
from itertools import combinations, count, permutations

import networkx as nx
import numpy as np
import pytest
from highspy import Highs, HighsModelStatus, HighsStatus

from crowflies.algorithms.tours.branch_and_cut import deadline, relaxation
from crowflies.algorithms.tours.branch_and_cut.cuts import CutTable, SupportGraph, least_crossings
from crowflies.algorithms.tours.branch_and_cut.search import branch_and_cut, shortest_tour
from crowflies.algorithms.tours.branch_and_cut.subtours import hidden_subtours, plain_subtours
from crowflies.algorithms.tours.shortest import shortest_line
from support.puzzles import tours


def watched(table):
    events = list(branch_and_cut(table, deadline.Deadline()))
    return events[-1].solution(), events


@pytest.fixture(scope="module")
def searches():
    """Tables, each with its answer and all that the search did on the way."""
    tables = [tours.table_of(tours.points_of(tours.uniform, 70, seed)) for seed in range(8)]
    tables += [tours.table_of(tours.points_of(tours.nearly_tied, 50, seed)) for seed in range(4)]
    tables += [tours.random_table(50, seed, 1000) for seed in range(4)]
    return [(table, *watched(table)) for table in tables]


@pytest.fixture(scope="module")
def hard():
    """A small table that needs branching, and its shortest tour's length."""
    table = tours.random_table(30, 42, 1000) / 7
    assert sum(event.kind == "split" for event in watched(table)[1]) >= 2
    return table, tours.least_by_milp(table, closed=True)


def crossings(cut, links):
    return sum(weight for a, b, weight in links for group in cut if (a in group) != (b in group))


def legs(tour):
    return [(a, b, 1) for a, b in zip(tour, [*tour[1:], tour[0]], strict=True)]


def check_honest(found, table, least):
    assert tours.measured(table, found.route, closed=True) == found.length
    if found.proven:
        assert found.length == pytest.approx(least, rel=1e-10)
    else:
        assert 0 <= found.lower_bound <= least


def test_every_cut_is_a_subtour_or_a_comb_that_the_last_answer_broke(searches):
    seen = Counter()
    for table, best, events in searches:
        for event in events:
            if event.kind == "solve":
                links = event.links
            for cut in event.cuts if event.kind == "cut" else ():
                handle, *teeth = cut
                assert set() < handle < set(range(len(table)))
                if teeth:
                    assert len(teeth) >= 3 and len(teeth) % 2 == 1
                    assert all(tooth & handle and tooth - handle for tooth in teeth)
                    assert all(a.isdisjoint(b) for a, b in combinations(teeth, 2))
                assert crossings(cut, legs(best.route)) >= least_crossings(cut)
                assert crossings(cut, links) < least_crossings(cut)
                seen[max(map(len, teeth), default=0) > 2, bool(teeth)] += 1
    assert len(seen) == 3 and min(seen.values()) > 20


@pytest.mark.parametrize(
    "cut",
    [({0, 1, 2},), ({0, 1, 2}, {0, 3}, {1, 4}, {2, 5}), ({0, 1, 2, 6}, {0, 3, 7}, {1, 4}, {2, 5})],
)
def test_a_cut_asks_exactly_what_the_thriftiest_tour_gives(cut):
    every_tour = (legs([0, *rest]) for rest in permutations(range(1, 8)))
    assert min(crossings(cut, tour) for tour in every_tour) == least_crossings(cut)


def test_rows_count_crossings_and_charges_agree_with_rows(searches):
    table, _, events = searches[0]
    size, chance = len(table), np.random.default_rng(0)
    cuts = [cut for event in events for cut in event.cuts]
    rows = CutTable(size)
    rows.extend(cuts)
    rows.keep(np.arange(len(cuts)) % 3 > 0)
    tour = chance.permutation(size)
    ends = tour, np.roll(tour, 1)
    coefficients, prices = rows.coefficients(*ends), chance.normal(size=len(rows.cuts))
    counted = [crossings(cut, legs(tour)) for cut in rows.cuts]
    assert counted and (coefficients.sum(axis=0) + rows.offsets).tolist() == counted
    assert rows.charges(prices)[ends] == pytest.approx(coefficients @ prices)


def test_a_subtour_is_found_exactly_when_a_minimum_cut_shows_one(searches):
    seen = Counter()
    for table, _, events in searches[::2]:
        for links in [event.links for event in events if event.links][:8]:
            graph = nx.Graph()
            graph.add_weighted_edges_from(links)
            lightest = nx.stoer_wagner(graph)[0] if nx.is_connected(graph) else 0
            support = SupportGraph.of(len(table), links)
            groups = list(plain_subtours(support)) or list(hidden_subtours(support))
            assert bool(groups) == (lightest < 1.9999)
            assert all(crossings([group], links) < 2 for group in groups)
            seen[bool(groups), lightest > 0] += 1
    assert len(seen) == 3


def test_subtours_that_shrinking_hides_are_found():
    """Two cliques of five, joined so thinly and evenly that no two points may be merged."""
    links = [(a, b, 0.45) for half in (range(5), range(5, 10)) for a, b in combinations(half, 2)]
    support = SupportGraph.of(10, links + [(a, a + 5, 0.2) for a in range(5)])
    assert not list(plain_subtours(support))
    assert next(hidden_subtours(support)) in ({0, 1, 2, 3, 4}, {5, 6, 7, 8, 9})


def test_the_bound_only_rises_and_the_best_tour_only_shortens(searches):
    for table, best, events in searches:
        bounds, lengths = [e.bound for e in events], [e.length for e in events]
        assert best.proven
        assert np.diff(bounds).min() >= 0 >= np.diff(lengths).max()
        assert bounds[-1] <= lengths[-1] == tours.measured(table, best.route, closed=True)


def test_tours_found_only_after_a_split_are_the_shortest():
    late = 0
    for seed in range(80):
        table = tours.random_table(20, seed, 1000) / (1, 7)[seed % 2]
        found, events = watched(table)
        if split := next((event for event in events if event.kind == "split"), None):
            assert found.proven
            check_honest(found, table, tours.least_by_milp(table, closed=True))
            assert max(event.bound for event in events) <= found.length
            late += found.length < split.length
    assert late >= 4


def test_a_branch_is_impossible_only_if_no_edge_left_out_could_save_it():
    costs = tours.table_of([(0, 0), (3, 0), (6, 0), (6, 4), (3, 4), (0, 4)])
    program = relaxation.Relaxation(costs, deadline.Deadline())
    # A star of edges holds no tour, but the points do.
    program.add_edges(np.zeros(5, dtype=np.intp), np.arange(1, 6))
    assert program.solve(enough=100).bound == pytest.approx(20)
    # No point can be joined to three others.
    program.restrict({(frozenset([0, other]),): (2, 2) for other in (1, 2, 3)})
    assert program.solve(enough=100).bound == np.inf


def test_a_search_stopped_at_any_moment_gives_a_tour_and_a_true_bound(hard, monkeypatch):
    table, least = hard
    # A clock that moves one second whenever it is read.
    monkeypatch.setattr(deadline, "monotonic", count().__next__)
    answers = [shortest_tour(table, deadline.Deadline(int(1.3**n) - 1)) for n in range(30)]
    for found in answers:
        check_honest(found, table, least)
    assert not answers[0].proven and answers[-1].proven
    assert any(found.lower_bound > 0.95 * least for found in answers if not found.proven)


def test_no_time_at_all_still_gives_a_route_through_the_most_points():
    points = tours.points_of(tours.uniform, 1000, 0)
    found = shortest_line(points, time_limit=0)
    assert sorted(found.route) == list(range(1000))
    assert not found.proven
    assert 0 <= found.lower_bound < found.length


def test_progress_brackets_the_answer_and_may_interrupt():
    points, heard = tours.points_of(tours.uniform, 60, 1), []
    found = shortest_line(points, progress=lambda *pair: heard.append(pair))
    assert len(heard) > 2
    assert all(bound <= found.length <= length for bound, length in heard)

    def interrupt(bound, length):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        shortest_line(points, progress=interrupt)


def test_a_solve_that_is_paused_after_every_few_pivots_still_ends(hard, monkeypatch):
    monkeypatch.setattr(relaxation, "_PIVOTS_AT_A_TIME", 3)
    found, _ = watched(hard[0])
    assert found.proven
    check_honest(found, *hard)


def test_highs_accepts_every_option():
    """It answers an unknown option with a status, not an exception."""
    for name, value in relaxation._OPTIONS.items():
        assert Highs().setOptionValue(name, value) == HighsStatus.kOk, name


class FaultyHighs(Highs):
    """Goes wrong in one way, on about one call in four."""

    def __init__(self, fault, seed):
        super().__init__()
        self.fault, self.chance, self.faults = fault, np.random.default_rng(seed), 0

    def strikes(self, fault):
        struck = fault == self.fault and self.chance.random() < 0.25
        self.faults += struck
        return struck

    def getModelStatus(self):  # noqa: N802
        if self.strikes("false infeasibility"):
            return HighsModelStatus.kInfeasible
        if self.strikes("no answer"):
            self.clearSolver()
            return HighsModelStatus.kSolveError
        return super().getModelStatus()

    def getSolution(self):  # noqa: N802
        solution = super().getSolution()
        prices = np.array(solution.row_dual)
        if self.strikes("wrong prices"):
            solution.row_dual = prices * self.chance.normal(1.05, 0.01, len(prices))
        if self.strikes("NaN prices"):
            solution.row_dual = prices * np.nan
        return solution


@pytest.mark.parametrize(
    "fault", ["false infeasibility", "no answer", "wrong prices", "NaN prices"]
)
def test_a_fault_in_highs_can_lose_a_proof_but_never_fake_one(fault, hard, monkeypatch):
    solvers = [FaultyHighs(fault, seed) for seed in range(5)]
    monkeypatch.setattr(relaxation, "Highs", iter(solvers).__next__)
    for _ in solvers:
        check_honest(watched(hard[0])[0], *hard)
    assert sum(solver.faults for solver in solvers) >= 3
