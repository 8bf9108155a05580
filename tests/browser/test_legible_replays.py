"""What a replay paints on its canvases can be read on a phone."""

import re

import pytest
from playwright.sync_api import expect

from support.pages.chromium import PHONE
from support.pages.legibility import RECORD_LETTERING, lettering, lettering_faults
from support.pages.viewer import Viewer
from support.puzzles.boards import make_board

STATIONS = "from,to,minutes\n" + "".join(f"Station {n},Station {n + 1},2.5\n" for n in range(1, 8))


@pytest.fixture
def watch(shared_server, new_page):
    def open_replay(puzzle, query, **wanted):
        board = make_board(shared_server, puzzle, **wanted)
        page = new_page(PHONE, reduced_motion="reduce")
        page.add_init_script(RECORD_LETTERING)
        page.goto(f"{shared_server.url}/watch/{board['id']}?algorithm={query}")
        return Viewer(page).wait_for_every_step(), board

    return open_replay


def test_the_matrix_tells_like_names_apart(watch):
    viewer, _ = watch("roads", "floyd-warshall", text=STATIONS)
    viewer.press("To the end")
    canvas = viewer.page.locator(".diagram canvas")
    words = [word["text"] for word in lettering(canvas)]
    assert [words.count(f"S{n}") for n in range(1, 9)] == [2] * 8
    assert "17.5" in words
    assert not lettering_faults(canvas)
    expect(viewer.page.locator(".diagram")).to_contain_text("S8: Station 8")


def test_the_charts_of_a_race_keep_their_labels_whole_and_apart(watch):
    viewer, _ = watch("line", "branch-and-cut&race=held-karp", level="medium", seed=1)
    bounds, bars = viewer.page.locator(".diagram canvas").all()
    for width, height in [(360, 740), (320, 568)]:
        viewer.page.set_viewport_size({"width": width, "height": height})
        for position in (viewer.last // 2, viewer.last):
            viewer.scrub(position)
            assert lettering_faults(bounds) + lettering_faults(bars) == []
        assert [word["text"].split()[0] for word in lettering(bounds)] == ["Bound", "Best"]
        assert len(lettering(bars)) > 5


def test_the_chosen_speed_outlasts_a_change_of_opponent(watch):
    viewer, _ = watch("maze", "bfs", level="easy", seed=1)
    speed = viewer.page.get_by_label("Speed")
    speed.select_option("300")
    viewer.page.get_by_label("Race against").select_option("a-star")
    expect(viewer.panes).to_have_count(2)
    viewer.wait_for_every_step()
    expect(speed).to_have_value("300")


@pytest.mark.parametrize(
    ("puzzle", "query", "name"),
    [
        ("roads", "dijkstra&race=floyd-warshall", r"(?<!^)\b[A-Z]\b"),
        ("line", "nearest-neighbour&race=two-opt", r"(?<=[Pp]oint )\d+\b"),
    ],
)
def test_what_a_races_captions_name_is_labelled(watch, puzzle, query, name):
    viewer, _ = watch(puzzle, query, level="hard", seed=1)
    mentions = 0
    for position in range(1, 4):
        viewer.scrub(position)
        for pane in viewer.panes.all():
            labels = {word["text"] for word in lettering(pane.locator(".board-frame canvas"))}
            caption = pane.locator(".caption").text_content()
            named = set(re.findall(name, caption))
            assert named <= labels, caption
            mentions += len(named)
    assert mentions
