"""Letting phones in while the server runs."""

import http.client
import socket

import ifaddr
import pytest
import requests
from flask import Flask
from gevent import pywsgi
from websockets.exceptions import ConnectionClosed

from crowflies.web import server
from crowflies.web.app import create_site
from crowflies.web.classes import network_routes
from crowflies.web.settings import Settings
from support.classroom_network import HOTSPOT, WIFI, Laptop
from support.rooms.classes import SHORTEST, Host
from support.server import KEY


@pytest.fixture(scope="module")
def running_laptop(tmp_path_factory):
    with Laptop(tmp_path_factory.mktemp("laptop")) as laptop:
        yield laptop
    assert "Traceback" not in laptop.log, laptop.log


@pytest.fixture
def laptop(running_laptop):
    running_laptop.move_to(WIFI)
    set_open(running_laptop, False)
    return running_laptop


def set_open(laptop, is_open, token=KEY):
    return laptop.request("PUT", "/api/network", token, json={"open": is_open})


def described(laptop):
    return laptop.get("/api/network", KEY).json()


def reaches(phone):
    try:
        return phone.get("/join").ok
    except requests.ConnectionError:
        return False


def test_phones_get_in_only_between_opening_and_closing(laptop):
    phone, host = laptop.seen_from(WIFI), Host.of_new_room(laptop)
    for _ in range(2):
        assert described(laptop) == {"state": "closed", "urls": [f"{phone.url}/"], "devices": 0}
        assert not reaches(phone)
        assert "Let phones in" in host.do("GET", "/join-link")["warning"]

        opened = {"state": "open", "urls": [f"{phone.url}/"], "devices": 0}
        assert [set_open(laptop, True).json() for _ in range(2)] == [opened, opened]
        link = {"url": f"{phone.url}/join/{host.code}", "warning": None}
        assert host.projector().do("GET", "/join-link") == host.state()["join"] == link
        assert reaches(phone)
        assert reaches(phone)
        assert described(laptop)["devices"] == 1
        set_open(laptop, False)


def test_closing_ends_the_phones_connections_and_keeps_their_work(laptop):
    host = Host.of_new_room(laptop)
    host.open()
    set_open(laptop, True)
    ada = host.join("Ada").via(laptop.seen_from(WIFI))
    ada.submit(SHORTEST)
    kept_alive = http.client.HTTPConnection(WIFI, laptop.port, timeout=30)
    kept_alive.request("GET", "/healthz")
    kept_alive.getresponse().read()
    with ada.screen() as phone, host.screen() as own:
        set_open(laptop, False)
        assert kept_alive.sock.recv(1) == b""
        with pytest.raises(ConnectionClosed):
            phone.until(lambda state: False)
        own.flush()
    kept_alive.close()
    set_open(laptop, True)
    assert ada.state()["mine"]["route"] == SHORTEST


def test_only_the_instructor_decides(laptop):
    host = Host.of_new_room(laptop)
    ada = host.join("Ada")
    for token in (None, "a guess", host.token, host.projector().token, ada.token):
        assert set_open(laptop, True, token).status_code == 401
        assert laptop.get("/api/network", token).status_code == 401
    assert not reaches(laptop.seen_from(WIFI))
    assert ada.ask("GET", "/join-link").status_code == 403


def test_the_server_does_not_follow_the_laptop_to_another_network(laptop):
    phone = laptop.seen_from(HOTSPOT)
    set_open(laptop, True)
    laptop.move_to(HOTSPOT)
    assert described(laptop) == {"state": "moved", "urls": [f"{phone.url}/"], "devices": 0}
    assert not reaches(phone)
    assert set_open(laptop, True).json()["urls"] == [f"{phone.url}/"]
    assert reaches(phone)


def test_what_keeps_it_from_opening_is_named(laptop):
    with socket.create_server((WIFI, laptop.port)):
        assert "another --port" in set_open(laptop, True).json()["error"]
        assert described(laptop)["state"] == "closed"
        laptop.move_to(HOTSPOT, WIFI)
        assert set_open(laptop, True).json()["urls"] == [f"{laptop.seen_from(HOTSPOT).url}/"]
    laptop.move_to()
    assert "no network" in set_open(laptop, True).json()["error"]


@pytest.mark.parametrize(
    ("options", "asked_at", "state"),
    [
        ({"host": "0.0.0.0"}, "http://localhost", "always-open"),
        ({"host": "198.51.100.7"}, "http://198.51.100.7", "always-open"),
        ({"public_url": "https://example.org"}, "http://localhost", "proxied"),
        ({"trust_proxy": True}, "http://localhost", "proxied"),
        ({}, "http://example.org", "proxied"),
    ],
)
def test_it_is_not_offered_where_options_or_a_proxy_decide(monkeypatch, options, asked_at, state):
    monkeypatch.setattr(ifaddr, "get_adapters", list)
    monkeypatch.setattr(network_routes, "listen", pytest.fail)
    site = create_site(Settings(database="sqlite://", instructor_key=KEY, **options))
    asking = {"base_url": asked_at, "headers": {"Authorization": f"Bearer {KEY}"}}
    client = site.app.test_client()
    assert client.get("/api/network", **asking).json["state"] == state
    assert "decide" in client.put("/api/network", json={"open": True}, **asking).json["error"]
    site.close()


def test_listening_asks_nothing_of_dns(monkeypatch):
    monkeypatch.setattr(pywsgi.socket, "getfqdn", pytest.fail)
    listeners = server.Listeners(Flask(__name__))
    listeners.serve(pywsgi.socket.socket(fileno=server.listen("127.0.0.1", 0).detach()))
    listeners.drain(0)
