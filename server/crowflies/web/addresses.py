"""The addresses at which students' phones can reach this server."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import gevent
import ifaddr
import segno
from flask import current_app, request

from crowflies.web.settings import Settings

ONLY_THIS_COMPUTER = (
    "Phones cannot open this address, because only this computer can reach the server. "
    "Press “Let phones in” on the instructor’s page, or start it with --host 0.0.0.0."
)
NO_NETWORK = (
    "Phones cannot open this address, because this computer is on no network. "
    "Join the students' Wi-Fi or a hotspot."
)
LOCAL_PUBLIC_URL = "Phones cannot open this address. Set --public-url to one that they can reach."

# Adapters that lead to containers, virtual machines or tunnels, not to the classroom.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tap", "bridge")


@dataclass(frozen=True)
class JoinLink:
    url: str
    warning: str | None = None


def join_base() -> JoinLink:
    """The address to put on the projector, for the request in hand. It ends with a slash."""
    settings: Settings = current_app.config["SETTINGS"]
    if settings.public_url:
        is_useless = is_local(urlsplit(settings.public_url).hostname)
        return JoinLink(student_urls(settings)[0], LOCAL_PUBLIC_URL if is_useless else None)
    if not is_local(urlsplit(request.url_root).hostname):
        return JoinLink(request.url_root)
    if urls := student_urls(settings, current_app.config["LISTENERS"].added_hosts):
        return JoinLink(urls[0])
    return JoinLink(request.url_root, NO_NETWORK if _is_any(settings.host) else ONLY_THIS_COMPUTER)


def qr_svg(url: str) -> str:
    picture = io.BytesIO()
    qr = segno.make_qr(url, error="m")
    qr.save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue().decode()


def join_link(code: str) -> JoinLink:
    base = join_base()
    return JoinLink(f"{base.url}join/{code}", base.warning)


def student_urls(settings: Settings, added_hosts: Sequence[str] = ()) -> list[str]:
    """Where other devices can reach the server, the likeliest first."""
    if settings.public_url:
        return [settings.public_url.rstrip("/") + "/"]
    if _is_any(settings.host):
        hosts = network_hosts()
    elif added_hosts:
        hosts = [host for host in network_hosts() if host in added_hosts]
    else:
        hosts = [] if is_local(settings.host) else [settings.host]
    return [url_of(host, settings.port) for host in hosts]


def starts_closed(settings: Settings) -> bool:
    """Whether the options alone let only this computer in."""
    return is_local(settings.host) and not _is_any(settings.host)


def own_url(settings: Settings) -> str:
    """Where this computer reaches the server."""
    if _is_any(settings.host):
        return url_of("::1" if ":" in settings.host else "127.0.0.1", settings.port)
    return url_of(settings.host, settings.port)


def network_hosts() -> list[str]:
    """This computer's addresses on its networks, the classroom's likeliest first."""
    adapters = sorted(
        # Windows can take a tenth of a second to list them.
        gevent.get_hub().threadpool.apply(ifaddr.get_adapters),
        key=lambda adapter: any(word in adapter.nice_name.lower() for word in _VIRTUAL),
    )
    found = (each.ip for adapter in adapters for each in adapter.ips if isinstance(each.ip, str))
    return [host for host in found if not (is_local(host) or ip_address(host).is_link_local)]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _is_any(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def is_local(host: str | None) -> bool:
    try:
        address = ip_address(host or "")
    except ValueError:
        return not host or host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
