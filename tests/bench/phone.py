"""A first visit's weight, the wait for a board, and the frame rate, on an emulated slow phone."""

import math
import statistics
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

from harness import Row
from playwright.sync_api import expect, sync_playwright

from crowflies.puzzles.registry import NAMES
from support.pages import chromium
from support.pages.hand import Hand
from support.pages.slow_link import slow_link
from support.puzzles.boards import best_route, make_board
from support.server import Server

SLOWDOWN = 4
SHARE_OF_BARE_RATE = 0.9
BOARDS = {
    **{f"expert {name}": (name, {"level": "expert"}) for name in NAMES},
    "200 points": ("line", {"size": {"points": 200}}),
}
COUNT_FRAMES = """() => {
  globalThis.frameTimes = [];
  const note = (time) => { frameTimes.push(time); requestAnimationFrame(note); };
  requestAnimationFrame(note);
}"""

# The least that any drawing page can do. Its frame rate is the most that this machine can show.
BARE_CANVAS = """<meta name="viewport" content="width=device-width">
<canvas id="board" width="680" height="680" style="width: 340px; touch-action: none"></canvas>
<p class="tally">Untouched</p>
<script>
  const [ctx, tally] = [board.getContext("2d", { alpha: false }), document.querySelector("p")];
  board.onpointerdown = () => tally.textContent = "Touched";
  board.onpointermove = ({ offsetX, offsetY }) => ctx.fillRect(2 * offsetX, 2 * offsetY, 9, 9);
</script>"""

ROUND_TRIP_SECONDS, BYTES_A_SECOND = 0.3, 1_600_000 / 8
TIMES_A_BARE_PAGE = 2.5
BARE_FILES = {
    "/": ("text/html", '<canvas id="board"></canvas><script type="module" src="a.js"></script>'),
    "/a.js": ("text/javascript", 'board.getContext("2d").fillRect(0, 0, 99, 99);'),
}
# The time of the first frame in which the canvas is not all one colour, and a map has its land.
WATCH_THE_CANVAS = """globalThis.painted = new Promise((resolve) => {
  const copy = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  function look() {
    const canvas = document.querySelector("canvas#board");
    const isMap = document.getElementById("page-data")?.text.includes('"projection"');
    const hasLand = performance.getEntries().some(({ name }) => name.includes("land.json"));
    if (canvas?.width && canvas.height && (hasLand || !isMap)) {
      copy.drawImage(canvas, 0, 0, 64, 64);
      const pixels = new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer);
      if (new Set(pixels).size > 1) return resolve(performance.now());
    }
    requestAnimationFrame(look);
  }
  look();
});"""


def rows(quick, chance):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        # Loopback counts as secure, as HTTPS does, so there the game is also kept for later.
        for way, host in ("on plain HTTP", chromium.LAN_NAME), ("and all it keeps", "127.0.0.1"):
            kilobytes = max(first_visit(browser, server, name, host) for name in NAMES) / 1000
            work = f"A first visit {way}: the home page, then the heaviest puzzle"
            yield Row(work, f"{kilobytes:.0f} KB", "", "under 150 KB", kilobytes < 150)
        yield from shared_boards(browser, server, quick, chance)
        for title, (name, wanted) in BOARDS.items():
            board = make_board(server, name, seed=chance.getrandbits(32), **wanted)
            strokes, seconds = (1, 1) if quick else (3, 3)
            turns = [
                [frame_rate(browser, server, board, seconds, is_bare) for is_bare in (False, True)]
                for _ in range(strokes)
            ]
            rates, bare_rates = zip(*turns, strict=True)
            rate, bare = statistics.median(rates), statistics.median(bare_rates)
            work = f"Drawing on a phone slowed {SLOWDOWN} times, {title}"
            yield Row(
                work,
                f"{rate:.1f} frames a second ({rate / bare:.2f}), at worst {min(rates):.1f}",
                f"a bare canvas: {bare:.1f}, at worst {min(bare_rates):.1f}",
                f"at least {SHARE_OF_BARE_RATE} of the bare canvas's",
                rate >= SHARE_OF_BARE_RATE * bare,
            )


