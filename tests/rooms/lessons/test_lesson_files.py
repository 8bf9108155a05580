import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.errors import InputError
from crowflies.play import boards, ids
from crowflies.rooms import lessons
from crowflies.rooms.lessons import Lesson, LessonBoard

FILE = '''\
format = 1
title = "Détours"

[[boards]]
puzzle = "maze"
level = "easy"
seed = 7
timer = 60
hints = true
question = "Why?"
replay = "bfs"

[[boards]]
puzzle = "maze"
text = """
S10
00E
"""
'''
LESSON = Lesson(
    title="Détours",
    boards=[
        LessonBoard(
            puzzle="maze", level="easy", seed=7, timer=60, hints=True, question="Why?", replay="bfs"
        ),
        LessonBoard(puzzle="maze", text="S10\n00E\n"),
    ],
)


@pytest.mark.parametrize(
    "file",
    [
        FILE,
        FILE.replace("format = 1\n", ""),
        "\ufeff" + FILE,
        FILE.encode("utf-8-sig"),
        FILE.encode("cp1252"),
        FILE.replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_a_lesson_reads_however_it_was_saved(file):
    assert lessons.read(file) == LESSON


def test_each_way_of_giving_a_board_makes_that_board():
    seeded, typed = (board.board(boards.make) for board in LESSON.boards)
    assert seeded == boards.generate("maze", "easy", 7, {})
    assert list(typed.rows) == ["S10", "00E"]
    link = f"https://example.edu/games/play/{ids.encode(typed)}"
    lesson = lessons.read(f'title = "T"\n[[boards]]\nlink = "{link}"\nreplay = "a-star"')
    assert lesson.boards[0].board(boards.make) == typed


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "has `format = 2`, and .* reads only `format = 1`"),
        ('"Why?"', "Why?", "not valid TOML: .*line 10"),
        ('"Why?"', "[" * 5000, "nested too deeply"),
        ('title = "Détours"', "", "The lesson: It needs `title`"),
        ("title", "Titel", "The lesson: .*`Titel`. Did you mean `title`"),
        ("[[boards]]", "[[board]]", "Did you mean `boards`"),
        ("hints", "hint", "Board 1: .*`hint`. Did you mean `hints`"),
        ("hints", "colour", "Board 1: .*The keys are title, link"),
        ("true", '"yes"', "Board 1: `hints` must be true or false, not text"),
        ("60", "2", "Board 1: `timer` must be at least 5"),
        ("Why?", "?" * 1001, "Board 1: `question` must have at most 1,000 characters"),
        ('"easy"', '"simple"', "Board 1: `level` .*'simple'.*easy, medium, hard, expert"),
        ('"maze"', '"chess"', "Board 1: There is no puzzle called 'chess'"),
        ('"bfs"', '"dijkstra"', "Board 1: .*no replay called 'dijkstra'. Choose .*bfs"),
        ('level = "easy"', "", "Board 1: Give .* has puzzle and seed"),
        ("text =", 'level = "easy"\ntext =', "Board 2: Give .* has level and puzzle and text"),
        ('puzzle = "maze"\nlevel = "easy"\nseed = 7', 'link = "maze-A"', "Board 1: .*damaged"),
        ("00E", "0E", "Board 2: Its `text` cannot be played. Line"),
        ("Why?", "?" * 1_000_000, "at most 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_lesson_is_refused_with_the_place_and_cause(old, new, message):
    with pytest.raises(InputError, match=message):
        lessons.pinned(lessons.read(FILE.replace(old, new)), boards.make)


@pytest.mark.parametrize(("count", "message"), [(0, "at least 1 item"), (201, "at most 200 items")])
def test_a_lesson_that_could_not_be_read_is_not_written(count, message):
    with pytest.raises(InputError, match=f"`boards` .*{message}"):
        lessons.write(Lesson(title="T", boards=LESSON.boards[:1] * count))


@given(st.text(min_size=1, max_size=20), st.text() | st.text("\"'\\\n #=[]"))
def test_what_is_written_reads_back(title, notes):
    board = LessonBoard(puzzle="line", level="hard", question=title, notes=notes, speed=True)
    lesson = Lesson(title=title, notes=notes, boards=[board, *LESSON.boards])
    assert lessons.read(lessons.write(lesson).encode()) == lesson


VALUES = st.sampled_from(
    ["0", "-1", "1.5", "nan", "9" * 5000, "true", '""', '"maze"', "[]", "[1]", "{}", "2030-01-01"]
)
KEYS = st.sampled_from(["format", "boards", *LessonBoard.__struct_fields__])


@given(
    st.integers(0, 17),
    st.integers(0, 17),
    st.builds("{} = {}".format, KEYS, VALUES) | st.text(max_size=10),
)
def test_a_damaged_file_is_refused_or_every_board_can_be_played(start, cut, junk):
    lines = FILE.splitlines()
    lines[start : start + cut] = [junk]
    try:
        lesson = lessons.pinned(lessons.read("\n".join(lines)), boards.make)
    except InputError:
        return
    assert all(board.board(boards.make).width for board in lesson.boards)


@pytest.mark.parametrize("name", ["breadth-first", "weights", "greedy", "round-trips"])
def test_a_shipped_lesson_is_pinned_complete_and_fills_45_minutes(name):
    lesson = lessons.shipped()[name]
    joining, *on_boards, closing = map(int, re.findall(r"\d+", lesson.notes))
    assert joining + sum(on_boards) + closing == 45
    for board, minutes in zip(lesson.boards, on_boards, strict=True):
        assert board.level is None
        assert all([board.title, board.question, board.replay, board.notes])
        assert board.link or board.text
        # Drawing leaves most of the time for talk. In an exercise, the work is the point.
        assert board.timer <= 40 * minutes if board.exercise else board.timer < 20 * minutes
    assert any(board.exercise for board in lesson.boards)
    assert any(board.collect for board in lesson.boards)
    assert lessons.read(lessons.write(lesson)) == lesson


def test_the_example_in_the_docs_is_a_lesson():
    page = (Path(__file__).parents[3] / "docs" / "lessons.md").read_text("utf-8")
    lesson = lessons.read(re.search("```toml\n(.*?)```", page, re.DOTALL)[1])
    assert [board.board(boards.make).puzzle for board in lesson.boards] == ["maze", "line", "roads"]
