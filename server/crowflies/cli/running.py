"""A server's life: listen, say where, serve, and drain when told to stop."""

import errno
import gc
import io
import logging
import os
import signal
import socket
import sys
import webbrowser
from dataclasses import replace
from importlib.metadata import version
from urllib.parse import quote

import click
import gevent
import segno
from gevent.event import Event

from crowflies.web import addresses, server
from crowflies.web.app import create_site
from crowflies.web.settings import Settings

log = logging.getLogger(__name__)

PORTS_TRIED = 10
# With Python's own, 1,000 students wait 28% longer for their routes to be stored, and every
# socket stops for 0.3 s in two rounds of five. The price: a cycle must hold nothing large.
COLLECTOR_THRESHOLDS = 50_000, 4, 4


def run(
    settings: Settings, *, key_was_given: bool, port_was_given: bool, may_open_browser: bool
) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("crowflies").setLevel(logging.INFO)
    # A person reads the address that is printed, but a service is expected at its own port.
    listener = _listen(settings, PORTS_TRIED if _has_terminal() and not port_was_given else 1)
    settings = replace(settings, port=listener.getsockname()[1])
    site = create_site(settings)
    gc.set_threshold(*COLLECTOR_THRESHOLDS)

    stopping = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stopping.set)
    site.listeners.serve(listener)
    site.workers.warm()
    log.info("Crowflies %s is serving on port %d.", version("crowflies"), settings.port)
    _announce(settings, key_was_given)
    if may_open_browser and _has_terminal() and _has_desktop():
        # The instructor's page keeps the key and goes on to the home page, so this one link serves
        # both a player and an instructor.
        link = f"{addresses.own_url(settings)}teach?then=home{_key_fragment(settings)}"
        gevent.spawn(webbrowser.open, link)

    # Waking now and then lets Windows deliver Ctrl-C.
    while not stopping.wait(0.5):
        pass
    log.info("Stopping: finishing the work in hand.")
    site.listeners.drain(server.DRAIN_SECONDS)
    site.close()
    # Whoever was still waiting for a solver is now told why there is no answer.
    site.listeners.drain(1)
    log.info("Stopped.")


def _listen(settings: Settings, tries: int) -> socket.socket:
    """At the first of this many ports that is free."""
    for port in range(settings.port, settings.port + tries):
        try:
            listener = server.listen(settings.host, port)
        except OSError as error:
            failure = error
            # Windows refuses access to a port that a system service has reserved.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
        else:
            if port != settings.port:
                click.echo(
                    f"Port {settings.port} is busy, so Crowflies takes {port}. If it is already "
                    "running in another window, use that one: browsers keep stars and seats by "
                    "address."
                )
            return listener
    raise click.ClickException(
        f"Cannot listen on {settings.host}, port {settings.port}: {failure.strerror}. "
        "Crowflies may be running already. Try another --port or --host."
    )


def _has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _has_desktop() -> bool:
    if "SSH_CONNECTION" in os.environ:
        return False
    # With no display, the browser would be a text one that takes over the terminal.
    has_display = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    return has_display or sys.platform in ("win32", "darwin")


def _key_fragment(settings: Settings) -> str:
    return f"#key={quote(settings.instructor_key, safe='')}"


def _announce(settings: Settings, key_was_given: bool) -> None:
    own = addresses.own_url(settings)
    # A key that was given is known already, and a service's output ends up in its log.
    hides_key = key_was_given and not sys.stdout.isatty()
    key = "" if hides_key else _key_fragment(settings)
    click.echo(f"Crowflies is at {own}")
    click.echo(f"Instructor's link (keep it to yourself): {own}teach{key}")

    urls = addresses.student_urls(settings)
    for url in urls:
        click.echo(f"Students can join at {url}join")
    if not urls and settings.trust_proxy:
        click.echo("Others reach it through your proxy.")
    elif not urls and addresses.starts_closed(settings):
        click.echo(
            "Only this computer can reach it. For a class, press the instructor's button "
            '"Let phones in", or add --host 0.0.0.0.'
        )
    elif not urls:
        click.echo("This computer is on no network, so only it can reach the game.")
    elif sys.stdout.encoding.lower() == "utf-8":
        picture = io.StringIO()
        segno.make_qr(f"{urls[0]}join").terminal(picture, compact=True)
        click.echo(picture.getvalue())
    if _has_terminal():
        click.echo("Leave this window open while you play. Ctrl-C stops Crowflies.")
