"""A first visit's weight, and the frame rate while drawing, on an emulated slow phone."""

import math
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from harness import Row
from playwright.sync_api import expect, sync_playwright

from crowflies.puzzles.registry import NAMES
from support.pages import chromium
from support.pages.hand import Hand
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


def rows(quick, chance):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        kilobytes = max(first_visit(browser, server, name) for name in NAMES) / 1000
        work = "A first visit: the home page, then the heaviest puzzle"
        yield Row(work, f"{kilobytes:.0f} KB", "", "under 150 KB", kilobytes < 150)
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


def first_visit(browser, server, name):
    """Every byte on the wire, headers included, from an empty cache to a playable board."""
    sizes = []
    with browser.new_context(**chromium.PHONE) as context:
        page = context.new_page()
        session = context.new_cdp_session(page)
        session.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        session.send("Network.enable")
        # Browsers accept fewer kinds of compression on a classroom's plain HTTP than on loopback.
        page.goto(f"http://{chromium.LAN_NAME}:{server.port}", wait_until="networkidle")
        page.locator(f"[data-puzzle={name}] [data-level=expert]").tap()
        expect(page.locator(".tally")).not_to_be_empty()
        page.wait_for_load_state("networkidle")
    return sum(sizes)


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
