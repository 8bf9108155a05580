import gzip
import os

import pytest
from werkzeug import Response
from werkzeug.test import Client

from crowflies.web.assets import serving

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
