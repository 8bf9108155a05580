"""A board's id holds the board itself, so its link opens it on any server, for good.

An id is `<puzzle>-<base64>-<checksum>`. The bytes are a format version, the level, and what the
puzzle packs. The checksum keeps a link that was cut short from opening some other board.
"""

import base64
import re
import zlib
from functools import lru_cache

from msgspec.structs import replace

from crowflies.errors import InputError
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import DAMAGED, LEVELS, Board

_VERSION = 1
_LEVELS = (None, *LEVELS)
# What follows a link in a sentence, and is easily copied with it.
AFTER_A_LINK = " /.,;:!)]>\"'’”。"
_ID = re.compile(r"(?P<checked>(?P<puzzle>[a-z]+)-(?P<data>[\w-]{3,8000}))-(?P<sum>\w{8})", re.A)


def encode(board: Board) -> str:
    packed = registry.puzzle(board.puzzle).pack(board)
    data = bytes([_VERSION, _LEVELS.index(board.level)]) + packed
    checked = f"{board.puzzle}-{base64.urlsafe_b64encode(data).decode().rstrip('=')}"
    return f"{checked}-{_checksum(checked)}"


def decode(id_or_link: str) -> Board:
    path = id_or_link.strip().partition("#")[0].partition("?")[0]
    parts = _ID.fullmatch(path.rstrip(AFTER_A_LINK).lstrip("<([\"'“").rpartition("/")[2])
    if not parts or parts["sum"] != _checksum(parts["checked"]) or len(parts["data"]) % 4 == 1:
        raise InputError(DAMAGED)
    return _unpack(parts["puzzle"], base64.urlsafe_b64decode(parts["data"] + "=="))


@lru_cache(maxsize=64)
def _unpack(name: str, data: bytes) -> Board:
    puzzle = registry.puzzle(name)
    version, level = data[:2]
    if version > _VERSION:
        raise InputError("This board's link was made by a newer version of Crowflies.")
    if version < _VERSION or level >= len(_LEVELS):
        raise InputError(DAMAGED)
    board: Board = replace(puzzle.unpack(data[2:]), level=_LEVELS[level])
    puzzle.validate(board)
    return board


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
