import csv
import io
import json

import pytest
from click.testing import CliRunner

from crowflies.cli import main
from support.puzzles.places import PACIFIC, brute_force

PLACES = {name: (float(a), float(b)) for name, a, b in csv.reader(PACIFIC.splitlines()[1:])}
ROUND_TRIP = brute_force(list(PLACES.values()), closed=True)


def run(command, text=PACIFIC):
    return CliRunner().invoke(main, command.split(), input=text.encode())


def test_a_trip_is_given_by_name_in_kilometres_as_the_crow_flies():
    assert f"{ROUND_TRIP:.3f} km, as the crow flies" in run("solve tour").stdout
    answer = json.loads(run("solve tour --json").stdout)
    assert answer["length"] == pytest.approx(ROUND_TRIP)
    assert answer["stops"] == [list(PLACES)[stop] for stop in answer["route"]]


def test_a_trip_exports_in_order_and_its_names_stay_text():
    result = run("solve tour --csv", PACIFIC.replace("Suva", "=1+1"))
    _, *rows = csv.reader(io.StringIO(result.stdout))
    assert rows[0][:4] == ["1", "'=1+1", "-18.14", "178.43"]
    assert sum(float(row[4]) for row in rows) == pytest.approx(ROUND_TRIP, abs=0.01)
    assert "as the crow flies" in result.stderr
    assert json.loads(run("solve tour --json", result.stdout).stdout)["stops"][0] == "=1+1"


def test_geojson_has_longitude_first_and_is_cut_at_the_180th_meridian():
    *stops, route = json.loads(run("solve tour --geojson").stdout)["features"]
    for stop in stops:
        assert tuple(stop["geometry"]["coordinates"][::-1]) == PLACES[stop["properties"]["name"]]
    lines = route["geometry"]["coordinates"]
    assert lines[0][0] == lines[-1][-1] == [178.43, -18.14]
    assert [len({x > 0 for x, _ in line}) for line in lines] == [1, 1, 1]


@pytest.mark.parametrize(("puzzle", "length"), [("line", 6), ("tour", 10)])
def test_a_table_of_distances_is_solved_named_or_bare(puzzle, length):
    rows = ["0,1,9,4", "1,0,2,9", "9,2,0,3", "4,9,3,0"]
    named = ",A,B,C,D\n" + "\n".join(map(",".join, zip("ABCD", rows, strict=True)))
    with_names, bare = (
        json.loads(run(f"solve {puzzle} --json", text).stdout) for text in (named, "\n".join(rows))
    )
    assert with_names.pop("stops") == ["ABCD"[stop] for stop in bare["route"]]
    assert with_names == bare
    assert bare["length"] == length


def test_numbers_along_both_edges_are_names_only_where_that_is_clear():
    inside = "\n{0},,2,9\n{1},2,,3\n{2},9,3,"
    for corner in ("", "-"):
        unclear = run("solve tour", f"{corner},1,9,4" + inside.format(1, 9, 4))
        assert (unclear.exit_code > 0, "names or distances" in unclear.stderr) == (True, True)
    for clear in ("name,1,9,4" + inside.format(1, 9, 4), ",1,2,3" + inside.format(1, 2, 3)):
        assert json.loads(run("solve tour --json", clear).stdout)["length"] == 14


def test_a_spreadsheets_exponents_may_fill_the_diagonal():
    table = "0E+00,1,9,4\n1,0.00E+00,2,9\n9,2,0,3\n4,9,3,0"
    assert json.loads(run("solve tour --json", table).stdout)["length"] == 10


def test_only_real_places_export():
    assert "needs a table with latitude" in run("solve tour --csv", "0,0\n1,1\n").stderr
    assert "only one" in run("solve tour --csv --json").stderr
