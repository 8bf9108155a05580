"""The placer, by the widths that it reckons with. tests/browser measures real fonts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict

from crowflies.play import boards
from crowflies.puzzles import registry
from crowflies.puzzles.labels.placing import USUAL_SPAN
from crowflies.puzzles.protocol import LEVELS
from support.puzzles.boards import generated
from support.puzzles.crowded import IN_A_ROW, NETWORK, ROMANIA, SQUARE, Box, assert_legible


def placed(board):
    """A board's labels, once each of its letterings is found legible."""
    labels, fields = registry.puzzle(board.puzzle).labels(board), asdict(board)
    sites, ends = range(len(board.points)), (fields.get("start"), fields.get("goal"))
    owners = [(site, site) for site in sites] + [road[:2] for road in fields.get("roads", [])]
    for lettering in labels.letterings:
        em, boxes = max(board.width, board.height) / lettering.span, []
        for (a, b), text, width, spot in zip(
            owners, labels.texts, labels.widths, lettering.spots, strict=True
        ):
            if spot:
                (ax, ay), (bx, by), half = board.points[a], board.points[b], width * em / 2
                x = ax + spot.share * (bx - ax) + spot.right * em
                y = ay + spot.share * (by - ay) + spot.down * em
                boxes.append(Box(text, x - half, y - 0.57 * em, x + half, y + 0.57 * em))
        radii = [em * (lettering.end_radius if s in ends else lettering.radius) for s in sites]
        assert_legible(fields, boxes, radii)
    return labels


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("puzzle", ["line", "roads"])
def test_every_label_of_a_level_fits_at_the_usual_size(puzzle, level):
    for seed in range(4):
        last = placed(generated(puzzle, level, seed)).letterings[-1]
        assert (last.span, last.missing) == (USUAL_SPAN, 0)


def test_the_costs_of_crossing_roads_move_off_the_crossing():
    labels = placed(boards.from_fields("roads", SQUARE))
    assert labels.texts[-2:] == ["40", "3"]
    assert not labels.letterings[-1].missing


def test_a_road_that_runs_along_another_names_its_ends():
    labels = placed(boards.from_fields("roads", IN_A_ROW))
    assert [text.replace("\N{EN DASH}", "-") for text in labels.texts[3:]] == [
        "A-B: 5",
        "B-C: 6",
        "A-C: 9",
    ]
    assert not labels.letterings[-1].missing


def test_a_crowded_map_is_labelled_in_full_at_some_zoom():
    for text in (ROMANIA, NETWORK):
        letterings = placed(boards.from_text("roads", text)).letterings
        assert letterings[0].missing
        assert not letterings[-1].missing


@st.composite
def drawn_maps(draw):
    """Towns on a coarse lattice, where roads often cross, overlap and touch the edge."""
    ticks = st.integers(0, 8).map(lambda tick: 45 * tick)
    points = draw(st.lists(st.tuples(ticks, ticks), min_size=2, max_size=10, unique=True))
    pairs = [(a, b) for a in range(len(points)) for b in range(a)]
    roads = [
        [a, b, draw(st.sampled_from([0, 7, 12.5, 140, 10**9]))]
        for a, b in draw(st.lists(st.sampled_from(pairs), max_size=16, unique=True))
    ]
    stems = st.sampled_from(["", "W", "Llanfair ", "東京", "M" * 39])
    names = [draw(stems) + "abcdefghij"[town] for town in range(len(points))]
    return {**SQUARE, "points": points, "roads": roads, "names": names, "goal": 1}


@settings(max_examples=40)
@given(drawn_maps())
def test_any_drawn_map_is_legible_at_every_size_and_whole_at_the_last(fields):
    assert not placed(boards.from_fields("roads", fields)).letterings[-1].missing


def test_points_that_nearly_coincide_are_numbered_or_else_listed():
    huddle = [(500 + x / 10, 500 + y / 10) for x in range(0, 50, 10) for y in range(0, 50, 10)]
    text = "\n".join(f"{x},{y}" for x, y in [(20, 20), (980, 900), *huddle])
    board = boards.from_text("line", text)
    assert not placed(board).letterings[-1].missing
    sheet = registry.puzzle("line").worksheet(board)
    listed = {row[0] for row in sheet.table.rows}
    drawn = {str(number) for number in range(1, 28) if f">{number}</text>" in sheet.sketch}
    assert len(listed | drawn) == len(listed) + len(drawn) == 27
