"""What holds for every request: its origin, the reply's headers, and errors in plain words."""

import logging
import re
from urllib.parse import urlsplit

from flask import Flask, Response, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from wsproto.utilities import RemoteProtocolError

from crowflies.errors import ForbiddenError, RefusalError
from crowflies.web.bodies import TOO_LARGE, reply
from crowflies.web.settings import MAX_REQUEST_BYTES, Settings

log = logging.getLogger(__name__)

OUR_FAULT = "Something went wrong on the server. Try again."

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
# A course page may frame these. They act on no room, so a hidden frame can trick nobody into harm.
MAY_BE_FRAMED = ("/play/", "/watch/", "/exercise/")
# All that a policy can say of a host. It has no way to write an IPv6 address.
POLICY_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")

HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
}


def install(app: Flask, settings: Settings) -> None:
    # Werkzeug silently cuts a chunked body off at its limit. One more byte shows that it did.
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES + 1
    public_host = urlsplit(settings.public_url).netloc if settings.public_url else None

    @app.before_request
    def refuse_foreign_origins() -> None:
        # flask-sock never looks at Origin, so this is the websockets' check too.
        origin = request.origin
        if origin is not None and origin.partition("://")[2] not in (request.host, public_host):
            raise ForbiddenError("This request came from another site.")

    @app.before_request
    def refuse_large_bodies() -> None:
        if request.method != "GET" and len(request.get_data()) > MAX_REQUEST_BYTES:
            raise RequestEntityTooLarge

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        if response.mimetype == "text/html":
            policy = _page_policy(request.host, public_host)
            if request.path.startswith(MAY_BE_FRAMED) and response.status_code < 400:
                policy = policy.replace("frame-ancestors 'none'; ", "")
            response.headers["Content-Security-Policy"] = policy
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    app.register_error_handler(Exception, _explain)


def _page_policy(*hosts: str | None) -> str:
    """Safari 15 may not count a page's own websockets as 'self', so their addresses are named."""
    named = sorted({host for host in hosts if host and POLICY_HOST.fullmatch(host)})
    return " ".join([POLICY, *(f"ws://{host} wss://{host}" for host in named)])


def _explain(error: Exception) -> Response:
    status, message = _status_and_message(error)
    if request.path.startswith(("/api/", "/ws/", "/healthz")):
        details = error.details() if isinstance(error, RefusalError) else {}
        return reply({"error": message, **details}, status)
    return Response(render_template("error.html", message=message), status)


def _status_and_message(error: Exception) -> tuple[int, str]:
    match error:
        case RefusalError():
            return error.status, str(error)
        case RequestEntityTooLarge():
            return 413, TOO_LARGE
        case HTTPException(code=404):
            return 404, "There is nothing at this address."
        case HTTPException():
            return error.code or 400, error.description or error.name
        case RemoteProtocolError():
            return 400, f"The websocket's handshake is malformed: {error}."
    log.error("%s %s failed.", request.method, request.url_rule, exc_info=error)
    return 500, OUR_FAULT
