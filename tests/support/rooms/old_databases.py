"""The databases that earlier versions left in tests/compatibility."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from crowflies.rooms.storage.database import connect

FOLDER = Path(__file__).parents[2] / "compatibility"
RELEASES = sorted(file.parent for file in FOLDER.glob("*/rooms.sql"))


def load(release, url, folder):
    """On PostgreSQL, the old rows go into the schema that the old migrations build."""
    is_sqlite = url.startswith("sqlite")
    file = sa.make_url(url).database if is_sqlite else folder / "old.sqlite3"
    with closing(sqlite3.connect(file)) as old:
        old.executescript((release / "rooms.sql").read_text("utf-8"))
        (revision,) = old.execute("SELECT version_num FROM alembic_version").fetchone()
    if is_sqlite:
        return
    source, target, tables = sa.create_engine(f"sqlite:///{file}"), connect(url), sa.MetaData()
    target.migrate(revision)
    tables.reflect(source, only=lambda name, _: name != "alembic_version")
    with source.connect() as reading, target.engine.begin() as writing:
        for table in tables.sorted_tables:
            rows = reading.execute(table.select()).mappings().all()
            assert rows, f"the old database shows nothing of {table.name}"
            writing.execute(table.insert(), rows)
    source.dispose()
    target.engine.dispose()
