import gc
import queue
import sqlite3
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace

import msgspec
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from crowflies.algorithms.solution import Solution
from crowflies.errors import InputError, NotFoundError, RefusalError, UnavailableError
from crowflies.play.exercises import Credit, Mistake
from crowflies.play.verdicts import Verdict
from crowflies.puzzles.protocol import Region, Remark
from crowflies.rooms import records
from crowflies.rooms.lessons import Lesson, LessonBoard
from crowflies.rooms.roster.students import Student
from crowflies.rooms.rules import seats
from crowflies.rooms.storage import schema
from crowflies.rooms.storage.database import connect
from crowflies.rooms.storage.directory import Directory
from crowflies.rooms.storage.listener import Listener
from crowflies.rooms.storage.store import RoomStore
from crowflies.rooms.storage.transactions import Transactions
from support.rooms.classes import eventually

SETUP = LessonBoard(puzzle="maze", level="easy", question="Why\0?")
ONE_OF_EACH = [
    records.RoomSettings(title="Week 3", host_digests=("a", "b")),
    records.Roster((Student("Ada Lovelace", "007"),)),
    records.LessonPlan(Lesson(title="Mazes", boards=[SETUP]), 1),
    records.Assignment(
        id=1,
        title="Week\0",
        boards=(SETUP,),
        accommodations={"player 1": records.Accommodation(2e9, excused=True)},
    ),
    records.Player(id=1, name="Zoë", digest="c", joined_at=1.8e9 + 0.001, student=0),
    records.Round(
        number=1, board_id="id", best=Solution(1, [(0, 0), (0, 1)]), setup=SETUP, started_at=0.5
    ),
    records.Submission(
        round=1,
        player=1,
        request_id=7,
        route="[[0,0]]",
        verdict=Verdict("invalid", None, None, "Unfinished."),
        fault=Remark("Unfinished.", Region(0, 0, 1, 1)),
    ),
    records.StepList(
        round=1,
        attempt=2,
        player=1,
        request_id="steps",
        steps='[{"stop":1}]',
        credit=Credit(
            right=0, mistake=Mistake(0, "No."), done=False, earned=0, out_of=4, finished=False
        ),
    ),
    records.Answer(round=1, player=1, request_id="answer", value="Because\0"),
    records.Receipt("1 7", "{}"),
]


@pytest.fixture
def opened():
    """Opens a database as one more server would."""
    databases = []

    def open_(url):
        databases.append(database := connect(url))
        database.migrate()
        return database

    yield open_
    for database in databases:
        database.engine.dispose()


@pytest.fixture
def database(new_database, opened):
    return opened(new_database())


def new_room(database):
    store = RoomStore(database)
    return store, store.create(records.RoomSettings(), 0)


def join(store, code, digest, name="Ada"):
    return store.change(code, lambda room: seats.join(room, 0, digest, name))


def test_the_migrations_build_the_schema(database):
    with database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        for name, table in schema.metadata.tables.items():
            key = sa.inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_a_new_sqlite_file_that_another_server_has_locked_is_waited_for(tmp_path, opened):
    other = sqlite3.connect(tmp_path / "rooms", check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")
    threading.Timer(0.3, other.close).start()
    assert Directory(opened(f"sqlite:///{tmp_path}/rooms")).rooms(None) == []


def test_a_newer_database_is_refused(database):
    with database.transaction() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = 'later'"))
        connection.commit()
    with pytest.raises(InputError, match="newer"):
        database.migrate()


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "mysql://me:hunter2@127.0.0.1/rooms",
        "postgresql://me:hunter2@127.0.0.1:port/rooms",
        "sqlite://rooms.sqlite3",
        "sqlite:///{folder}/missing/rooms.sqlite3",
        "sqlite:///{folder}/notes.txt",
    ],
)
def test_a_database_that_cannot_be_used_is_refused_without_its_password(url, tmp_path, opened):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    with pytest.raises(RefusalError) as refusal:
        opened(url.format(folder=tmp_path))
    assert "hunter2" not in str(refusal.value)


