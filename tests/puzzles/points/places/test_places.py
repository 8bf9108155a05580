import re
from itertools import combinations
from math import dist
from random import Random

import pytest

from crowflies.errors import InputError
from crowflies.play import boards, hints, ids, verdicts
from crowflies.play.views import board_view
from crowflies.puzzles import registry
from crowflies.puzzles.points.places.land import land_on
from crowflies.puzzles.points.places.maps import CITIES, maps
from crowflies.puzzles.points.places.projection import fitted
from support.puzzles.places import PACIFIC, brute_force, haversine, kilometres, table_of

# South, north, west and east.
REGIONS = {
    "world": (-90, 90, -180, 180),
    "date line": (-30, 10, 165, 200),
    "arctic": (72, 90, -180, 180),
    "antarctic": (-90, -60, -180, 180),
    "one town": (48.8, 48.9, 2.2, 2.4),
}


def solved(board):
    return registry.puzzle(board.puzzle).solve(board, 10, lambda *_: None)


@pytest.mark.parametrize("puzzle", ["line", "tour"])
@pytest.mark.parametrize("region", REGIONS)
def test_places_agree_with_brute_force(puzzle, region):
    chance, (south, north, west, east) = Random(f"{puzzle} {region}"), REGIONS[region]
    rules, closed = registry.puzzle(puzzle), puzzle == "tour"
    for count in (2, 3, 4, 5, 6, 6):
        places = [
            (chance.uniform(south, north), round((chance.uniform(west, east) + 180) % 360 - 180, 5))
            for _ in range(count)
        ]
        board = boards.from_text(puzzle, table_of(places))
        assert list(board.places) == places
        assert ids.decode(ids.encode(board)) == board
        assert boards.from_text(puzzle, rules.to_text(board)) == board
        best = solved(board)
        assert best.length == pytest.approx(brute_force(places, closed), rel=1e-9)
        route = chance.sample(range(count), count)
        verdict = verdicts.judge(board, route, best)
        assert verdict.length == pytest.approx(kilometres(places, route, closed), rel=1e-9)
        assert (verdict.verdict == "shortest") == (verdict.length == pytest.approx(best.length))
        if verdict.verdict == "longer":
            assert (
                kilometres(places, rules.repair(board, route, best).route, closed) < verdict.length
            )


def test_sentences_name_places_and_count_kilometres():
    board = boards.from_text("tour", PACIFIC)
    best = solved(board)
    assert "misses Tarawa" in verdicts.judge(board, [0, 1, 2, 3, 4], best).message
    longer = verdicts.judge(board, [0, 1, 2, 3, 4, 5], best)
    assert longer.message.startswith(f"{longer.length - best.length:,.0f} km (")
    assert not re.search(r"point \d", str(hints.hint(board, [0, 1, 2, 3, 4, 5], best, 2)))


@pytest.mark.parametrize(
    "places",
    [
        [(-18, 178), (-18, -172), (-8, 178)],
        [(70, 179), (70, -175), (73, 179)],
        [(60, 10), (60, 13), (62, 10)],
        [(-55, -70), (-55, -66), (-52, -70)],
    ],
)
def test_north_is_up_and_east_is_right_and_the_picture_is_true_to_scale(places):
    points = (here, east, north) = boards.from_text("line", table_of(places)).points
    assert east[0] - here[0] > 10 * abs(east[1] - here[1])
    assert here[1] - north[1] > 10 * abs(north[0] - here[0])
    pairs = combinations(range(3), 2)
    scales = [dist(points[a], points[b]) / haversine(places[a], places[b]) for a, b in pairs]
    assert max(scales) / min(scales) < 1.01


def is_on_land(path, point):
    """By the even-odd rule."""
    crossings, (x, y) = 0, point
    for ring in path.split("M")[1:]:
        ax, ay, *steps = map(float, re.split("[ l]", ring))
        for dx, dy in zip(steps[::2], steps[1::2], strict=True):
            crossings += (ay > y) != (ay + dy > y) and x < ax + dx * (y - ay) / dy
            ax, ay = ax + dx, ay + dy
    return crossings % 2 == 1


