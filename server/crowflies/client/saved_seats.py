"""The seats that this user's programs hold, in a file that only the user can read.

It is SQLite so that two programs that start together, or one that is cut off, lose no seat.
A seat is kept under its room's whole address, so no other server is ever sent its token.
"""

import secrets
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

import platformdirs

from crowflies.errors import RefusalError

_TABLE = """
    CREATE TABLE IF NOT EXISTS seats (
        room TEXT, name TEXT, secret TEXT NOT NULL, token TEXT, PRIMARY KEY (room, name)
    )
"""


class SavedSeat(NamedTuple):
    # Saved before the server is first asked, so that asking again gets the same seat.
    secret: str
    # None until the server has answered.
    token: str | None


def reserve(room: str, name: str) -> SavedSeat:
    """The seat saved under this name, or a new secret for it."""
    key = room, _spelling(name)
    with _database() as database:
        database.execute("INSERT OR IGNORE INTO seats VALUES (?, ?, ?, NULL)", (*key, _secret()))
        found = database.execute("SELECT secret, token FROM seats WHERE room = ? AND name = ?", key)
        return SavedSeat(*found.fetchone())


def keep(room: str, name: str, token: str) -> None:
    with _database() as database:
        database.execute(
            "INSERT INTO seats VALUES (?, ?, ?, ?) "
            "ON CONFLICT (room, name) DO UPDATE SET token = excluded.token",
            (room, _spelling(name), _secret(), token),
        )


def _secret() -> str:
    return secrets.token_urlsafe(24)


def _spelling(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    file = platformdirs.user_data_path("crowflies", appauthor=False) / "seats.sqlite3"
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
        with closing(sqlite3.connect(file)) as database, database:
            database.execute(_TABLE)
            yield database
    except (OSError, sqlite3.Error) as error:
        raise RefusalError(
            f"Your seat cannot be saved in {file}: {error}. Make sure that you can write there. "
            "If the file is damaged, move it away and come back by your `seat_code`."
        ) from None
