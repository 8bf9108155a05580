"""The Python twin of `_compiled.c`: the same functions, with the same answers."""

from array import array
from collections.abc import Iterator, Sequence

# What a search knows of a cell. Once reached, a cell holds the move that led to it instead.
CLOSED, OPEN, START, RIGHT, DOWN, UP, LEFT = range(7)


class _Search:
    """Closed cells surround the grid, one column and two rows, so no move needs a bounds check."""

    def __init__(self, width: int, passable: bytes) -> None:
        self.width = width
        self.stride = width + 1
        rows = [passable[at : at + width] for at in range(0, len(passable), width)]
        self.cells = bytearray(b"\0".join([bytes(width), *rows, bytes(self.stride)]))
        self.moves = {RIGHT: 1, DOWN: self.stride, UP: -self.stride, LEFT: -1}

    def padded(self, cells: Sequence[int]) -> list[int]:
        return [cell + cell // self.width + self.stride for cell in cells]

    def layers(self, starts: Sequence[int]) -> Iterator[list[int]]:
        """The cells at distance 0, then those at distance 1, and so on."""
        cells, moves = self.cells, tuple(self.moves.items())
        frontier = self.padded(starts)
        for cell in frontier:
            cells[cell] = START
        while frontier:
            yield frontier
            following = []
            for cell in frontier:
                for move, offset in moves:
                    if cells[cell + offset] == OPEN:
                        cells[cell + offset] = move
                        following.append(cell + offset)
            frontier = following

    def nearest_goal(self, starts: Sequence[int], goals: Sequence[int]) -> tuple[int, int]:
        """Its distance and its cell, or -1 for both."""
        wanted = set(self.padded(goals))
        for distance, frontier in enumerate(self.layers(starts)):
            if not wanted.isdisjoint(frontier):
                return distance, next(cell for cell in frontier if cell in wanted)
        return -1, -1


def shortest_route(
    width: int, passable: bytes, starts: Sequence[int], goals: Sequence[int]
) -> bytes:
    search = _Search(width, passable)
    length, cell = search.nearest_goal(starts, goals)
    route = array("i")
    for _ in range(length + 1):
        route.append((cell // search.stride - 1) * width + cell % search.stride)
        cell -= search.moves.get(search.cells[cell], 0)
    return route[::-1].tobytes()


def distances(width: int, passable: bytes, starts: Sequence[int]) -> list[int]:
    search = _Search(width, passable)
    labels = [-1] * len(search.cells)
    for distance, frontier in enumerate(search.layers(starts)):
        for cell in frontier:
            labels[cell] = distance
    del labels[width :: search.stride]
    return labels[width:-width]


def safe_cells(width: int, field: bytes | memoryview) -> bytes:
    """Lay the field over itself, shifted each of the four ways, and keep what is clear in all."""
    field = bytes(field)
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
