"""The whole site inside the test's own process, with a real database and real workers.

It is asked just as a `Server` is, but has no sockets, and gevent does not run it.
"""

import io
from urllib.parse import urlsplit

import requests
import urllib3
from requests.adapters import HTTPAdapter
from werkzeug.test import EnvironBuilder, run_wsgi_app

from crowflies.web.app import create_site
from crowflies.web.settings import Settings
from support.server import KEY, Client


class Visitor(Client):
    """Asks a site from one address. Each address has its own allowance of wrong guesses."""

    url = "http://127.0.0.1:8000"

    def __init__(self, app, address="127.0.0.1"):
        self.app, self.address = app, address
        self.database = app.config["SETTINGS"].database

    def send(self, method, url, **details):
        with requests.Session() as session:
            session.trust_env = False
            session.adapters.clear()
            session.mount("", _CallsTheApp(self.app, self.address))
            return session.request(method, url, **details)

    def socket(self, path, **details):
        raise TypeError("Sockets need a process: use `shared_server`, or mark the test `served`.")


class InProcess(Visitor):
    """A site of the test's own, for a `with` block. The options are those of `Settings`."""

    def __init__(self, folder, database=None, **options):
        database = database or f"sqlite:///{folder / 'rooms.sqlite3'}"
        self._site = create_site(Settings(database=database, instructor_key=KEY, **options))
        super().__init__(self._site.app)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._site.close()


class _CallsTheApp(HTTPAdapter):
    def __init__(self, app, address):
        super().__init__()
        self._app, self._address = app, address

    def send(self, request, **_):
        url = urlsplit(request.url)
        asked = EnvironBuilder(
            base_url=f"{url.scheme}://{url.netloc}",
            query_string=url.query,
            method=request.method,
            headers=dict(request.headers),
            data=request.body,
            environ_base={"REMOTE_ADDR": self._address},
        )
        # Given to the constructor, a path that starts with two slashes would be read as a host.
        asked.path = url.path
        body, status, headers = run_wsgi_app(self._app, asked.get_environ(), buffered=True)
        number, _, reason = status.partition(" ")
        reply = urllib3.HTTPResponse(
            io.BytesIO(b"".join(body)),
            list(headers),
            int(number),
            reason=reason,
            preload_content=False,
            request_method=request.method,
        )
        return self.build_response(request, reply)
