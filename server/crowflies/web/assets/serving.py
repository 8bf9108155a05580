"""Scripts and styles, compressed once and served from memory.

A hall of a thousand phones makes its first visit together, and waits while the server's processor
sends the files. So these requests are answered before they reach Flask, in a quarter of its time.
"""

import gzip
import mimetypes
import zlib
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import brotli
from flask import Response, request
from werkzeug.http import parse_accept_header
from werkzeug.utils import get_content_type

from crowflies.web.assets import joining
from crowflies.web.security import HEADERS

FOR_GOOD = "public, max-age=31536000, immutable"
# Higher levels would hold up the event loop, to save little.
_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": lambda content: brotli.compress(content, quality=6),
    "gzip": lambda content: gzip.compress(content, 6),
}

_Reply = tuple[bytes, dict[str, str]]


def wrap(application: WSGIApplication, folder: Path) -> WSGIApplication:
    """Any other request, such as one for a file of another version, is left to the application."""
    files = {f"/static/{file.relative_to(folder).as_posix()}": file for file in folder.rglob("*")}

    def find(path: str, encoding: str | None) -> _Reply | None:
        if path.startswith("/joined/"):
            return _joined(folder, path.removeprefix("/joined/"), encoding)
        if encoding and (file := files.get(path)) and file.is_file():
            return _single(file, file.stat().st_mtime_ns, encoding)
        return None

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        encoding = _best_encoding(environ.get("HTTP_ACCEPT_ENCODING"))
        found = environ["REQUEST_METHOD"] == "GET" and find(environ["PATH_INFO"], encoding)
        if not found:
            return application(environ, start_response)
        content, headers = found
        is_known = environ.get("HTTP_IF_NONE_MATCH") == headers["ETag"]
        start_response("304 Not Modified" if is_known else "200 OK", list(headers.items()))
        return [] if is_known else [content]

    return serve


def sent_once(response: Response) -> Response:
    """For what a page shows and then asks for again, to keep it: the second answer has no body."""
    response.headers["Cache-Control"] = "no-cache"
    response.add_etag(weak=True)
    response.make_conditional(request)
    return response


def json_file(content: bytes) -> Response:
    """For what a whole class fetches alike, such as a map's land. It is compressed only once."""
    encoding = _best_encoding(request.headers.get("Accept-Encoding"))
    body, headers = _reply("file.json", content, "no-cache", encoding)
    return sent_once(Response(body, headers=headers))


@lru_cache(maxsize=64)
def _best_encoding(accepted: str | None) -> str | None:
    return parse_accept_header(accepted).best_match(_COMPRESSORS)


def _joined(folder: Path, path: str, encoding: str | None) -> _Reply | None:
    digest, _, name = path.partition("/")
    try:
        file = joining.joined(folder, name)
    except OSError:
        return None
    return _reply(name, file.content, FOR_GOOD, encoding) if file.digest == digest else None


@lru_cache(maxsize=512)
def _single(file: Path, modified: int, encoding: str) -> _Reply:
    """`modified` is part of the cache's key, so that an edit shows without a restart."""
    keeping = "max-age=3600" if file.suffix in (".svg", ".png") else "no-cache"
    return _reply(file.name, file.read_bytes(), keeping, encoding)


@lru_cache(maxsize=128)
def _reply(name: str, content: bytes, keeping: str, encoding: str | None) -> _Reply:
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    headers = {
        **HEADERS,
        "Cache-Control": keeping,
        "Content-Type": get_content_type(kind, "utf-8"),
        "ETag": f'"{zlib.crc32(content):08x}-{len(content)}"',
        "Vary": "Accept-Encoding",
    }
    if not encoding:
        return content, headers
    return _COMPRESSORS[encoding](content), {**headers, "Content-Encoding": encoding}
