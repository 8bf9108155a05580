"""Upgrading a database from before assignments: what it keeps, and what if it is cut short."""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
import sqlalchemy as sa

from crowflies.errors import UnavailableError
from crowflies.rooms.storage.database import connect
from support.in_process import InProcess
from support.programs import not_quick
from support.rooms.classes import SHORTEST, Host, Student
from support.rooms.old_databases import FOLDER, load
from support.rooms.terms import exported, grades

FIRST = FOLDER / "1.0.0"
# It stops once the tables have been altered and the first rounds have been gathered.
STALLING_MIGRATION = """
import sys
import sqlalchemy as sa
from crowflies.rooms.storage.database import connect

database = connect(sys.argv[1])

@sa.event.listens_for(database.engine, "after_cursor_execute")
def stall(connection, cursor, statement, *details):
    if statement.startswith("UPDATE rounds SET assignment"):
        print("half-way", flush=True)
        sys.stdin.read()

database.migrate()
"""


def migrate(url):
    database = connect(url)
    try:
        database.migrate()
    finally:
        database.engine.dispose()


def contents(url, as_in=None):
    """By table: its columns and its rows. With `as_in`, only those tables and columns."""
    engine, found = connect(url).engine, {}
    with engine.connect() as connection:
        for table in as_in or sa.inspect(connection).get_table_names():
            names = ", ".join(f'"{name}"' for name in as_in[table][0]) if as_in else "*"
            rows = connection.exec_driver_sql(f"SELECT {names} FROM {table}")
            found[table] = list(rows.keys()), set(map(tuple, rows))
    engine.dispose()
    return found


def hosts(server, release):
    rooms = json.loads((release / "facts.json").read_text())
    return [(Host(server, room["code"], room["host"]), room) for room in rooms]


@pytest.fixture
def old_file(tmp_path):
    load(FIRST, f"sqlite:///{tmp_path / 'rooms.sqlite3'}", tmp_path)
    return tmp_path / "rooms.sqlite3"


@pytest.mark.parametrize("release", ["1.0.0", "schema-2"])
def test_every_stored_value_and_every_grade_is_unchanged(release, new_database, tmp_path):
    load(FOLDER / release, url := new_database(), tmp_path)
    before = contents(url)
    del before["alembic_version"]
    with InProcess(tmp_path, database=url) as server:
        assert contents(url, as_in=before) == before
        (lecture, facts), (homework, its_facts) = hosts(server, FOLDER / release)
        for row in facts["results"]:
            rounds = sum(heading.endswith(" score") for heading in row)
            assert grades(lecture)[row["Name"]] == [int(row["Total"]) / rounds]
        assert float(exported(lecture, "moodle")[1][1]) == grades(lecture)["Ada"][0]

        (assignment,) = homework.state()["assignments"]
        assert [assignment[key] for key in ("title", "open", "rounds")] == ["Rows", True, [1, 2]]
        assert assignment["deadline"] == pytest.approx(10**10, abs=1e-3)
        assert homework.do("POST", "/assignments/1/effect", {"deadline": 0})["mean_after"] == 21
        Student(server, homework.code, its_facts["student"]).submit(SHORTEST)
        homework.do("POST", "/homework", {"deadline": 0})
        assert grades(homework) == {"Ada": [50]}


def test_rounds_are_gathered_by_kind_and_time_and_keep_one_total(old_file, tmp_path):
    with closing(sqlite3.connect(old_file)) as old:
        old.executescript(
            f"""UPDATE rounds SET started_at = {time.time() - 3600} WHERE number = 5;
            UPDATE rounds SET started_at = 2000000, homework = 1 WHERE number = 4;
            UPDATE rounds SET started_at = 1000000 WHERE number = 3;
            UPDATE rounds SET started_at = number * 3600 WHERE number < 3 AND NOT homework;"""
        )
    with InProcess(tmp_path) as server:
        host, _ = hosts(server, FIRST)[0]
        assert host.reveal(round=5)["standings"]["totals"][0]["score"] == 500
        host.open()
        assert {it["title"]: it["rounds"] for it in host.state()["assignments"]} == {
            "Rows": [1, 2],
            "Class 2": [3],
            "Homework 1": [4],
            "Class 3": [5, 6],
        }


def test_a_sqlite_file_is_backed_up_once_with_what_is_still_in_its_log(old_file, tmp_path):
    url = f"sqlite:///{old_file}"
    with closing(sqlite3.connect(old_file)) as crashed:
        crashed.executescript("PRAGMA journal_mode = WAL; UPDATE settings SET title = 'Newest';")
        before = contents(url)
        for _ in range(2):
            migrate(url)
    (backup,) = tmp_path.glob("*backup*")
    assert backup.name == "rooms.schema-1.backup.sqlite3"
    assert contents(f"sqlite:///{backup}") == before != contents(url)


def test_a_file_that_cannot_be_backed_up_is_not_migrated(old_file, tmp_path):
    (tmp_path / "rooms.schema-1.backup.sqlite3").mkdir()
    before = contents(url := f"sqlite:///{old_file}")
    with pytest.raises(UnavailableError, match="backup"):
        migrate(url)
    assert contents(url) == before


def test_a_migration_that_is_killed_changes_nothing_and_runs_again(new_database, tmp_path_factory):
    not_quick("a process to kill")
    killed, spared = new_database(), new_database()
    for url in (killed, spared):
        load(FIRST, url, tmp_path_factory.mktemp("old"))
    command = [sys.executable, "-c", STALLING_MIGRATION, killed]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"half-way"
        process.kill()
        process.wait()
    assert contents(killed) == contents(spared)
    for url in (killed, spared):
        migrate(url)
    assert contents(killed) == contents(spared)
    assert contents(killed)["assignments"][1]
