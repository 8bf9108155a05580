import pytest

from crowflies.errors import InputError
from crowflies.play import boards

BARE = "0,3,4,5\n3,0,6,7\n4,6,0,8\n5,7,8,0\n"
NAMED = ",A,B,C,D\nA,0,3,4,5\nB,3,0,6,7\nC,4,6,0,8\nD,5,7,8,0\n"


@pytest.mark.parametrize("puzzle", ["tour", "roads"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (BARE.replace("6,7", "6o,7"), "Line 2: the distance '6o' is not a number"),
        (NAMED.replace("6,7", "6o,7"), "Line 3: the distance '6o' is not a number"),
        (NAMED.replace("A,0", "A,#DIV/0!"), "Line 2: the distance '#DIV/0!' is not a number"),
        (f"{NAMED}Total,12,16,18,20\n", "has 4 columns, but 5 rows"),
        (BARE.removesuffix("5,7,8,0\n"), "has 4 columns, but 3 rows"),
        (NAMED.removesuffix("D,5,7,8,0\n"), "has 4 columns, but 3 rows"),
    ],
)
def test_a_damaged_matrix_is_refused_as_a_matrix(puzzle, text, words):
    with pytest.raises(InputError, match=words):
        boards.from_text(puzzle, text)