def first_visit(browser, server, name, host):
    """Every byte that the server sends, from an empty cache until the link falls silent."""
    with slow_link(server) as link, browser.new_context(**chromium.PHONE) as context:
        page = context.new_page()
        page.goto(link.url.replace("127.0.0.1", host))
        wait_until_settled(page, link)
        page.locator(f"[data-puzzle={name}] [data-level=expert]").tap()
        expect(page.locator(".tally")).not_to_be_empty()
        wait_until_settled(page, link)
        return link.received


def wait_until_settled(page, link):
    before = None
    while before != link.received:
        before = link.received
        page.wait_for_timeout(3000)


def shared_boards(browser, server, quick, chance):
    wanted = {name: (name, {"level": "expert"}) for name in NAMES}
    wanted["map, with its land"] = ("tour", {"level": "expert", "map": "europe"})
    with ThreadingHTTPServer(("127.0.0.1", 0), BarePage) as bare_server:
        threading.Thread(target=bare_server.serve_forever, daemon=True).start()
        bare_site = SimpleNamespace(port=bare_server.server_port)
        for title, (name, details) in wanted.items():
            board = make_board(server, name, seed=chance.getrandbits(32), **details)
            visits = (server, f"/play/{board['id']}"), (bare_site, "/")
            turns = [
                [seconds_to_paint(browser, *visit) for visit in visits]
                for _ in range(3 if quick else 5)
            ]
            ours, bare = map(statistics.median, zip(*turns, strict=True))
            yield Row(
                f"A shared board painted over a slow link, expert {title}",
                f"{ours:.2f} s ({ours / bare:.1f} times)",
                f"a bare page with one script: {bare:.2f} s",
                f"at most {TIMES_A_BARE_PAGE} times the bare page's",
                ours <= TIMES_A_BARE_PAGE * bare,
            )
        bare_server.shutdown()


def seconds_to_paint(browser, site, path):
    with slow_link(site) as link, browser.new_context(**chromium.PHONE) as context:
        link.delay, link.rate = ROUND_TRIP_SECONDS / 2, BYTES_A_SECOND
        page = context.new_page()
        page.add_init_script(WATCH_THE_CANVAS)
        page.goto(link.url + path)
        return page.evaluate("painted") / 1000


class BarePage(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        kind, text = BARE_FILES.get(self.path, ("text/plain", ""))
        self.send_response_only(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())


def frame_rate(browser, server, board, seconds, is_bare):
    """Draw the best route in one stroke, and count the frames shown meanwhile."""
    with browser.new_context(**chromium.PHONE) as context:
        page = context.new_page()
        if is_bare:
            page.set_content(BARE_CANVAS)
        else:
            page.goto(f"{server.url}/play/{board['id']}")
        hand = Hand(page, board, touch=True)
        untouched = hand.tally.text_content()
        first, *rest = glide(hand.pixels(best_route(server, board)), events=60 * seconds)
        hand.touch.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        hand.fingers("touchStart", first)
        time.sleep(0.5)
        page.evaluate(COUNT_FRAMES)
        for pixel in rest:
            hand.fingers("touchMove", pixel)
        times = page.evaluate("frameTimes")
        assert hand.tally.text_content() != untouched
    return 1000 * (len(times) - 1) / (times[-1] - times[0])


def glide(pixels, events):
    """The same stroke, with about this many events along it."""
    stride = sum(math.dist(*leg) for leg in pairwise(pixels)) / events
    stroke = pixels[:1]
    for (x, y), (to_x, to_y) in pairwise(pixels):
        parts = max(1, round(math.dist((x, y), (to_x, to_y)) / stride))
        shares = [(part + 1) / parts for part in range(parts)]
        stroke += [(x + (to_x - x) * share, y + (to_y - y) * share) for share in shares]
    return stroke
