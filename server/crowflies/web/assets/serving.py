"""Scripts and styles, compressed once and served from memory.

A hall of a thousand phones makes its first visit together, and waits while the server's processor
sends the files. So these requests are answered before they reach Flask, in a quarter of its time.
"""

import gzip
import mimetypes
import zlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_accept_header
from werkzeug.utils import get_content_type

from crowflies.web.assets import joining
from crowflies.web.security import HEADERS

FOR_GOOD = "public, max-age=31536000, immutable"

_Reply = tuple[bytes, dict[str, str]]


def wrap(application: WSGIApplication, folder: Path) -> WSGIApplication:
    """Any other request, such as one for a file of another version, is left to the application."""
    files = {f"/static/{file.relative_to(folder).as_posix()}": file for file in folder.rglob("*")}

    def find(path: str, takes_gzip: bool) -> _Reply | None:
        if path.startswith("/joined/"):
            return _joined(folder, path.removeprefix("/joined/"), takes_gzip)
        if takes_gzip and (file := files.get(path)) and file.is_file():
            return _single(file, file.stat().st_mtime_ns)
        return None

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        takes_gzip = _takes_gzip(environ.get("HTTP_ACCEPT_ENCODING"))
        found = environ["REQUEST_METHOD"] == "GET" and find(environ["PATH_INFO"], takes_gzip)
        if not found:
            return application(environ, start_response)
        content, headers = found
        is_known = environ.get("HTTP_IF_NONE_MATCH") == headers["ETag"]
        start_response("304 Not Modified" if is_known else "200 OK", list(headers.items()))
        return [] if is_known else [content]

    return serve


@lru_cache(maxsize=64)
def _takes_gzip(accepted: str | None) -> bool:
    return parse_accept_header(accepted)["gzip"] > 0


def _joined(folder: Path, path: str, takes_gzip: bool) -> _Reply | None:
    digest, _, name = path.partition("/")
    try:
        file = joining.joined(folder, name)
    except OSError:
        return None
    return _reply(name, file.content, FOR_GOOD, takes_gzip) if file.digest == digest else None


@lru_cache(maxsize=512)
def _single(file: Path, modified: int) -> _Reply:
    """`modified` is part of the cache's key, so that an edit shows without a restart."""
    return _reply(file.name, file.read_bytes(), "no-cache", True)


@lru_cache(maxsize=128)
def _reply(name: str, content: bytes, keeping: str, takes_gzip: bool) -> _Reply:
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    headers = {
        **HEADERS,
        "Cache-Control": keeping,
        "Content-Type": get_content_type(kind, "utf-8"),
        "ETag": f'"{zlib.crc32(content):08x}-{len(content)}"',
        "Vary": "Accept-Encoding",
    }
    if not takes_gzip:
        return content, headers
    return gzip.compress(content, 6), {**headers, "Content-Encoding": "gzip"}
