"""Files as people bring them: each gives its answer, or a refusal with the true cause."""

import json
import shlex
import tracemalloc
from pathlib import Path

import pytest
from click.testing import CliRunner

from crowflies.cli import main
from crowflies.play import boards, ids, verdicts
from crowflies.puzzles import registry
from crowflies.rooms import lessons

BROUGHT = Path(__file__).with_name("brought")
BACK = "solve roads --start B --goal A"
MOVING_AI = "type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n"


def run(command, source):
    """The source is a file's name, or its text."""
    text = source if "\n" in source else (BROUGHT / source).read_text("utf-8")
    return CliRunner().invoke(main, shlex.split(command), text.encode(), catch_exceptions=False)


def triangle(heading, one_way, two_way):
    return f"from,to,cost,{heading}\nA,B,1,{one_way}\nB,C,5,{two_way}\nC,A,5,{two_way}\n"


@pytest.mark.parametrize(
    ("source", "command", "length", "told"),
    [
        ("canvas-size-line.txt", "solve line --closed", 1200, "line 1 (the size of the canvas)"),
        ("count-line.txt", "solve line --closed", 14, "line 1 (the number of points)"),
        ("xyz.csv", "solve line", 13, "z from 'z'"),
        ("xyz.csv", "solve line --column z=", 5, "Left out: the column 'z'"),
        ("unit-square.tsp", "solve line --closed", 0, "Warning: TSPLIB's rounding"),
        ("matrix-named.csv", "solve line", 6, "distances between 4 points"),
        ("matrix-named.csv", "solve roads --start A --goal D", 4, "4 rows, with 4 towns"),
        ("matrix3.csv", "solve roads --all-pairs", 7, "numbered from 1"),
        ("matrix3.csv", "solve roads --layout table --start 0 --goal 5", 2, "cost from '3'"),
        ("two-count-lines.txt", "solve roads --start 0 --goal 2", 0.75, "lines 1 to 2"),
        ("towns-roads-source.txt", "solve roads --start 1 --goal 5 --skip 1", 18, "line 1"),
        ("towns-roads-source.txt", "solve roads --start 1 --goal 5 --skip 0", 10, "5 rows"),
        ("adjacency.txt", "solve roads --start 1 --goal 4", 3, "its neighbours"),
        ("oneway.csv", BACK, 10, "one-way roads, as on line 2"),
        ("oneway.csv", f"{BACK} --two-way", 1, "Roads are two-way"),
        ("reverse-cost.csv", BACK, 10, "reverse_cost from"),
        ("reverse-cost.csv", "solve roads --start A --goal C", 5, "one-way"),
        ("minutes-and-cost.csv", "solve roads --goal Cray --column cost=Minutes", 20, "minutes"),
        ("minutes-and-cost.csv", "solve roads --goal Cray --column cost=4", 2, "in £"),
        ("hash-ab.txt", "solve maze", 4, "# is a wall"),
        ("1 0 0\n2 3 4\n3 6 0\n", "solve line", 10, "x from '2', y from '3'"),
        ("3\nAsh,0,0\nElm,3,4\nOak,6,0\n", "solve line", 10, "name from '1'"),
        ("0,0,Ash\n3,4,Elm\n", "solve line", 5, "name from '3'"),
        ("3\n0 5 9\n5 0 2\n9 2 0\n", "solve line", 7, "matrix"),
        ("A B C\nA 0 5 9\nB 5 0 2\nC 9 2 0\n", "solve line", 7, "matrix"),
        ("A,B,C\n0,5,9\n5,0,2\n9,2,0\n", "solve roads --start A --goal C", 7, "matrix"),
        ("Trips\nkm;A;B;C\nA;-\nB;5,5;-\nC;9;2;-\n", "solve roads", 7.5, "in km"),
        (",A,B,C\nA,0,1,\nB,,0,5\nC,5,,0\n", BACK, 10, "one-way"),
        ("0 4 0 0\n4 0 8 0\n0 8 0 7\n0 0 7 0\n", "solve roads", 19, "0 between two towns"),
        ("city1,city2,distance\nA,B,2\nB,C,3\n", "solve roads", 5, "no unit"),
        ("3 2\n1 2 4\n2 3 4\n", "solve roads", 8, "numbers of towns and roads"),
        ("1,2,4\n2.0,3,4\n", "solve roads", 8, "one town"),
        ("My graph\n1\t2,1e0\t3,5\n2\t1,1\t3,1\n3\t2,1\t1,5\n", "solve roads", 2, "line 1"),
        ("A: B C\nB: A\nC: A D\nD: C\n", "solve roads", 2, "cost of 1"),
        (triangle("One-way?", "yes", ""), BACK, 10, "one-way"),
        (triangle("oneway", "-1", "no"), "solve roads --start A --goal B", 10, "one-way"),
        (triangle("dir", "FT", "B"), BACK, 10, "one-way"),
        (triangle("Type", "Directed", "Undirected"), BACK, 10, "one-way"),
        (triangle("bidirectional", "0", "1"), BACK, 10, "one-way"),
        (triangle("type", "lane", "motorway"), BACK, 1, "Left out: the column 'type'"),
        (triangle("km", "9", "9"), BACK, 1, "Warning: The cost is taken from 'cost'"),
        ("source,target,length,cost,reverse_cost\nA,B,9,1,3\n", BACK, 3, "'length'"),
        ("A,B,1\nB,A,7\n", BACK, 1, "Warning: Line 1"),
        ("A maze\n  S..#\n  ##.#\n  E..#\n", "solve maze", 6, "3 rows of 4 cells"),
        ("S # .\n. # .\n. . E\n", "solve maze", 4, "3 rows of 3 cells"),
        ("#,#,#,#\n#,S,,#\n#,#,E,#\n", "solve maze", 2, "3 rows of 4 cells"),
        (MOVING_AI, "solve maze --start 0,1 --goal 2,1", 4, "diagonal moves are left out"),
        ("1 1 1\n1 1 1\n", "solve minefield", 2, "0 is a mine"),
    ],
)
def test_a_file_gives_its_answer_and_says_how_it_was_read(source, command, length, told):
    result = run(f"{command} --json", source)
    assert result.exit_code == 0, result.stderr
    assert json.loads(result.stdout)["length"] == length
    assert told in result.stderr


