"""The service worker at work, on a server of the test's own that is stopped, hung and upgraded."""

import os
import shutil
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from crowflies.play.collections.views import journey_view
from support.pages.accessibility import assert_accessible
from support.pages.chromium import LAN_NAME, PHONE
from support.pages.class_pages import Phone
from support.pages.hand import Hand
from support.puzzles.boards import ALONG_THE_TOP, LOOP, THE_LONG_WAY, best_route, make_board
from support.rooms.classes import SHORTEST, Host, eventually
from support.server import Server

ROOT = Path(__file__).resolve().parents[3]
SUB_PATH = "/games/crowflies"
KEPT = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""


@pytest.fixture
def page(new_page):
    return new_page(PHONE, service_workers="allow", reduced_motion="reduce")


@pytest.fixture
def server(tmp_path):
    """It runs from a copy of the project, under a sub-path."""
    for folder in ("server/crowflies", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    env = {**os.environ, "PYTHONPATH": str(tmp_path / "server")}
    with Server(tmp_path, "--public-url", f"http://localhost{SUB_PATH}", env=env) as server:
        yield server


def wait_until_kept(page, *parts):
    def is_done():
        kept = page.evaluate(KEPT)
        return all(any(part in url for url in kept) for part in parts)

    eventually(is_done)
    return page.evaluate(KEPT)


def open_board(page, server, board, rest=""):
    page.goto(f"{server.url}{SUB_PATH}/play/{board['id']}{rest}")
    return Hand(page, board, touch=True)


class BadGateway(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(502)

    def do_POST(self):
        self.send_error(502)


@contextmanager
def lonely_proxy(port):
    with ThreadingHTTPServer(("127.0.0.1", port), BadGateway) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        yield
        proxy.shutdown()


def silence(port):
    """It takes connections, and never reads them."""
    return socket.create_server(("127.0.0.1", port))


def test_boards_opened_once_are_played_with_the_server_stopped(server, page):
    maze = make_board(server, "maze", text=LOOP)
    trip = make_board(server, "tour", level="easy", seed=1, map="europe")
    unopened, route = make_board(server, "maze", seed=1), best_route(server, trip)
    # The first is opened before there is any worker.
    for board in (maze, trip):
        open_board(page, server, board)
        wait_until_kept(page, f"proofs/{board['id']}", "/offline")
    wait_until_kept(page, "land.json", "proofs/line")
    server.kill()

    hand = open_board(page, server, maze, "?from=a-chat#by=Ada")
    hand.press("Hint")
    expect(hand.verdict).to_contain_text("Hints need the server")
    hand.drag(THE_LONG_WAY[:3])
    hand.check("invalid")
    hand.drag(THE_LONG_WAY[2:])
    hand.check("longer")
    expect(hand.verdict).to_contain_text("4 steps (100.0%) longer")

    with page.expect_response(lambda response: "land.json" in response.url and response.ok):
        hand = open_board(page, server, trip)
    hand.tap(*route)
    hand.check("shortest")
    expect(page.locator("#rivals")).to_contain_text("2-opt")

    for path in (f"play/{unopened['id']}", "join/ABCDEF"):
        page.goto(f"{server.url}{SUB_PATH}/{path}")
        expect(page.get_by_role("heading")).to_have_text("No connection")
    assert_accessible(page)
    page.get_by_role("link", name="Play without a network").click()
    expect(page.locator("[data-puzzle=maze]")).to_be_attached()


def test_a_shared_link_brings_the_chapter_and_todays_board_with_it(server, page):
    chapter = journey_view()["chapters"][0]["boards"]
    day = page.evaluate("new Date().toLocaleDateString('sv')")
    boards = [server.get(f"/api/boards/{each}").json() for each in chapter]
    boards.append(server.post("/api/daily", {"date": day}).json())
    routes = [best_route(server, board) for board in boards]
    open_board(page, server, make_board(server, "maze", text=LOOP))
    wait_until_kept(page, *(f"proofs/{board['id']}" for board in boards))
    server.kill()

    for menu, board, route in zip(("journey", "daily"), boards[-2:], routes[-2:], strict=True):
        page.goto(f"{server.url}{SUB_PATH}/{menu}")
        page.locator(f'a[href$="{board["id"]}"]').first.click()
        hand = Hand(page, board, touch=True)
        hand.tap(*route)
        hand.check("shortest")
    assert day in page.evaluate("localStorage['crowflies.1.daily.won']")


def test_a_proxys_502_and_a_link_that_hangs_count_as_no_network(server, page):
    maze = make_board(server, "maze", text=LOOP)
    open_board(page, server, maze)
    wait_until_kept(page, f"proofs/{maze['id']}", "/offline")
    server.kill()
    for trouble, route, verdict in [
        (lonely_proxy, THE_LONG_WAY, "longer"),
        (silence, ALONG_THE_TOP, "shortest"),
    ]:
        with trouble(server.port):
            page.goto(f"{server.url}{SUB_PATH}/teach", wait_until="domcontentloaded")
            expect(page.get_by_role("heading")).to_have_text("No connection")
            page.evaluate("localStorage.clear()")
            hand = open_board(page, server, maze)
            hand.drag(route)
            hand.check(verdict)


def test_after_an_upgrade_each_page_is_all_old_or_all_new(server, page, tmp_path):
    """A style and three scripts say which version they are. Two of those are imported late."""

    def install(version):
        for path, line in {
            "js/pages/every-page.js": f'globalThis.early = "{version}";',
            "js/puzzles/maze.js": f'globalThis.late = "{version}";',
            "js/puzzles/roads.js": f'globalThis.later = "{version}";',
            "css/base.css": f":root {{ --version:{version} }}",
        }.items():
            text = (ROOT / "static" / path).read_text("utf-8")
            (tmp_path / "static" / path).write_text(f"{text}\n{line}\n", "utf-8")

    def versions(tab, *names):
        style = "getComputedStyle(document.documentElement).getPropertyValue('--version')"
        return set(tab.evaluate(f"[{', '.join(names)}, {style}]"))

    install("old")
    first, second = (make_board(server, "maze", level="easy", seed=seed) for seed in (1, 2))
    open_board(page, server, first)
    wait_until_kept(page, f"proofs/{first['id']}", "/offline")
    old_script = page.locator("#page-script").evaluate("(script) => script.src")
    left_open = page.context.new_page()
    left_open.goto(f"{server.url}{SUB_PATH}/edit/{first['id']}", wait_until="networkidle")

    server.stop()
    install("new")
    open_board(page, server, first)
    assert versions(page, "early", "late") == {"old"}

    server.start()
    assert server.get(old_script.removeprefix(server.url)).status_code == 404
    assert left_open.evaluate("globalThis.later") is None
    left_open.locator("#puzzle").select_option("roads")
    eventually(lambda: left_open.evaluate("globalThis.later"))
    assert versions(left_open, "early", "late", "later") == {"old"}
    open_board(page, server, second)
    assert versions(page, "early", "late") == {"new"}

    eventually(lambda: old_script not in page.evaluate(KEPT))
    server.kill()
    open_board(page, server, first)
    assert versions(page, "early", "late") == {"new"}


def test_nothing_of_a_class_is_kept(shared_server, page):
    page.goto(shared_server.url)
    wait_until_kept(page, "/offline")
    host = Host.of_new_room(shared_server)
    ada = Phone(page, f"{shared_server.url}/join/{host.code}").join("Ada")
    assert page.evaluate("navigator.serviceWorker.controller !== null")
    board = host.open()["board"]
    ada.answer(board, SHORTEST)
    assert host.routes() == {"Ada": SHORTEST}
    for word in ("/api/", "join", host.code, board["id"]):
        assert not [url for url in page.evaluate(KEPT) if word in url.replace("/joined/", "/")]


def test_only_the_latest_pages_are_kept(shared_server, page):
    page.goto(shared_server.url)
    wait_until_kept(page, "/offline")
    page.evaluate("""navigator.locks.request(location.href, async () => {
      const cache = await caches.open(location.href);
      for (let n = 0; n < 70; n++) {
        const note = { time: 0, script: "", needs: [new URL(`/needed/${n}`, location)] };
        const headers = { "Crowflies-Note": JSON.stringify(note) };
        await cache.put(`/needed/${n}`, new Response());
        await cache.put(`/old/${n}`, new Response("", { headers }));
      }
    })""")
    page.reload()
    eventually(lambda: f"{shared_server.url}/old/0" not in page.evaluate(KEPT))
    page.evaluate("navigator.locks.request(location.href, () => {})")
    kept = wait_until_kept(page, "/offline", "/old/69")
    pages, files = ({url.partition(part)[2] for url in kept} for part in ("/old/", "/needed/"))
    assert pages == files
    assert 30 < len(pages) < 60


def test_a_maps_land_is_asked_for_with_the_page_and_only_then(shared_server, new_page):
    trip = make_board(shared_server, "tour", level="easy", seed=1, map="europe")
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{shared_server.url}/play/{trip['id']}")
    Hand(page, trip)
    page.wait_for_load_state("networkidle")
    early = page.locator("[rel=preload]").evaluate("(link) => link.href")
    assert [url for url in asked if "land.json" in url] == [early]


def test_the_game_can_be_installed_and_plain_http_does_without(shared_server, page):
    page.goto(shared_server.url)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not found["errors"]
    manifest = found["manifest"]
    assert manifest["startUrl"] == manifest["scope"] == f"{shared_server.url}/"
    for_ios = page.locator("[rel=apple-touch-icon]").evaluate("(link) => link.href")
    for icon in [for_ios, *(icon["url"] for icon in manifest["icons"])]:
        assert shared_server.get(icon.removeprefix(shared_server.url)).content[1:4] == b"PNG"

    maze = make_board(shared_server, "maze", text=LOOP)
    page.goto(f"http://{LAN_NAME}:{shared_server.port}/play/{maze['id']}")
    hand = Hand(page, maze, touch=True)
    hand.drag(ALONG_THE_TOP)
    page.context.set_offline(True)
    hand.press("Check")
    expect(hand.verdict).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    hand.check("shortest")
