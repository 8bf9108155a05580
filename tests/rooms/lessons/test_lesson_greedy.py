"""The notes of the lesson on greedy methods, against plain arithmetic and the replays."""

from functools import cache
from itertools import combinations, pairwise, permutations
from math import dist, factorial

import pytest

from crowflies.play import ids
from crowflies.rooms import lessons
from support.rooms.lesson_facts import facts_of

LESSON = "greedy"


def length(points, power=1):
    return sum(dist(a, b) ** power for a, b in pairwise(points))


def greedy_from(start, points):
    line = [start]
    while left := [point for point in points if point not in line]:
        line.append(min(left, key=lambda point: dist(line[-1], point)))
    return line


def drawn(facts, algorithm):
    return [facts.board.points[stop] for stop in facts.replay(algorithm)[0].route]


def excess(facts, algorithm):
    return f"{length(drawn(facts, algorithm)) / facts.best.length - 1:.0%}"


def crossings(line):
    def parts(a, b, c, d):
        sides = [(b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) for x, y in (c, d)]
        return sides[0] * sides[1] < 0

    return sum(parts(*p, *q) and parts(*q, *p) for p, q in combinations(pairwise(line), 2))


def test_nearest_neighbour_strands_a_point():
    with facts_of(LESSON, 1) as facts:
        points, line = facts.board.points, drawn(facts, "nearest-neighbour")
        shortest = min(map(length, permutations(points)))
        assert line[-1] == (min(x for x, _ in points), max(y for _, y in points))
        assert dist(*line[-2:]) == max(dist(a, b) for a, b in combinations(points, 2))
        assert length(drawn(facts, "squared-greedy")) == pytest.approx(shortest)
        facts.says(f"length {shortest:.0f}.", f"{excess(facts, 'nearest-neighbour')} longer")


def test_no_start_saves_greedy_and_squares_pick_the_wrong_one():
    with facts_of(LESSON, 2) as facts:
        points, kept = facts.board.points, drawn(facts, "squared-greedy")
        lines = [greedy_from(start, points) for start in points]
        best = min(lines, key=length)
        assert kept == min(lines, key=lambda line: length(line, 2))
        facts.says(
            f"has length {min(map(length, permutations(points))):.0f}.",
            f"has {length(kept):.0f}, which is {excess(facts, 'squared-greedy')} longer",
            f"of the {len(lines)} greedy lines has length {length(best):.0f}.",
            f"line of {length(best):.0f} has one very long leg, so its squares add up to "
            f"{length(best, 2):,.0f}.",
            f"longer line's add up to {length(kept, 2):,.0f},",
            f"legs of 1 and 6 are shorter than legs of 4 and 4, but their squares give "
            f"{1**2 + 6**2} and {4**2 + 4**2}.",
        )


def test_two_opt_stops_at_a_local_optimum():
    with facts_of(LESSON, 3) as facts:
        start, line = drawn(facts, "nearest-neighbour"), drawn(facts, "two-opt")
        assert crossings(line) == 0
        for i, j in combinations(range(len(line) + 1), 2):
            assert length(line[:i] + line[i:j][::-1] + line[j:]) > length(line) - 1e-9
        facts.says(
            f"has length {facts.replay('held-karp')[0].length:.0f}.",
            f"{excess(facts, 'nearest-neighbour')} too long and has {crossings(start)} crossings",
            f"still {excess(facts, 'two-opt')} too long",
        )


def test_held_karp_proves_fifteen_points():
    with facts_of(LESSON, 4) as facts:
        count, (outcome, _) = len(facts.board.points), facts.replay("held-karp")
        lines = factorial(count) // 2
        following = ids.decode(lessons.shipped()[LESSON].boards[4].link)
        assert outcome.finished
        assert outcome.length == pytest.approx(facts.best.length)
        facts.says(
            f"these {count} points",
            f"has length {outcome.length:.0f}, and the greedy method is "
            f"{excess(facts, 'squared-greedy')} over",
            f"are {count}! orders",
            f"leaves {lines:,} lines",
            f"more than {lines // 10**6 // 86_400} days",
            f"{outcome.work:,} entries",
            f"which has {len(following.points)} points",
        )


def test_branch_and_cut_proves_what_held_karp_cannot():
    with facts_of(LESSON, 5) as facts:
        count, (outcome, steps) = len(facts.board.points), facts.replay("branch-and-cut")
        pseudocode = facts.puzzle.replays["branch-and-cut"].pseudocode
        done = " ".join(pseudocode[step.line] for step in steps)
        first_bound = next(step.bound for step in steps if step.work)
        assert "add cuts" in done
        assert "split" in done
        assert outcome.finished
        assert outcome.work < 20
        assert not facts.replay("held-karp")[0].finished
        facts.says(
            f"has length {outcome.length:,.0f}, and the greedy method is "
            f"{excess(facts, 'squared-greedy')} over",
            f"need {count * 2 ** (count - 1):,} entries",
            f"first bound is only {1 - first_bound / outcome.length:.1%} short",
            "fewer than 20 linear programs",
        )


def test_faultless_runs_of_two_opt_end_at_three_lengths():
    @cache
    def endings(line):
        cuts = combinations(range(len(line) + 1), 2)
        turned = (line[:i] + line[i:j][::-1] + line[j:] for i, j in cuts)
        shorter = [other for other in turned if length(other) < length(line) - 1e-9]
        return set().union(*map(endings, shorter)) or {round(length(line))}

    with facts_of(LESSON, 6) as facts:
        points = facts.board.points
        least, middle, most = sorted(endings(points))
        assert least == round(min(map(length, permutations(points))))
        assert crossings(points)
        facts.says(f"of length {length(points):,.0f},", f"ends at {least}, {middle} or {most},")
