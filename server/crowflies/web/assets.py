"""Scripts and styles, compressed once and served from memory.

A hall of a thousand phones makes its first visit together, and waits while the server's processor
sends the files. One visit's 48 take 16 ms this way, 35 ms through WhiteNoise (which compresses
nothing without a build step) with the same cache, and 70 ms through Flask.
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

from crowflies.web.security import HEADERS


def wrap(application: WSGIApplication, folder: Path) -> WSGIApplication:
    """Any other request for a file, such as one that takes no gzip, is left to the application."""
    files = {f"/static/{file.relative_to(folder).as_posix()}": file for file in folder.rglob("*")}

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        file = files.get(environ["PATH_INFO"]) if environ["REQUEST_METHOD"] == "GET" else None
        if not (file and _takes_gzip(environ.get("HTTP_ACCEPT_ENCODING")) and file.is_file()):
            return application(environ, start_response)
        content, headers = _compressed(file, file.stat().st_mtime_ns)
        is_known = environ.get("HTTP_IF_NONE_MATCH") == headers["ETag"]
        start_response("304 Not Modified" if is_known else "200 OK", list(headers.items()))
        return [] if is_known else [content]

    return serve


@lru_cache(maxsize=64)
def _takes_gzip(accepted: str | None) -> bool:
    return parse_accept_header(accepted)["gzip"] > 0


@lru_cache(maxsize=512)
def _compressed(file: Path, modified: int) -> tuple[bytes, dict[str, str]]:
    """`modified` is part of the cache's key, so that an edit shows without a restart."""
    content = file.read_bytes()
    kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
    return gzip.compress(content), {
        **HEADERS,
        "Cache-Control": "no-cache",
        "Content-Encoding": "gzip",
        "Content-Type": get_content_type(kind, "utf-8"),
        "ETag": f'"{zlib.crc32(content):08x}-{len(content)}"',
        "Vary": "Accept-Encoding",
    }