def test_every_record_comes_back_as_it_was_stored(database):
    assert {type(record) for record in ONE_OF_EACH} == set(schema.TABLES)
    store, code = new_room(database)
    written = store.change(code, lambda room: ONE_OF_EACH)
    assert RoomStore(database).read(code) == replace(written, receipts={})


def test_a_deleted_room_leaves_no_row(database):
    store, code = new_room(database)
    store.change(code, lambda room: ONE_OF_EACH)
    store.delete(code)
    with pytest.raises(NotFoundError):
        store.read(code)
    with database.transaction() as connection:
        assert not any(connection.execute(t.select()).all() for t in schema.metadata.sorted_tables)


def test_a_deleted_room_leaves_no_name_in_sqlites_files(tmp_path, opened):
    store, code = new_room(opened(f"sqlite:///{tmp_path}/rooms"))
    store.change(code, lambda room: ONE_OF_EACH)
    assert any(b"Lovelace" in file.read_bytes() for file in tmp_path.iterdir())
    store.delete(code)
    assert not any(b"Lovelace" in file.read_bytes() for file in tmp_path.iterdir())


@contextmanager
def held_up(store, code, pool):
    """Meanwhile a commit hangs. It gives that change's future."""
    busy, go_on = threading.Event(), threading.Event()

    def hang(room):
        busy.set()
        go_on.wait()
        return []

    change = pool.submit(store.change, code, hang)
    busy.wait()
    try:
        yield change
    finally:
        go_on.set()


def waiting(store, code):
    return sum(len(batch.jobs) for batch in store._queues[code])


def test_changes_that_wait_share_one_commit_and_a_refusal_spoils_no_other(database):
    store, code = new_room(database)
    with ThreadPoolExecutor(41) as pool, held_up(store, code, pool):
        joins = [pool.submit(join, store, code, str(n), "Ada" if n else "") for n in range(40)]
        eventually(lambda: waiting(store, code) == 40)
    assert isinstance(joins[0].exception(), InputError)
    assert {done.result().version for done in joins[1:]} == {2}
    assert len(store.read(code).player_by_name) == 39


def test_a_refused_change_frees_its_request_and_its_room_without_the_collector(database):
    store, code = new_room(database)
    watched = []

    def refuse(room):
        watched.append(weakref.ref(room))
        raise InputError("No, thank you.")

    def request(body):
        watched.append(weakref.ref(body))
        store.change(code, refuse)

    gc.disable()
    try:
        with suppress(InputError):
            request({"a large upload"})
        join(store, code, "a", "Ada")
        eventually(lambda: [it() for it in watched] == [None, None])
    finally:
        gc.enable()


def test_nobody_waits_for_ever_on_a_commit_that_hangs(database, monkeypatch):
    store, code = new_room(database)
    with ThreadPoolExecutor(3) as pool, monkeypatch.context() as patch:
        patch.setattr("crowflies.rooms.storage.store.ANSWER_SECONDS", 0.1)
        with held_up(store, code, pool) as hung:
            later = pool.submit(join, store, code, "a", "Ada"), pool.submit(store.read, code)
            assert all(isinstance(it.exception(30), UnavailableError) for it in (hung, *later))
    assert store.read(code).player(1).name == "Ada"


def test_behind_a_hung_commit_every_latecomer_is_refused_and_then_stored_in_order(
    database, monkeypatch
):
    store, code = new_room(database)
    names = [f"Student {number}" for number in range(12)]
    with ThreadPoolExecutor(9) as pool, held_up(store, code, pool), monkeypatch.context() as patch:
        patch.setattr("crowflies.rooms.storage.store.ANSWER_SECONDS", 0.2)
        patch.setattr("crowflies.rooms.storage.store.MAX_BATCH", 3)
        # Nobody waits for this one, so it cannot keep the time for the reads that join it.
        store.refresh(code)
        waits = [pool.submit(store.read, code) for _ in range(2)]
        for count, name in enumerate(names, 4):
            waits.append(pool.submit(join, store, code, name, name))
            eventually(lambda count=count: waiting(store, code) == count)
        assert all(isinstance(wait.exception(30), UnavailableError) for wait in waits)
    assert [player.name for player in store.read(code).players.values()] == names


