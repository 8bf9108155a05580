"""A course page on another site, holding the snippet that a page offered."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from msgspec import to_builtins
from msgspec.structs import asdict
from playwright.sync_api import expect

from crowflies.play import ids
from crowflies.play.exercises import whole_run
from support.pages import chromium
from support.pages.accessibility import assert_accessible
from support.pages.exercise import Student
from support.pages.hand import Hand
from support.pages.viewer import Viewer
from support.puzzles.boards import best_route, make_board

# What a browser does in a frame once its user blocks third-party cookies.
NO_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
"""


@pytest.fixture
def course(tmp_path, new_page):
    """Opens a course page that holds some HTML, far enough down to show if it scrolls itself."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()

        def open_course(html, width=700, has_storage=True, page=None):
            above = '<meta charset="utf-8"><h1>Week 3</h1><p style="height: 900px">'
            (tmp_path / "index.html").write_text(f"{above}</p>{html}", "utf-8")
            page = page or new_page({"viewport": {"width": width, "height": 700}})
            if not has_storage:
                page.add_init_script(NO_STORAGE)
            page.goto(f"http://{chromium.LAN_NAME}:{server.server_port}/")
            return page, page.frames[1]

        yield open_course
        server.shutdown()


def snippet_of(page, address):
    page.goto(address)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Embed in a course page").click()
    page.get_by_role("button", name="Copy the snippet").click()
    expect(page.get_by_text("The snippet is copied.")).to_be_visible()
    return page.get_by_label("Paste this").input_value()


def scroll_to_frame(page):
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "BODY"]
    page.locator("iframe").scroll_into_view_if_needed()


def assert_opens_a_tab(page, link, heading):
    with page.context.expect_page() as opened:
        link.click()
    expect(opened.value.locator("h1")).to_contain_text(heading)
    opened.value.close()


def test_a_board_is_won_without_storage_and_the_next_is_playable(shared_server, new_page, course):
    board, author = make_board(shared_server, "line", level="easy", seed=1), new_page()
    snippet = snippet_of(author, f"{shared_server.url}/play/{board['id']}?draft=mine")
    assert "draft" not in snippet
    assert_accessible(author)
    page, frame = course(snippet, width=360, has_storage=False)
    for is_first in (True, False):
        hand = Hand(frame, board)
        if is_first:
            scroll_to_frame(page)
        hand.page = page
        hand.tap(*best_route(shared_server, board))
        frame.get_by_role("button", name="Check", exact=True).click()
        expect(hand.verdict).to_have_attribute("data-verdict", "shortest")
        with frame.expect_navigation():
            frame.get_by_role("dialog").get_by_role("button", name="Next board").click()
        board = shared_server.get(f"/api/boards/{urlsplit(frame.url).path.split('/')[-1]}").json()
    assert_opens_a_tab(page, frame.get_by_role("link", name="Crowflies home"), "Crowflies")


def test_a_replay_streams_and_leads_on_to_its_exercise(shared_server, new_page, course):
    board = make_board(shared_server, "tour", exercise="prim", seed=1)
    snippet = snippet_of(new_page(), f"{shared_server.url}/watch/{board['id']}?algorithm=prim")
    sandbox = "allow-scripts allow-same-origin allow-forms allow-popups allow-downloads"
    page, frame = course(snippet.replace("<iframe", f'<iframe sandbox="{sandbox}"'))
    expect(frame.get_by_label("Algorithm", exact=True)).to_have_value("prim")
    scroll_to_frame(page)
    # Were its socket refused, the page would fall back on HTTP.
    page.route("**/api/boards/*/replay", lambda route: route.abort())
    frame.goto(frame.url)
    assert Viewer(frame).wait_for_every_step().last > 9
    frame.get_by_role("link", name="Now you try").click()
    expect(frame.locator(".exercise")).to_be_visible()
    frame.get_by_role("button", name="Menu").click()
    expect(frame.get_by_text("Embed in a course page")).to_be_hidden()
    assert_opens_a_tab(page, frame.get_by_role("link", name="Print"), "Print an exercise")


def test_an_exercise_is_finished_without_storage(shared_server, course):
    source = f"{shared_server.url}/exercise/dijkstra"
    page, frame = course(
        f'<iframe src="{source}" width="100%" height="600"></iframe>', has_storage=False
    )
    expect(frame.locator(".exercise .board")).to_be_visible()
    scroll_to_frame(page)
    board = ids.decode(frame.url)
    student = Student(frame, asdict(board))
    student.press = lambda control: control.click()
    for step in to_builtins(whole_run(board, "dijkstra")):
        student.take("dijkstra", step)
    expect(frame.locator("#result")).to_be_visible()


def test_the_browser_refuses_to_frame_any_other_page(shared_server, browser, course):
    paths = ["teach", "lesson", "edit", "host/ABCD", "join/ABCD", "projector/ABCD", "play/damaged"]
    frames = "".join(f'<iframe src="{shared_server.url}/{path}"></iframe>' for path in paths)
    # Not `new_page`, which takes a refusal for a fault.
    with browser.new_page() as page:
        course(frames, page=page)
        assert [frame.url for frame in page.frames[1:]] == ["chrome-error://chromewebdata/"] * 7
