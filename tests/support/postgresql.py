"""A throwaway PostgreSQL on loopback, and fixtures that run a test on both databases."""

import itertools
import os
import shutil
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest

from crowflies.rooms.storage.database import connect
from support.programs import free_port, require


def _programs():
    on_path = shutil.which("pg_ctl")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    return found[-1].resolve().parent if found else None


def is_installed():
    return bool(_programs() and find_spec("psycopg"))


class PostgreSQL:
    def __init__(self):
        require(is_installed(), "PostgreSQL or psycopg")
        self._programs = _programs()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self._names = (f"rooms{number}" for number in itertools.count())
        self.port = free_port()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="crowflies-postgresql-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "-N")
        return self.start()

    def __exit__(self, *error):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)
        return self

    def stop(self):
        """As a crash would: with no checkpoint, and no goodbye to its clients."""
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate")

    def restart(self):
        self.stop()
        self.start()

    def new_database(self):
        name = next(self._names)
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "postgres", name)
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def process_ids(self):
        first = int((self._folder / "data" / "postmaster.pid").read_text().split()[0])
        return [first, *(child.pid for child in psutil.Process(first).children())]

    def program(self, name):
        return str(self._programs / name)

    def _run(self, name, *arguments):
        command = [self.program(name), *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()


def run_sql(server, statement):
    """Run it on a server's database, of either kind. Returns the first column of any rows."""
    engine = connect(server.database).engine
    try:
        with engine.begin() as connection:
            result = connection.exec_driver_sql(statement)
            return result.scalars().all() if result.returns_rows else None
    finally:
        engine.dispose()


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """A function that gives the URL of an empty database."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgresql").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('sqlite') / 'rooms.sqlite3'}"
