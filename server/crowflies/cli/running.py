"""A server's life: listen, say where, serve, and drain when told to stop."""

import gc
import io
import logging
import signal
import sys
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

DRAIN_SECONDS = 5


def run(settings: Settings, key_was_given: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("crowflies").setLevel(logging.INFO)
    try:
        listener = server.listen(settings.host, settings.port)
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on {settings.host}, port {settings.port}: {error.strerror}. "
            "Try another --port or --host."
        ) from None
    settings = replace(settings, port=listener.getsockname()[1])
    site = create_site(settings)
    http = server.HttpServer(listener, site.app)

    stopping = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stopping.set)
    _calm_the_collector()
    http.start()
    site.referee.warm()
    log.info("Crowflies %s is serving on port %d.", version("crowflies"), settings.port)
    _announce(settings, key_was_given)

    # Waking now and then lets Windows deliver Ctrl-C.
    while not stopping.wait(0.5):
        pass
    log.info("Stopping: finishing the work in hand.")
    http.drain(DRAIN_SECONDS)
    site.close()
    # Whoever was still waiting for a solver is now told why there is no answer.
    http.drain(1)
    log.info("Stopped.")


def _calm_the_collector() -> None:
    """By default, one burst of routes has it walk every socket's objects several times."""
    gc.freeze()
    gc.set_threshold(100_000, 4, 4)


def _announce(settings: Settings, key_was_given: bool) -> None:
    own = addresses.own_url(settings)
    # A key that was given is known already, and a service's output ends up in its log.
    hides_key = key_was_given and not sys.stdout.isatty()
    key = "" if hides_key else f"#key={quote(settings.instructor_key, safe='')}"
    click.echo(f"Crowflies is at {own}")
    click.echo(f"Instructor's link (keep it to yourself): {own}teach{key}")

    urls = addresses.student_urls(settings)
    for url in urls:
        click.echo(f"Students can join at {url}join")
    if not urls and settings.trust_proxy:
        click.echo("Others reach it through your proxy.")
    elif not urls:
        click.echo("Only this computer can reach it. For phones, add --host 0.0.0.0 on a network.")
    elif sys.stdout.encoding.lower() == "utf-8":
        picture = io.StringIO()
        segno.make_qr(f"{urls[0]}join").terminal(picture, compact=True)
        click.echo(picture.getvalue())
