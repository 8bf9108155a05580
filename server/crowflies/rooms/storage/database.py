"""Connections, transactions and migrations: all that differs between SQLite and PostgreSQL."""

import logging
import sqlite3
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy.dialects import postgresql, sqlite

from crowflies.errors import InputError, UnavailableError

CHANNEL = "crowflies_rooms"
# How long to wait for another program's lock before telling the caller to try again.
LOCK_SECONDS = 2
# Any number will do, so long as every server takes the same lock.
MIGRATION_LOCK = 0x63726F77
MIGRATION_WAIT_SECONDS = 30

log = logging.getLogger(__name__)


class DatabaseUnavailableError(UnavailableError):
    """Its cause, which is for the log and not for students, is in `reason`."""

    def __init__(self, reason: object) -> None:
        super().__init__("The server cannot use its database just now. Please try again.")
        self.reason = " ".join(str(reason).split())


class Database(ABC):
    engine: sa.Engine
    # Whether a query holds up the thread that runs it, rather than waiting on a socket.
    blocks: bool

    @contextmanager
    def transaction(self, **options: Any) -> Iterator[sa.Connection]:
        """Rolled back unless the caller commits."""
        try:
            with self.engine.connect() as connection:
                yield connection.execution_options(**options)
        except sa.exc.IntegrityError:
            raise
        except sa.exc.DBAPIError as error:
            raise DatabaseUnavailableError(error.orig) from None
        except sa.exc.TimeoutError as error:
            raise DatabaseUnavailableError(error) from None

    def migrate(self, revision: str = "head") -> None:
        """Servers that start together take turns, and all but the first find nothing to do."""
        config = Config()
        config.set_main_option("script_location", "crowflies.rooms.storage:migrations")
        try:
            with self._alone() as connection:
                config.attributes["connection"] = connection
                before = MigrationContext.configure(connection).get_current_revision()
                if before in _earlier_revisions(config):
                    self._back_up(f"schema-{before}")
                command.upgrade(config, revision)
                after = MigrationContext.configure(connection).get_current_revision()
                connection.commit()
        except DatabaseUnavailableError as error:
            raise UnavailableError(f"The database cannot be opened: {error.reason}") from None
        except CommandError:
            raise InputError(
                "This database belongs to a newer Crowflies or to another program."
            ) from None
        if after != before:
            log.info("Migrated the database from %s to schema %s.", before or "nothing", after)

    def insert_if_new(self, table: sa.Table) -> sa.Executable:
        return self._insert(table).on_conflict_do_nothing()

    def upsert(self, table: sa.Table) -> sa.Executable:
        insert = self._insert(table)
        replaced = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
        return insert.on_conflict_do_update(index_elements=table.primary_key, set_=replaced)

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[sa.Connection]:
        """A transaction whose queries all see the same moment."""

    @abstractmethod
    def announce(self, connection: sa.Connection, code: str, version: int) -> None:
        """Wake the other servers, if and when this transaction commits."""

    @abstractmethod
    def scrub(self) -> None:
        """Clear deleted records out of the files, as far as the database allows."""

    @abstractmethod
    def _back_up(self, label: str) -> None: ...

    @abstractmethod
    def _alone(self) -> AbstractContextManager[sa.Connection]: ...

    @abstractmethod
    def _insert(self, table: sa.Table) -> postgresql.Insert | sqlite.Insert: ...


