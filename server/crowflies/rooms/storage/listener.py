"""Hearing, through PostgreSQL's LISTEN, that another server has changed a room."""

import logging
import threading
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from crowflies.rooms.storage.database import CHANNEL

RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class Listener:
    """Calls `heard(code, version)` for each commit, and `missed()` whenever it (re)connects."""

    def __init__(
        self, engine: sa.Engine, heard: Callable[[str, int], None], missed: Callable[[], None]
    ) -> None:
        self._engine, self._heard, self._missed = engine, heard, missed
        self._closing = threading.Event()
        self._lost = False
        threading.Thread(target=self._run, daemon=True).start()

    def close(self) -> None:
        self._closing.set()

    def _run(self) -> None:
        driver = self._engine.dialect.loaded_dbapi
        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._closing.is_set():
            try:
                with driver.connect(*arguments, **options, autocommit=True) as connection:
                    self._listen(connection)
            except driver.Error:
                if not self._lost:
                    log.warning("Lost touch with the database. Trying again every second.")
                self._lost = True
                self._closing.wait(RETRY_SECONDS)

    def _listen(self, connection: Any) -> None:
        connection.execute(f"LISTEN {CHANNEL}")
        if self._lost:
            log.info("In touch with the database again.")
        self._lost = False
        self._missed()
        while not self._closing.is_set():
            for notice in connection.notifies(timeout=RETRY_SECONDS):
                code, _, version = notice.payload.partition(" ")
                if version.isdecimal():
                    self._heard(code, int(version))
