"""Charges in rounds, lessons and homework."""

import time

import pytest

from crowflies.errors import InputError
from crowflies.play import boards, ids
from crowflies.rooms import lessons
from support.puzzles.charges import TWO_WALLS

LESSON = 'title = "Charges"\n[[boards]]\n'


def test_a_round_takes_charges_beside_a_text_a_level_or_a_link(host):
    link = ids.encode(boards.from_text("maze", TWO_WALLS))
    sources = {"puzzle": "maze", "text": TWO_WALLS}, {"puzzle": "maze", "level": "easy"}
    for number, source in enumerate([*sources, {"link": link}], 1):
        host.do("POST", "/rounds", {**source, "charges": number})
        assert host.state()["board"]["charges"] == number
        host.do("POST", f"/rounds/{number}/close")


def test_a_personal_board_has_its_rounds_charges(host):
    ada = host.join("Ada")
    board = {"puzzle": "minefield", "level": "easy", "charges": 2, "personal": True}
    homework = {"title": "Breaking through", "deadline": time.time() + 600, "boards": [board]}
    (number,) = host.do("POST", "/assignments", homework)["rounds"]
    assert ada.do("GET", f"/rounds/{number}")["board"]["charges"] == 2


def test_a_lesson_keeps_its_charges_when_it_is_written_and_pinned():
    lesson = lessons.read(f'{LESSON}puzzle = "maze"\ntext = """{TWO_WALLS}"""\ncharges = 2')
    assert lessons.read(lessons.write(lesson)) == lesson
    assert ids.decode(lessons.pinned(lesson, boards.make).boards[0].link).charges == 2


@pytest.mark.parametrize(("puzzle", "charges"), [("maze", 4), ("maze", -1), ("roads", 1)])
def test_a_lesson_with_impossible_charges_is_refused(puzzle, charges):
    with pytest.raises(InputError, match=r"Board 1: .*charges"):
        lessons.read(f'{LESSON}puzzle = "{puzzle}"\nlevel = "easy"\ncharges = {charges}')
