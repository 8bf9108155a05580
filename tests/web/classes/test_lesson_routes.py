import pytest

from crowflies.play.boards import BoardRequest, make
from crowflies.rooms import lessons

ONE_BOARD = 'title = "A"\n[[boards]]\npuzzle = "maze"\nlevel = "easy"\n'


@pytest.mark.parametrize("name", lessons.shipped())
def test_a_shipped_lesson_survives_json_and_a_file(host, name):
    table = host.do("GET", f"/lessons/shipped/{name}")
    file = host.ask("POST", "/lessons/write", table).text
    assert lessons.read(file) == lessons.shipped_lesson(name)
    assert host.do("POST", "/lessons/read", data=file.encode()) == table


def test_a_seed_that_javascript_would_round_makes_the_same_board(host):
    seed = 2**53 + 1
    (board,) = host.do("POST", "/lessons/read", data=f"{ONE_BOARD}seed = {seed}")["boards"]
    assert board["seed"] == str(seed)
    assert make(BoardRequest(**board)) == make(BoardRequest("maze", "easy", seed))


def test_both_ways_refuse_in_the_words_of_an_upload(host):
    file = f"{ONE_BOARD}hint = true"
    table = {"title": "A", "boards": [{"puzzle": "maze", "level": "easy", "hint": True}]}
    refusal = host.ask("PUT", "/lesson", data=file).json()
    assert "Did you mean `hints`?" in refusal["error"]
    assert host.ask("POST", "/lessons/read", data=file).json() == refusal
    assert host.ask("POST", "/lessons/write", table).json() == refusal


def test_no_file_is_written_that_a_room_would_refuse(host):
    table = {"title": "A", "boards": [{"puzzle": "maze", "text": "a shopping list"}]}
    assert "Board 1: Its `text`" in host.ask("POST", "/lessons/write", table).json()["error"]