def test_a_room_is_loaded_in_pages_and_has_what_changed_between_them(database, monkeypatch):
    writer, code = new_room(database)
    *others, round_, route, _steps, _answer, _receipt = ONE_OF_EACH
    rounds = [msgspec.structs.replace(round_, number=number) for number in (1, 2, 3)]
    routes = [msgspec.structs.replace(route, round=number) for number in (1, 2, 3)]
    writer.change(code, lambda room: [*others, *rounds[:2], *routes[:2]])
    later = [rounds[2], *(msgspec.structs.replace(it, sent=2) for it in routes)]
    add_routes, pages = Transactions.add_routes, []

    def add_and_change(self, room, first, last):
        add_routes(self, room, first, last)
        pages.append((first, last))
        writer.change(code, lambda room: later if first == 1 else [])

    monkeypatch.setattr("crowflies.rooms.storage.store.ROUTES_A_PAGE", 1)
    monkeypatch.setattr(Transactions, "add_routes", add_and_change)
    loaded = RoomStore(database).read(code)
    assert pages == [(1, 1), (2, 2)]
    assert [loaded.counting(number, 1) for number in (1, 2, 3)] == later[1:]
    assert loaded.weight == writer.read(code).weight


def test_a_command_with_a_bug_fails_alone(database):
    store, code = new_room(database)
    commands = [lambda room: 1 / 0, lambda room: seats.join(room, 0, "a", "Ada")]
    _, outcomes = Transactions(database).commit(store.read(code), commands, [])
    assert isinstance(outcomes[0], ZeroDivisionError)
    assert store.read(code).player(1).name == "Ada"


def test_two_servers_writing_at_once_end_with_the_same_room(new_database, opened):
    url = new_database()
    first, code = new_room(opened(url))
    stores = [first, RoomStore(opened(url))]
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(lambda n: join(stores[n % 2], code, str(n)), range(100)))
    one, other = (store.read(code) for store in stores)
    assert one == other
    assert len(one.player_by_name) == len(one.player_by_digest) == 100


def test_a_full_disk_stores_and_shows_nothing_until_there_is_room(tmp_path, opened):
    database = opened(f"sqlite:///{tmp_path}/rooms")
    store, code = new_room(database)

    def limit_pages(pages):
        with database.transaction() as connection:
            connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    limit_pages(1)
    with pytest.raises(UnavailableError):
        join(store, code, "x" * 100_000)
    assert store.read(code).players == {}
    limit_pages(10_000)
    assert len(join(store, code, "x" * 100_000).players) == 1


def test_sqlite_waits_for_the_disk(tmp_path, opened):
    with opened(f"sqlite:///{tmp_path}/rooms").transaction() as connection:
        assert connection.scalar(sa.text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(sa.text("PRAGMA synchronous")) == 2


def test_the_listener_hears_commits_and_reports_each_reconnection(postgresql, opened):
    database = opened(postgresql.new_database())
    store, code = new_room(database)
    calls = queue.Queue()
    listener = Listener(database.engine, lambda *it: calls.put(it), lambda: calls.put("missed"))
    try:
        for version in (2, 3):
            assert calls.get(timeout=30) == "missed"
            join(store, code, str(version))
            assert calls.get(timeout=30) == (code, version)
            with database.transaction() as connection:
                connection.exec_driver_sql(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                    "WHERE starts_with(query, 'LISTEN') AND datname = current_database()"
                )
    finally:
        listener.close()
