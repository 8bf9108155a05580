"""How the markers of lines and tours speak of legs and their lengths."""

from collections.abc import Iterable

from crowflies.puzzles.points.board import Leg, PointsBoard, capital, figure, leg_name

NO_SUCH_POINT = "That point is not on this board."


def are_on(board: PointsBoard, *points: int) -> bool:
    return all(0 <= point < len(board.points) for point in points)


def not_a_leg(board: PointsBoard, leg: Leg) -> str | None:
    if not are_on(board, *leg):
        return NO_SUCH_POINT
    return "A leg joins two different points." if leg[0] == leg[1] else None


def told_apart(a: float, b: float) -> tuple[str, str]:
    """Two lengths that differ, with as many digits as it takes to see it."""
    finer = ((f"{a:,.{digits}g}", f"{b:,.{digits}g}") for digits in range(6, 18))
    usual = figure(a), figure(b)
    return next((pair for pair in (usual, *finer) if pair[0] != pair[1]), usual)


def not_shortest(board: PointsBoard, leg: Leg, shorter: Leg) -> str:
    long, short = told_apart(board.distance(*leg), board.distance(*shorter))
    return (
        f"{capital(leg_name(board, leg))} is {long}, "
        f"but {leg_name(board, shorter)} is still waiting at {short}."
    )


def measured(board: PointsBoard, legs: Iterable[Leg]) -> list[dict[str, object]]:
    """Legs as a table lists them."""
    return [{"leg": leg, "length": board.distance(*leg)} for leg in legs]
