"""Reading a join link, as a student pastes it."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, quote, urlsplit

from crowflies.errors import InputError
from crowflies.play.ids import AFTER_A_LINK

_PATH = re.compile(r"(?P<sub_path>.*)/join/(?P<code>[A-Za-z0-9-]+)")
_HOST = re.compile(r"[\w.:-]+")
_NOT_A_LINK = (
    "That is not a join link. Copy all of it from your browser's address bar, "
    "as in https://school.example/join/CDF346."
)


class JoinLink(NamedTuple):
    # The room's address in the API, spelled one way however the link was.
    room: str
    seat_code: str | None


def read_link(link: str) -> JoinLink:
    try:
        url = urlsplit(str(link).strip().rstrip(AFTER_A_LINK))
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise InputError(_NOT_A_LINK) from None
    path, fragment = _PATH.fullmatch(url.path.rstrip("/")), parse_qs(url.fragment)
    if url.scheme not in ("http", "https") or not _HOST.fullmatch(host) or not path:
        raise InputError(_NOT_A_LINK)
    if "move" in fragment:
        raise InputError(
            "That link moves your seat, and works once. Open it in your browser, choose "
            "“Add a device” there, and pass the code that it shows as `seat_code`."
        )
    server = (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
    sub_path, code = quote(path["sub_path"], safe="/%"), path["code"].replace("-", "").upper()
    seat_code = fragment["seat"][0] if "seat" in fragment else None
    return JoinLink(f"{url.scheme}://{server}{sub_path}/api/rooms/{code}", seat_code)