@pytest.mark.parametrize(
    ("land", "sea"),
    [
        ([(67, 179), (67, -178), (65, -155)], [(58, 179), (58, -178)]),
        ([(75, -40), (66, 100), (65, -150), (67, 180)], [(90, 0), (70, 0)]),
        ([(-89, 10), (-75, 90), (-80, -110)], [(-60, 180), (-62, 0)]),
        ([(40, -100), (0, 20), (-25, 135), (50, 90), (-10, -55)], [(0, -30), (-20, 80)]),
        ([(48, 2), (49, 3)], []),
    ],
)
def test_land_and_sea_lie_where_they_do_on_earth(land, sea):
    projection = fitted([*land, *sea])
    coasts = land_on(projection).coasts
    found = [is_on_land(coasts, point) for point in projection.points([*land, *sea])]
    assert found == [True] * len(land) + [False] * len(sea)


@pytest.mark.parametrize("name", maps())
def test_a_map_gives_a_fresh_choice_of_its_cities(name):
    def on_map(level, seed):
        return boards.make(boards.BoardRequest("tour", level, seed, map=name))

    board = on_map("easy", 1)
    assert board == on_map("easy", 1) == ids.decode(ids.encode(board))
    assert (board.map, board.level, len(set(board.names))) == (name, "easy", CITIES["easy"])
    assert set(board.names) != set(on_map("easy", 2).names)
    assert len(maps()[name].cities) > 1.5 * CITIES["expert"]


def test_a_place_can_be_erased_but_not_moved():
    fields = board_view(boards.from_text("tour", PACIFIC))
    fewer = {**fields, **{name: fields[name][1:] for name in ("points", "names", "places")}}
    assert ids.decode(ids.encode(boards.from_fields("tour", fewer))).points == fields["points"][1:]
    with pytest.raises(InputError, match="Suva is not drawn where"):
        boards.from_fields("tour", {**fields, "points": [(9, 9), *fields["points"][1:]]})
    with pytest.raises(InputError, match="one name and one place"):
        boards.from_fields("tour", {**fields, "points": [(9, 9), *fields["points"]]})


@pytest.mark.parametrize(
    "text",
    [
        "city,latitude,longitude\nRio,-22.9,-43.2\nOslo,59.91,10.75\n",
        "Lng\tLat\tName\n-43.2\t-22.9\tRio\n10.75\t59.91\tOslo\n",
        "Our trip\n\nCustomer;Long (°);LAT (°)\nRio;-43,200;-22,900\nOslo;10,750;59,910\n",
        "stop_id,stop_name,stop_lat,stop_lon\nR1,Rio,-22.9,-43.2\nO1,Oslo,59.91,10.75\n",
        "id,place,decimalLatitude,decimalLongitude\n7,Rio,−22.9,−43.2\n8,Oslo,+59.91,10.75\n",
        "name,lat,lon\nRio,22.9° S,43°12′W\nOslo,59°54'36\"N,E 10.75\n",
        "name lat lon\nRio -22.9 -43.2\nOslo 59.91 10.75\n",
    ],
)
def test_a_table_is_read_as_people_write_it(text):
    board = boards.from_text("line", text)
    assert (board.names, board.places) == (("Rio", "Oslo"), ((-22.9, -43.2), (59.91, 10.75)))


def test_a_heading_may_give_the_hemisphere():
    board = boards.from_text("line", "Lat (N),Lon (W)\n40.7,74\n34,118.2\n")
    assert (board.names, board.places) == (("1", "2"), ((40.7, -74), (34, -118.2)))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("A,1,2\nB,139.7,35.7", "Line 3: the latitude of 'B' is 139.7.*wrong way round"),
        ("A,1,2\nB,3,-181", "Line 3: the longitude of 'B' is -181"),
        ("A,1,2\nB,,4", "Line 3: the latitude of 'B' is missing"),
        ("A,nan,2\nB,3,4", "Line 2: the latitude of 'A' is 'nan'"),
        ("A,1E,2\nB,3,4", "Line 2: the latitude of 'A' is '1E'"),
        ("A,1,2\nB,3,4\nC,1.0,2", "Line 4: 'C' is at the same place as 'A' on line 2"),
        ("A,5,180\nB,5,-180", "Line 3: 'B' is at the same place"),
        ("A,90,10\nB,90,20", "Line 3: 'B' is at the same place"),
        ("\n".join(f"{'long name ' * 5}{n},{n / 3},9" for n in range(200)), "do not fit in a link"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_row_is_named(rows, cause):
    with pytest.raises(InputError, match=cause):
        boards.from_text("tour", f"name,lat,lon\n{rows}\n")
