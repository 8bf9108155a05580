"""The addresses at which students' phones can reach this server."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request

from crowflies.web.settings import Settings

ONLY_THIS_COMPUTER = (
    "Phones cannot open this address, because only this computer can reach the server. "
    "Start it again with “crowflies serve --host 0.0.0.0”. The room will still be here."
)
NO_NETWORK = (
    "Phones cannot open this address, because this computer is on no network. "
    "Join the students' Wi-Fi or a hotspot, then reload this page."
)
LOCAL_PUBLIC_URL = "Phones cannot open this address. Set --public-url to one that they can reach."

# Adapters that lead to containers, virtual machines or tunnels, not to the classroom.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tap", "bridge")


@dataclass(frozen=True)
class JoinBase:
    # It ends with a slash.
    url: str
    warning: str | None = None


def join_base() -> JoinBase:
    """The address to put on the projector, for the request in hand."""
    settings: Settings = current_app.config["SETTINGS"]
    if settings.public_url:
        is_local = _is_local(urlsplit(settings.public_url).hostname)
        return JoinBase(student_urls(settings)[0], LOCAL_PUBLIC_URL if is_local else None)
    if not _is_local(urlsplit(request.url_root).hostname):
        return JoinBase(request.url_root)
    if urls := student_urls(settings):
        return JoinBase(urls[0])
    return JoinBase(request.url_root, NO_NETWORK if _is_any(settings.host) else ONLY_THIS_COMPUTER)


def student_urls(settings: Settings) -> list[str]:
    """Where other devices can reach the server, the likeliest first."""
    if settings.public_url:
        return [settings.public_url.rstrip("/") + "/"]
    hosts = _interface_addresses() if _is_any(settings.host) else [settings.host]
    return [_url(host, settings.port) for host in hosts if not _is_local(host)]


def own_url(settings: Settings) -> str:
    """Where this computer reaches the server."""
    if _is_any(settings.host):
        return _url("::1" if ":" in settings.host else "127.0.0.1", settings.port)
    return _url(settings.host, settings.port)


def _interface_addresses() -> list[str]:
    adapters = sorted(
        ifaddr.get_adapters(),
        key=lambda adapter: any(word in adapter.nice_name.lower() for word in _VIRTUAL),
    )
    found = (each.ip for adapter in adapters for each in adapter.ips if isinstance(each.ip, str))
    return [address for address in found if not ip_address(address).is_link_local]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _is_any(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def _is_local(host: str | None) -> bool:
    try:
        address = ip_address(host or "")
    except ValueError:
        return not host or host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
