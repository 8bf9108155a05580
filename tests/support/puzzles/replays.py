"""Applies a replay's steps as the viewer does."""

from dataclasses import dataclass, field


@dataclass
class Picture:
    marks: dict = field(default_factory=dict)  # site: mark
    labels: dict = field(default_factory=dict)  # site: number
    links: dict = field(default_factory=dict)  # (lower site, higher site): weight
    route: list = field(default_factory=list)
    best: list = field(default_factory=list)
    best_length: float | None = None
    bound: float | None = None
    matrix: dict = field(default_factory=dict)  # (row, column): value
    bars: dict = field(default_factory=dict)  # position: height


def run_through(replay, board):
    """A replay's outcome, and the steps before it."""
    *steps, outcome = replay.run(board)
    return outcome, steps


def rebuild(steps):
    """The picture that is left once every step has been shown."""
    picture = Picture()
    for step in steps:
        apply(picture, step)
    return picture


def apply(picture, step):
    _update(picture.marks, step.marks)
    _update(picture.labels, step.labels)
    _update(picture.links, (((min(a, b), max(a, b)), w or None) for a, b, w in step.links))
    _update(picture.matrix, (((row, column), value) for row, column, value in step.matrix))
    _update(picture.bars, step.bars)
    if step.route is not None:
        keep, added = step.route
        assert 0 <= keep <= len(picture.route), "a step keeps more of the route than there is"
        picture.route[keep:] = added
    if step.best is not None:
        picture.best = list(step.best)
    if step.best_length is not None:
        picture.best_length = step.best_length
    if step.bound is not None:
        picture.bound = step.bound


def _update(shown, changes):
    for key, value in changes:
        if value is None:
            shown.pop(key, None)
        else:
            shown[key] = value