class SQLite(Database):
    blocks = True

    def __init__(self, url: sa.URL) -> None:
        # SQLite has one writer at a time, so a second connection would only wait for the first.
        self.engine = sa.create_engine(
            url,
            poolclass=sa.QueuePool,
            pool_size=1,
            max_overflow=0,
            hide_parameters=True,
            connect_args={"timeout": LOCK_SECONDS, "check_same_thread": False},
        )
        sa.event.listen(self.engine, "connect", self._configure)
        sa.event.listen(self.engine, "begin", self._begin)

    def snapshot(self) -> AbstractContextManager[sa.Connection]:
        return self.transaction()

    def announce(self, connection: sa.Connection, code: str, version: int) -> None:
        """SQLite cannot. Another process sees the change when it next looks."""

    def scrub(self) -> None:
        with self.transaction(begin="") as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def _back_up(self, label: str) -> None:
        """Beside the file. It has its name only once it is whole."""
        file = Path(self.engine.url.database or "")
        backup = file.with_name(f"{file.stem}.{label}.backup{file.suffix}")
        partial = backup.with_name(f"{backup.name}.partial")
        try:
            partial.unlink(missing_ok=True)
            partial.touch(file.stat().st_mode & 0o777)
            with closing(sqlite3.connect(file)) as old, closing(sqlite3.connect(partial)) as new:
                old.backup(new)
            partial.replace(backup)
        except (OSError, sqlite3.Error) as error:
            raise DatabaseUnavailableError(
                f"it needs an upgrade, and its backup {backup} could not be written: {error}"
            ) from None
        log.info("Backed up the database to %s.", backup)

    @contextmanager
    def _alone(self) -> Iterator[sa.Connection]:
        # While another process is switching a new file to WAL, SQLite refuses without waiting.
        deadline = time.monotonic() + MIGRATION_WAIT_SECONDS
        with ExitStack() as stack:
            while True:
                try:
                    connection = stack.enter_context(self._locked())
                    break
                except DatabaseUnavailableError as error:
                    if "locked" not in error.reason or time.monotonic() > deadline:
                        raise
                    time.sleep(0.05)
            yield connection

    @contextmanager
    def _locked(self) -> Iterator[sa.Connection]:
        with self.transaction(begin="BEGIN IMMEDIATE") as connection:
            connection.begin()
            yield connection

    def _insert(self, table: sa.Table) -> sqlite.Insert:
        return sqlite.insert(table)

    @staticmethod
    def _configure(driver: Any, _: object) -> None:
        # Left to itself, Python's driver begins no transaction for a SELECT or a CREATE.
        driver.isolation_level = None
        driver.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
            PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"""
        )

    @staticmethod
    def _begin(connection: sa.Connection) -> None:
        connection.exec_driver_sql(connection.get_execution_options().get("begin", "BEGIN"))


class PostgreSQL(Database):
    blocks = False

    def __init__(self, url: sa.URL) -> None:
        # Without these, a server that vanishes from the network is waited for for hours.
        patience = {"connect_timeout": "5", "keepalives_idle": "15", "tcp_user_timeout": "15000"}
        url = url.set(drivername="postgresql+psycopg", query={**patience, **url.query})
        try:
            self.engine = sa.create_engine(
                url, pool_pre_ping=True, pool_timeout=5, hide_parameters=True
            )
        except ImportError:
            raise InputError("PostgreSQL needs: pip install 'crowflies[postgresql]'") from None
        sa.event.listen(self.engine, "connect", self._configure)

    def snapshot(self) -> AbstractContextManager[sa.Connection]:
        return self.transaction(isolation_level="REPEATABLE READ")

    def announce(self, connection: sa.Connection, code: str, version: int) -> None:
        connection.execute(sa.select(sa.func.pg_notify(CHANNEL, f"{code} {version}")))

    def scrub(self) -> None:
        """PostgreSQL's own vacuum does it."""

    def _back_up(self, label: str) -> None:
        """That is for its administrator. A migration that fails changes nothing."""

    @contextmanager
    def _alone(self) -> Iterator[sa.Connection]:
        with self.transaction() as connection:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            yield connection

    def _insert(self, table: sa.Table) -> postgresql.Insert:
        return postgresql.insert(table)

    @staticmethod
    def _configure(driver: Any, _: object) -> None:
        # The last one frees a room whose lock is held by a server that has frozen.
        driver.execute(
            f"""SET synchronous_commit = on; SET lock_timeout = '{LOCK_SECONDS}s';
            SET idle_in_transaction_session_timeout = '15s'"""
        )
        driver.commit()


def _earlier_revisions(config: Config) -> list[str]:
    newest_first = ScriptDirectory.from_config(config).walk_revisions()
    return [script.revision for script in newest_first][1:]


def connect(address: str) -> Database:
    kinds: dict[str, type[SQLite | PostgreSQL]] = {
        "sqlite": SQLite,
        "postgresql": PostgreSQL,
        "postgres": PostgreSQL,
    }
    try:
        url = sa.make_url(address)
        kind = kinds[url.get_backend_name()]
        if kind is SQLite and url.host:
            raise ValueError("SQLite takes a path, after three slashes.")
    except (sa.exc.ArgumentError, KeyError, ValueError):
        raise InputError(
            "The database must be a URL such as sqlite:///rooms.db or postgresql://host/name."
        ) from None
    return kind(url)
