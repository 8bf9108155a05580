"""The routes behind a printed exercise: the same set again, and quick refusals."""

import pytest

from support.puzzles.boards import make_board


def made(site, **changes):
    wanted = {"algorithm": "prim", "puzzle": "tour", "set": "monday", "batch": 0, **changes}
    return site.post("/api/paper/boards", wanted)


def test_a_sets_name_gives_its_boards_again_and_no_others_do(site):
    first = made(site).json()
    assert made(site).json() == first
    others = [*made(site, batch=1).json(), *made(site, set="tuesday").json()]
    assert len({board["id"] for board in first + others}) == 30


def test_only_the_key_of_a_board_from_play_costs_its_stars(site):
    wanted = {"algorithm": "bfs", "boards": [make_board(site, "maze", level="easy")["id"]]}
    for keys, from_play in [(False, True), (True, False), (True, True)]:
        reply = site.post("/api/paper/pages", {**wanted, "keys": keys, "from_play": from_play})
        assert bool(reply.json()[0]["answers"][0][1]) == keys
        assert ("Set-Cookie" in reply.headers) == (keys and from_play)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("prim?versions=1001", "from 1 to 1,000 versions"),
        ("prim?versions=0", "from 1 to 1,000 versions"),
        ("prim?versions=many", "from 1 to 1,000 versions"),
        (f"prim?set={'x' * 41}", "at most 40 characters"),
        ("prim?puzzle=maze", "needs a line or tour board"),
        ("quicksort", "no exercise called"),
        ("prim/line-AAAA-00000000", "damaged"),
    ],
)
def test_a_bad_address_is_told_its_cause(site, address, cause):
    reply = site.get(f"/print/exercise/{address}")
    assert reply.status_code == 400
    assert cause in reply.text


def test_too_much_is_refused(site):
    points = make_board(site, "line", text="\n".join(f"{n},{n * n % 41}" for n in range(41)))
    cells = make_board(site, "maze", text=f"S{'0' * 29}E")
    for algorithm, board, cause in [("prim", points, "40 points"), ("bfs", cells, "30 cells")]:
        pages = site.post("/api/paper/pages", {"algorithm": algorithm, "boards": [board["id"]]})
        for reply in (site.get(f"/print/exercise/{algorithm}/{board['id']}"), pages):
            assert reply.status_code == 400
            assert f"at most {cause}" in reply.text
    eleven = {"algorithm": "prim", "boards": [made(site).json()[0]["id"]] * 11}
    assert site.post("/api/paper/pages", eleven).status_code == 400
    assert made(site, batch=10**6).status_code == 400
