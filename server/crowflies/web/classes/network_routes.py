"""Letting a class's phones in while the server runs, and telling whether any has got through."""

import logging
from typing import Literal
from urllib.parse import urlsplit

from flask import Blueprint, Response, request
from msgspec import Struct

from crowflies.errors import ConflictError
from crowflies.rooms.room import STAFF
from crowflies.web import addresses
from crowflies.web.bodies import body, reply
from crowflies.web.classes import access
from crowflies.web.server import Listeners, listen
from crowflies.web.settings import Settings

log = logging.getLogger(__name__)

# docs/class-api.md says what each means.
State = Literal["closed", "open", "moved", "always-open", "proxied"]


class Change(Struct):
    open: bool


def blueprint(settings: Settings, listeners: Listeners) -> Blueprint:
    routes = Blueprint("network", __name__, url_prefix="/api")

    @routes.get("/rooms/<code>/join-link")
    def current_join_link(code: str) -> Response:
        room, _ = access.as_one_of(code, *STAFF, "projector")
        return reply(addresses.join_link(room.code))

    @routes.get("/network")
    def describe() -> Response:
        access.as_administrator()
        hosts = addresses.network_hosts()
        state = _state(settings, listeners.added_hosts, hosts)
        if state in ("closed", "moved"):
            urls = [addresses.url_of(host, settings.port) for host in hosts]
        else:
            urls = addresses.student_urls(settings, listeners.added_hosts)
        return reply({"state": state, "urls": urls, "devices": len(listeners.devices)})

    @routes.put("/network")
    def change() -> Response:
        access.as_administrator()
        asked, hosts = body(Change), addresses.network_hosts()
        if _state(settings, listeners.added_hosts, hosts) in ("always-open", "proxied"):
            raise ConflictError("This server's options or its proxy decide who can reach it.")
        if asked.open:
            _open(listeners, hosts, settings.port)
            log.info("Open to the network at %s.", ", ".join(listeners.added_hosts))
        else:
            listeners.close_added()
            log.info("Closed to the network.")
        return describe()

    return routes


def _state(settings: Settings, added_hosts: list[str], hosts: list[str]) -> State:
    if settings.public_url or settings.trust_proxy:
        return "proxied"
    if not addresses.starts_closed(settings):
        return "always-open"
    asked_at = urlsplit(request.url_root).hostname
    if not (addresses.is_local(asked_at) or asked_at in added_hosts):
        return "proxied"
    if not added_hosts:
        return "closed"
    # The instructor agreed to one network, so the server does not follow the laptop to another.
    return "open" if hosts and hosts[0] in added_hosts else "moved"


def _open(listeners: Listeners, hosts: list[str], port: int) -> None:
    if not hosts:
        raise ConflictError(addresses.NO_NETWORK)
    for host in hosts:
        if host in listeners.added_hosts:
            continue
        try:
            listeners.serve(listen(host, port))
        except OSError as error:
            # Only the likeliest address has to work. Another may be an unplugged adapter's.
            if host == hosts[0]:
                raise ConflictError(
                    f"Crowflies cannot listen at {host}, port {port}: {error.strerror}. "
                    "Start it again with another --port."
                ) from None