@pytest.mark.parametrize(
    ("source", "command", "causes"),
    [
        ("minutes-and-cost.csv", "solve roads", ["'Minutes' or 'Cost (£)'", '"cost=Minutes"']),
        ("towns-roads-source.txt", "solve roads", ["5 towns", "road from 5 to 4", "--skip 1"]),
        ("0,1,4\n1,0,3\n2,1,0\n", "solve roads", ["matrix", "from, to", "--layout table"]),
        ("1 2 4\n2 1 3\n3 2 4\n4 1 3\n", "solve roads", ["neighbours", "--layout adjacency"]),
        ("1\t2,\t3,5\n2\t1,1\t3,1\n3\t2,1\t1,5\n", "solve roads", ["Line 1", "cost is missing"]),
        ("1 2,5\n2 3,5\n", "solve roads", ["--two-way", "--directed"]),
        ("600 600\n1.5 2.5\n3.5 9.1\n7.2 7.3\n", "solve line", ["canvas, or a point"]),
        ("5 1 2\n9 3 4\n2 5 7\n", "solve line", ["which column", "--column x=…"]),
        (",A,B,C\nA,0,1,2\nB,3,0,5\nC,2,5,0\n", "solve line", ["Line 2", "same both ways"]),
        (triangle("oneway", "often", "no"), "solve roads", ["Line 2", "not a one-way mark"]),
        ("oneway.csv", "link roads", ["Line 2", "A to B is one-way", "solve roads"]),
        ("reverse-cost.csv", "link roads", ["Line 2", "one-way"]),
        ("xyz.csv", "link line", ["have a z", '--column "z="']),
        ("oneway.csv", "solve line", ["looks like a map of roads"]),
        (MOVING_AI, "link line", ["looks like a Moving AI map"]),
        ("hash-ab.txt", "link minefield", ["looks like a maze"]),
        ("#####\n#A  #\n#?#B#\n#####\n", "solve maze", ["Line 3", "'?'", "# for a wall"]),
        ("#####\n#A  #\n#B#\n#####\n", "solve maze", ["Line 3", "3 cells"]),
    ],
)
def test_a_file_is_refused_with_the_true_cause_or_both_meanings(source, command, causes):
    result = run(command, source)
    assert (result.exit_code, result.stdout) == (1, "")
    assert [cause for cause in causes if cause not in result.stderr] == [], result.stderr


@pytest.mark.parametrize("options", ["", "--column x=longitude --column y=latitude"])
def test_degrees_are_measured_on_the_globe_however_they_are_chosen(options):
    assert "389.168 km" in run(f"solve line {options}", "degrees.csv").stdout


def test_a_board_from_tsplib_says_what_it_lost_even_in_a_lesson():
    text = (BROUGHT / "unit-square.tsp").read_text()
    lesson = lessons.read(f'title = "T"\n[[boards]]\npuzzle = "line"\ntext = """{text}"""')
    for told in (
        run("link line", text).stderr,
        lessons.pinned(lesson, boards.make).boards[0].notes,
    ):
        assert "EUC_2D distances are left out" in told
        assert "closed tour is left out" in told


@pytest.mark.parametrize(
    ("heading", "unit", "excess"),
    [
        ("cost", "minutes", "12.25 minutes"),
        ("Distance (km)", "km", "12.25 km"),
        ("time_h", "hours", "12.25 hours"),
        ("Fare (€)", "€", "€12.25"),
        ("distance", "", "612.5%"),
    ],
)
def test_a_map_keeps_its_unit(heading, unit, excess):
    link = run("link roads", f"from,to,{heading}\nA,C,14.25\nA,B,1\nB,C,1\n").stdout
    board, puzzle = ids.decode(f"({link.strip()})."), registry.puzzle("roads")
    assert board.unit == unit == boards.from_text("roads", puzzle.to_text(board)).unit
    best = puzzle.solve(board, 1, print)
    assert verdicts.judge(board, [0, 1], best).message.startswith(f"{excess} ")
    said = [puzzle.repair(board, [0, 1], best).message]
    said += [item for replay in puzzle.replays.values() for item in replay.run(board)]
    assert ("minute" in str(said).lower()) == (unit == "minutes")


@pytest.mark.parametrize(
    ("puzzle", "text", "steps"),
    [("maze", "SE\n" + "00\n" * 300_000, "1\n"), ("minefield", "1,1\r\n" * 300_000, "1\n")],
    ids=["maze", "minefield"],
)
def test_a_tall_grid_takes_no_memory_for_each_row(puzzle, text, steps):
    run(f"solve {puzzle}", text[:100])
    tracemalloc.start()
    answer = run(f"solve {puzzle}", text).stdout
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert answer == steps
    assert peak < 30 * 600_000
