"""Serving from behind a reverse proxy, or under a sub-path."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from crowflies.web.settings import Settings


def wrap(application: WSGIApplication, settings: Settings) -> WSGIApplication:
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
