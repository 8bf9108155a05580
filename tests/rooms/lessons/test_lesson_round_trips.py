"""The notes of the lesson on round trips, against NetworkX, brute force and an integer program."""

from itertools import combinations, permutations
from math import ceil, dist, factorial

import networkx as nx
import numpy as np
from scipy.optimize import linprog

from crowflies.rooms import lessons
from support.puzzles.places import haversine
from support.puzzles.tours import least_by_milp
from support.rooms.lesson_facts import Facts, facts_of

LESSON = "round-trips"


def flights(board):
    graph = nx.Graph()
    cities = zip(board.names, board.places, strict=True)
    graph.add_weighted_edges_from(
        (a, b, haversine(here, there)) for (a, here), (b, there) in combinations(cities, 2)
    )
    return graph


def round_trip(graph, cities):
    return nx.path_weight(graph, [*cities, cities[0]], "weight")


def shortest_tour(graph):
    return least_by_milp(nx.to_numpy_array(graph), closed=True)


def upper_bounds(graph):
    tours = {city: nx.approximation.greedy_tsp(graph, source=city) for city in graph}
    return {city: nx.path_weight(graph, tour, "weight") for city, tour in tours.items()}


def lower_bounds(graph):
    return {
        city: nx.minimum_spanning_tree(graph.subgraph(set(graph) - {city})).size("weight")
        + sum(sorted(length for *_, length in graph.edges(city, data="weight"))[:2])
        for city in graph
    }


def best_first(bounds, sign):
    cities = sorted(bounds, key=lambda city: (sign * round(bounds[city]), city))
    return cities[0], "; ".join(f"{city} {bounds[city]:,.0f}" for city in cities)


def test_the_shortest_line_does_not_close_into_the_shortest_tour():
    with facts_of(LESSON, 1) as facts:
        graph = nx.Graph()
        graph.add_weighted_edges_from(
            (a, b, dist(a, b)) for a, b in combinations(facts.board.points, 2)
        )
        line = min(permutations(graph), key=lambda it: nx.path_weight(graph, it, "weight"))
        closed, best = round_trip(graph, line), shortest_tour(graph)
        facts.says(
            f"here has length {best:.0f}.",
            f"line has length {nx.path_weight(graph, line, 'weight'):.0f},",
            f"gives {closed:.0f}, which is {closed / best - 1:.0%} too long",
        )


def test_kruskal_passes_over_two_legs():
    with facts_of(LESSON, 2) as facts:
        graph = flights(facts.board)
        tree = nx.minimum_spanning_tree(graph)
        legs = sorted(
            (length, f"{a}–{b}", tree.has_edge(a, b)) for a, b, length in graph.edges(data="weight")
        )
        last = max(leg for leg in legs if leg[2])
        first, second = (leg for leg in legs if leg < last and not leg[2])
        facts.says(
            f"has {tree.size()} legs and is {tree.size('weight'):,.0f} km long",
            *(f"{name}, at {length:,.0f}" for length, name, _ in (last, first, second)),
            f"last leg, {last[1]}",
            f"tour here is {shortest_tour(graph):,.0f} km",
        )


def test_a_walk_round_the_tree_is_within_twice_the_tree():
    with facts_of(LESSON, 3) as facts:
        graph, names = flights(facts.board), facts.board.names
        tree, best = nx.minimum_spanning_tree(graph), shortest_tour(graph)
        walk = list(nx.dfs_preorder_nodes(tree, names[0], sort_neighbors=sorted))
        assert walk == [names[city] for city in facts.replay("prim")[0].route]
        walked = round_trip(graph, walk)
        facts.says(
            f"tour is {best:,.0f} km",
            f"It is {tree.size('weight'):,.0f} km long",
            "Answer: 2.",
            f"home, in {2 * tree.size('weight'):,.0f} km",
            f"down to {walked:,.0f} km, only {walked / best - 1:.0%} over",
        )


def test_the_upper_bound_from_each_start():
    with facts_of(LESSON, 4) as facts:
        city, told = best_first(upper_bounds(flights(facts.board)), 1)
        facts.says(f"tours are: {told}.", f"the least, from {city}.")


def test_the_two_bounds_trap_the_shortest_tour():
    with facts_of(LESSON, 5) as facts:
        graph = flights(facts.board)
        assert facts.board == Facts(lessons.shipped()[LESSON].boards[3]).board
        lower, upper = max(lower_bounds(graph).values()), min(upper_bounds(graph).values())
        city, told = best_first(lower_bounds(graph), -1)
        facts.says(
            f"bounds are: {told}.",
            f"the greatest, without {city}.",
            f"from {lower:,.0f} to {upper:,.0f} km",
            f"at most {ceil(100 * (upper / lower - 1))}% too long",
            f"all {factorial(len(graph) - 1) // 2} tours",
            f"finds {shortest_tour(graph):,.0f}.",
        )


def test_the_shortest_tour_is_itself_far_above_the_bound():
    with facts_of(LESSON, 6) as facts:
        graph, (outcome, steps) = flights(facts.board), facts.replay("branch-and-cut")
        best, lower = shortest_tour(graph), max(lower_bounds(graph).values())
        costs = [length for *_, length in graph.edges(data="weight")]
        ends = nx.incidence_matrix(graph)
        two_legs_each = linprog(costs, A_eq=ends, b_eq=np.full(len(graph), 2), bounds=(0, 1)).fun
        assert round(next(step.bound for step in steps if step.work)) == round(two_legs_each)
        assert outcome.finished
        assert outcome.work <= 5
        gap = f"{best / lower - 1:.0%}"
        facts.says(
            f"These {len(graph)} cities have more than "
            f"{factorial(len(graph) - 1) // 2 // 10**18} billion billion",
            f"gives {min(upper_bounds(graph).values()):,.0f} km",
            f"a bound of {lower:,.0f}.",
            f"tour is {gap} longer",
            f"Answer: at most {gap},",
            f"tour is {best:,.0f} km, and is itself {gap} over",
            f"first bound is {two_legs_each:,.0f}.",
            "within 5 linear programs",
        )
