"""A page's scripts as one file, and its styles as another.

On a slow link each level of imports costs a round trip. A joined file also holds all that its page
will ever load, and its address holds a hash of it, so no page can mix two versions.

A joined file's name lists its parts: `css/base,controls,home.css`, or `js/pages/every-page,join.js`
with all that those import. So any server can make it, whichever one wrote the page.
"""

import hashlib
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from crowflies.web.assets import modules

_NAME = re.compile(r"(css|js/pages|js)/([\w-]+(?:[,/][\w-]+)*)(\.css|\.js)", re.ASCII)


class Joined(NamedTuple):
    content: bytes
    digest: str


def address(folder: Path, name: str) -> str:
    """Under the site's root."""
    return f"/joined/{joined(folder, name).digest}/{name}"


def joined(folder: Path, name: str) -> Joined:
    """As the files are at this moment. Raises OSError where the name lists one that is missing."""
    if not (found := _NAME.fullmatch(name)):
        raise FileNotFoundError(name)
    place, parts, ending = found.groups()
    paths = [f"{place}/{part}{ending}" for part in dict.fromkeys(parts.split(","))]
    if place == "js/pages":
        return _hashed(_script(folder, paths))
    return _hashed(tuple(_plain(*_version(folder, path)) for path in paths))


def _script(folder: Path, pages: list[str]) -> tuple[str, ...]:
    paths, pieces = list(pages), ["const $modules = {\n"]
    for path in paths:
        module = _module(*_version(folder, path))
        # Only a page's own script may wait at its top level.
        pieces += [f'"{path}":{"async" if path in pages else ""}()=>{{\n', module.body, "},\n"]
        for wanted in module.imports:
            paths += [each for each in _matching(folder, wanted) if each not in paths]
    return (*pieces, "};", modules.LOADER)


def _matching(folder: Path, pattern: str) -> list[str]:
    if "*" not in pattern:
        return [pattern]
    return sorted(file.relative_to(folder).as_posix() for file in folder.glob(pattern))


def _version(folder: Path, path: str) -> tuple[Path, str, int]:
    """The time of a file's last change is part of each cache's key, so an edit needs no restart."""
    return folder, path, _file(folder, path).stat().st_mtime_ns


@lru_cache(maxsize=1024)
def _file(folder: Path, path: str) -> Path:
    """Without this cache, building paths is a third of what each visit to a page costs here."""
    return folder / path


@lru_cache(maxsize=1024)
def _module(folder: Path, path: str, _modified: int) -> modules.Module:
    return modules.as_function(path, _file(folder, path).read_text("utf-8"))


@lru_cache(maxsize=256)
def _plain(folder: Path, path: str, _modified: int) -> str:
    return modules.without_comments(_file(folder, path).read_text("utf-8"))


@lru_cache(maxsize=64)
def _hashed(pieces: tuple[str, ...]) -> Joined:
    content = "".join(pieces).encode()
    return Joined(content, hashlib.sha256(content).hexdigest()[:12])
