"""The Python twin of `_compiled.c`: the same functions, with the same answers."""

from array import array
from collections.abc import Iterator, Sequence

# What a search knows of a cell. Once reached, a cell holds the move that led to it instead.
CLOSED, OPEN, START, RIGHT, DOWN, UP, LEFT = range(7)


class _PaddedGrid:
    """Closed cells surround the grid, one column and two rows, so no move needs a bounds check."""

    def __init__(self, width: int, passable: bytes) -> None:
        self.width = width
        self.stride = width + 1
        self.cells = bytearray(self.stride)
        for at in range(0, len(passable), width):
            self.cells += passable[at : at + width] + b"\0"
        self.cells += bytes(self.stride)
        self.moves = {RIGHT: 1, DOWN: self.stride, UP: -self.stride, LEFT: -1}

    def padded(self, cells: Sequence[int]) -> Iterator[int]:
        return (cell + cell // self.width + self.stride for cell in cells)

    def layers(self, starts: Sequence[int]) -> Iterator[Sequence[int]]:
        """The cells at distance 0, then those at distance 1, and so on."""
        cells, moves = self.cells, tuple(self.moves.items())
        frontier = array("i", (cell for cell in self.padded(starts) if cells[cell] == OPEN))
        for cell in frontier:
            cells[cell] = START
        while frontier:
            yield frontier
            following = array("i")
            for cell in frontier:
                for move, offset in moves:
                    if cells[cell + offset] == OPEN:
                        cells[cell + offset] = move
                        following.append(cell + offset)
            frontier = following

    def nearest_goal(self, starts: Sequence[int], goals: Sequence[int]) -> tuple[int, int]:
        """Its distance and its cell, or -1 for both."""
        is_goal = bytearray(len(self.cells))
        for cell in self.padded(goals):
            is_goal[cell] = True
        for distance, frontier in enumerate(self.layers(starts)):
            for cell in frontier:
                if is_goal[cell]:
                    return distance, cell
        return -1, -1


def shortest_route(
    width: int, passable: bytes, starts: Sequence[int], goals: Sequence[int]
) -> bytes:
    grid = _PaddedGrid(width, passable)
    length, cell = grid.nearest_goal(starts, goals)
    route = array("i")
    for _ in range(length + 1):
        route.append((cell // grid.stride - 1) * width + cell % grid.stride)
        cell -= grid.moves.get(grid.cells[cell], 0)
    return route[::-1].tobytes()


def distances(width: int, passable: bytes, starts: Sequence[int]) -> list[int]:
    grid = _PaddedGrid(width, passable)
    labels = [-1] * len(grid.cells)
    for distance, frontier in enumerate(grid.layers(starts)):
        for cell in frontier:
            labels[cell] = distance
    del labels[width :: grid.stride]
    return labels[width:-width]


def safe_cells(width: int, field: bytes) -> bytes:
    """Lay the field over itself, shifted each of the four ways, and keep what is clear in all."""
    from_left = bytearray(b"\1" + field[:-1])
    from_right = bytearray(field[1:] + b"\1")
    from_left[::width] = from_right[width - 1 :: width] = b"\1" * (len(field) // width)
    from_above = b"\1" * width + field[:-width]
    from_below = field[width:] + b"\1" * width

    # As one long integer, a whole field takes a single `&`.
    safe = int.from_bytes(field)
    for shifted in (from_left, from_right, from_above, from_below):
        safe &= int.from_bytes(shifted)
    return safe.to_bytes(len(field))


def printed_cells(width: int, height: int, data: bytes, begin: int) -> bytes | None:
    end = begin + 2 * width * height
    if end > len(data) or data[begin + 1 : end : 2] != (b" " * (width - 1) + b"\n") * height:
        return None
    digits = data[begin:end:2]
    if digits.translate(None, b"01"):
        return None
    return digits.translate(bytes.maketrans(b"01", b"\0\1"))
