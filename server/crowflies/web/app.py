"""The application factory."""

import mimetypes
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response
from flask_compress import Compress
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import IntegerConverter

from crowflies.play.solving.workers import Workers
from crowflies.web import (
    classes,
    connection,
    pages,
    place_routes,
    security,
    solo_routes,
)
from crowflies.web.assets import serving
from crowflies.web.bodies import reply
from crowflies.web.classes import network_routes
from crowflies.web.pages import shell
from crowflies.web.server import Listeners
from crowflies.web.settings import Settings


@dataclass(frozen=True)
class Site:
    app: Flask
    workers: Workers
    classes: classes.Backend
    listeners: Listeners

    def close(self) -> None:
        self.classes.close()
        self.workers.close()


class _SmallNumber(IntegerConverter):
    """A longer number names nothing, and would overflow a database's column."""

    regex = "[0-9]{1,9}"


def create_site(settings: Settings) -> Site:
    # Windows can have .js registered as plain text, which browsers refuse to run as a module.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask("crowflies", root_path=str(_pages_folder()))
    app.url_map.converters["int"] = _SmallNumber
    app.add_template_global(shell.absolute)
    app.add_template_global(shell.joined)
    listeners = Listeners(app)
    app.config.update(
        SETTINGS=settings, LISTENERS=listeners, SOCK_SERVER_OPTIONS=connection.SERVER_OPTIONS
    )
    with_assets = serving.wrap(app.wsgi_app, Path(app.root_path) / "static")
    app.wsgi_app = _behind_proxy(with_assets, settings)  # type: ignore[method-assign,assignment]
    security.install(app, settings)
    # Not JSON: it is small or streamed, and a class asks for it all at once.
    app.config["COMPRESS_MIMETYPES"] = ["text/html", "text/css", "text/javascript", "image/svg+xml"]
    Compress(app)

    site = Site(app, Workers(), classes.install(app, settings), listeners)
    app.register_blueprint(solo_routes.blueprint(site.workers))
    app.register_blueprint(network_routes.blueprint(settings, listeners))
    app.register_blueprint(place_routes.blueprint(site.workers))
    pages.install(app, site.workers)

    @app.get("/healthz")
    def health() -> Response:
        site.classes.check_health()
        return reply({"status": "ok"})

    return site


def _pages_folder() -> Path:
    """What holds `static` and `templates`: the package in a wheel, and the top of a clone."""
    package = Path(__file__).resolve().parents[1]
    return package if (package / "templates").is_dir() else package.parents[1]


def _behind_proxy(application: WSGIApplication, settings: Settings) -> WSGIApplication:
    if prefix := urlsplit(settings.public_url or "").path.rstrip("/"):
        application = _under(prefix, application)
    if settings.trust_proxy:
        application = ProxyFix(application, x_for=1, x_proto=1, x_host=1, x_prefix=1)
    return application


def _under(prefix: str, application: WSGIApplication) -> WSGIApplication:
    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Some proxies pass the sub-path on and some strip it.
        if f"{environ['PATH_INFO']}/".startswith(f"{prefix}/"):
            environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(prefix)
        environ["SCRIPT_NAME"] = prefix
        return application(environ, start_response)

    return mounted
