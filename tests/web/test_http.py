"""What gevent's server and Werkzeug would get wrong if left to themselves."""

import json
import socket

import pytest
import requests

WANTED = json.dumps({"puzzle": "maze", "level": "easy"}).encode()


def in_chunks(data):
    return (data[start : start + 50_000] for start in range(0, len(data), 50_000))


@pytest.mark.parametrize("framing", [bytes, in_chunks])
@pytest.mark.parametrize(("size", "status"), [(10**6, 200), (10**6 + 1, 413), (5 * 10**6, 413)])
def test_a_body_is_taken_whole_or_refused_and_never_cut_short(shared_server, framing, size, status):
    reply = shared_server.post("/api/boards", data=framing(WANTED.ljust(size)))
    assert reply.status_code == status
    assert status == 200 or "at most 1 MB" in reply.json()["error"]


def test_a_proxy_may_mark_every_request_as_an_upgrade(shared_server):
    with requests.Session() as session:
        session.headers["Connection"] = "upgrade"
        for body in (WANTED, in_chunks(WANTED), WANTED):
            assert session.post(f"{shared_server.url}/api/boards", body, timeout=30).ok


@pytest.mark.parametrize(
    "request_",
    [
        b"\x16\x03\x01 a secret\r\n",
        b"GET /secret HTTP/x\r\n\r\n",
        b"GET /secret HTTP/1\r\n\r\n",
        b"GET /secret HTTP/1.1\r\n" + b"A: b\r\n" * 200 + b"\r\n",
        b"POST /secret HTTP/1.1\r\nContent-Length: secret\r\n\r\n",
        b"POST /api/boards HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nsecret\r\n",
    ],
    ids=["TLS", "version", "half a version", "many headers", "length", "chunk"],
)
def test_what_is_not_http_is_refused_and_kept_out_of_the_log(shared_server, request_):
    with socket.create_connection(("127.0.0.1", shared_server.port), 30) as client:
        client.sendall(request_)
        assert client.recv(100).startswith(b"HTTP/1.1 400")
    assert "secret" not in shared_server.log
    assert "Traceback" not in shared_server.log
