import gzip
import os
from urllib.parse import urlencode

import pytest
from werkzeug import Response
from werkzeug.test import Client

from crowflies.web.assets import serving
from support.puzzles.boards import make_board

GZIP = {"Accept-Encoding": "gzip, deflate"}


@pytest.fixture
def script(tmp_path):
    (tmp_path / "secret.js").write_text("secret")
    (tmp_path / "static" / "js").mkdir(parents=True)
    file = tmp_path / "static" / "js" / "a.js"
    file.write_text("one")
    return file


@pytest.fixture
def client(script):
    return Client(serving.wrap(Response("passed on"), script.parents[1]))


def test_a_file_is_sent_again_only_once_it_has_changed(client, script):
    first = client.get("/static/js/a.js", headers=GZIP)
    assert gzip.decompress(first.data) == b"one"
    assert first.headers["X-Content-Type-Options"] == "nosniff"
    known = {**GZIP, "If-None-Match": first.headers["ETag"]}
    assert client.get("/static/js/a.js", headers=known).status_code == 304
    script.write_text("two")
    os.utime(script, (1, 1))
    assert gzip.decompress(client.get("/static/js/a.js", headers=known).data) == b"two"


def test_every_other_request_is_passed_on(client):
    replies = [
        client.get("/static/js/a.js"),
        client.get("/static/js/a.js", headers={"Accept-Encoding": "gzip;q=0"}),
        client.post("/static/js/a.js", headers=GZIP),
        client.get("/static/js", headers=GZIP),
        client.get("/static/../secret.js", headers=GZIP),
    ]
    assert {reply.text for reply in replies} == {"passed on"}


def test_what_a_page_fetches_again_to_keep_is_not_sent_twice(site):
    board = make_board(site, "tour", level="easy", seed=1, map="europe")
    land = f"/land.json?{urlencode(board['projection'])}"
    for path in ("/", f"/play/{board['id']}", f"/boards/{board['id']}/labels.json", land):
        first = site.get(path, headers=GZIP)
        assert first.headers["Content-Encoding"]
        again = site.get(path, headers={**GZIP, "If-None-Match": first.headers["ETag"]})
        assert again.status_code == 304
        policy = "Content-Security-Policy"
        assert again.headers[policy] == first.headers[policy]
    assert site.get("/join/ABCDEF").headers["Cache-Control"] == "no-store"
