from datetime import date
from typing import Annotated, Literal

import msgspec
import pytest
from msgspec import Meta

from crowflies.errors import InputError
from crowflies.play.boards import from_fields, from_text
from crowflies.play.verdicts import read_route
from crowflies.web.bodies import parse


class Form(msgspec.Struct, forbid_unknown_fields=True):
    title: Annotated[str, Meta(min_length=1, max_length=3, pattern="^[a-z]*$")]
    deadline: Annotated[float, Meta(gt=0, le=10**10)] = 1
    timer: Annotated[int, Meta(ge=5)] | None = None
    level: Literal["easy", "hard"] = "easy"
    points: list[tuple[float, float]] = []
    size: dict[str, int] = {}
    day: date | None = None


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ('"deadline": 1e11', "`deadline` must be at most 10,000,000,000."),
        ('"deadline": 0', "`deadline` must be more than 0."),
        ('"deadline": 1e999', "`deadline` is too large a number."),
        ('"timer": 4', "`timer` must be at least 5."),
        ('"timer": "4"', "`timer` must be a whole number, not text."),
        ('"timer": 7.5', "`timer` must be a whole number, not a number with a decimal point."),
        ('"title": ""', "`title` must have at least 1 character."),
        ('"title": "long"', "`title` must have at most 3 characters."),
        ('"title": "A"', "`title` holds a character that is not allowed."),
        ('"level": "x - at `$.y`"', "`level` cannot be 'x - at `$.y`'."),
        ('"points": [[1, 2], [3]]', "Item 2 of `points` must have 2 items."),
        ('"points": [[1, null]]', "Item 2 of item 1 of `points` must be a number, not empty."),
        ('"size": {"width": []}', "A value of `size` must be a whole number, not a list."),
        ('"day": "Monday"', "`day` must be a date such as 2027-03-01."),
        ('"colour": 1', "It cannot have `colour`."),
        ("oops", "It stops being JSON at byte 15."),
    ],
)
def test_a_request_is_refused_in_plain_words_that_name_the_field(fields, words):
    with pytest.raises(InputError) as refusal:
        parse(f'{{"title": "a", {fields}}}', Form)
    assert str(refusal.value) == f"The request is malformed. {words}"


def test_boards_and_routes_are_refused_in_the_same_words():
    with pytest.raises(InputError, match=r"The board is malformed\. It needs `width`\.$"):
        from_fields("maze", {})
    with pytest.raises(InputError, match=r"Item 2 must be a whole number, not text\.$"):
        read_route(from_text("line", "0,0\n5,5\n9,0\n"), [0, "1"])
