from support.pages import webkit
from support.puzzles.boards import best_route, make_board
from support.rooms.classes import eventually


def test_a_board_is_won_and_a_replay_watched_in_webkit(shared_server):
    board = make_board(shared_server, "line", level="easy", seed=1)
    with webkit.launch() as browser:

        def wait_for(selector):
            eventually(lambda: browser.evaluate(f"!!document.querySelector({selector!r})"))

        browser.open(f"{shared_server.url}/play/{board['id']}")
        wait_for(".tally:not(:empty)")
        box = browser.box("canvas#board")
        scale = box["width"] / board["width"]
        for point in best_route(shared_server, board):
            x, y = board["points"][point]
            browser.stroke([(box["x"] + x * scale, box["y"] + y * scale)])
        browser.click("[data-action=check]")
        wait_for("#verdict[data-verdict=shortest]")
        # The proof came by websocket, so the page's policy allowed one.
        fetched = browser.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
        assert fetched
        assert not [address for address in fetched if address.endswith("/prove")]

        browser.open(f"{shared_server.url}/watch/{board['id']}?algorithm=nearest-neighbour")
        wait_for(".pane[data-state=going] .pseudocode [aria-current]")
        eventually(lambda: browser.box(".pane .board-frame canvas")["width"] > 200)
