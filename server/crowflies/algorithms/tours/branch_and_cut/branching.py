"""Splitting a branch: a tour crosses a group's border either twice, or four times or more.

For a group of two points, that asks whether the tour uses the edge between them.
"""

import math

import numpy as np

from crowflies.algorithms.tours.branch_and_cut.cuts import NOISE, Group, membership, smaller_side
from crowflies.algorithms.tours.branch_and_cut.relaxation import Limits, Relaxation, RelaxedAnswer

_PAIRS_TRIED = 2
_GROUPS_TRIED = 4
_TRIAL_PIVOTS = 20


def sides(group: Group) -> tuple[Limits, Limits]:
    return {(group,): (2, 2)}, {(group,): (4, math.inf)}


def choose_group(relaxation: Relaxation, relaxed: RelaxedAnswer, enough: float) -> Group | None:
    """Strong branching: try a few undecided groups, and take the one that lifts both sides most."""
    groups = _candidates(relaxation, relaxed)
    if not groups:
        return None
    trials = [side for group in groups for side in sides(group)]
    estimates = np.reshape(relaxation.estimate(trials, _TRIAL_PIVOTS), (-1, 2))
    gains = np.maximum(np.minimum(estimates, enough) - relaxed.bound, NOISE)
    return groups[int(gains.prod(axis=1).argmax())]


def _candidates(relaxation: Relaxation, relaxed: RelaxedAnswer) -> list[Group]:
    """Edges, and groups from the cuts, whose borders are crossed most nearly three times."""
    size = relaxation.size
    pairs = [Group((a, b)) for a, b, weight in relaxed.links if weight < 1 - NOISE]
    known = [group for cut in relaxation.table.cuts for group in cut if len(group) > 2]
    if not pairs:
        return []
    a, b, weights = map(np.array, zip(*relaxed.links, strict=True))
    chosen = []
    for groups, most in ((pairs, _PAIRS_TRIED), (list(dict.fromkeys(known)), _GROUPS_TRIED)):
        if groups:
            members = membership(groups, size)
            off = np.abs(weights @ (members[a] ^ members[b]) - 3)
            chosen += [groups[i] for i in off.argsort()[:most] if off[i] < 1 - NOISE]
    return [smaller_side(group, size) for group in chosen]
