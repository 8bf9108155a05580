import ifaddr
import pytest
from flask import Flask

from crowflies.web import addresses
from crowflies.web.server import Listeners
from crowflies.web.settings import Settings


def adapter(name, address):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])


LOOPBACK = adapter("lo", "127.0.0.1")
LAPTOP = [LOOPBACK, adapter("docker0", "192.0.2.1"), adapter("wlan0", "198.51.100.7")]


@pytest.mark.parametrize(
    ("options", "adapters", "opened_at", "url", "advice"),
    [
        ({}, LAPTOP, "http://localhost:8000", "http://localhost:8000/", "--host 0.0.0.0"),
        ({"host": "0.0.0.0"}, LAPTOP, "http://localhost:8000", "http://198.51.100.7:8000/", None),
        ({"host": "0.0.0.0"}, [LOOPBACK], "http://[::1]:8000", "http://[::1]:8000/", "hotspot"),
        ({}, LAPTOP, "https://example.org/games", "https://example.org/games/", None),
        (
            {"public_url": "https://example.org/c"},
            [],
            "http://localhost",
            "https://example.org/c/",
            None,
        ),
        (
            {"public_url": "http://localhost"},
            [],
            "http://localhost",
            "http://localhost/",
            "--public-url",
        ),
    ],
)
def test_the_projector_never_shows_localhost_without_advice(
    monkeypatch, options, adapters, opened_at, url, advice
):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    app = Flask(__name__)
    app.config["SETTINGS"] = Settings(database="", instructor_key="", **options)
    app.config["LISTENERS"] = Listeners(app)
    with app.test_request_context(base_url=opened_at):
        base = addresses.join_base()
    assert base.url == url
    assert advice in base.warning if advice else base.warning is None
