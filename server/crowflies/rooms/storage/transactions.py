"""Rooms to and from the tables. Every method is one transaction."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from msgspec.structs import asdict

from crowflies.algorithms.solution import Solution
from crowflies.errors import RefusalError
from crowflies.rooms import tokens
from crowflies.rooms.records import Receipt, Record, RoomSettings, Sent
from crowflies.rooms.room import Command, Room
from crowflies.rooms.storage import schema
from crowflies.rooms.storage.database import Database

# What came of a command: the records that it stored, or why it refused or failed.
CommandResult = Sequence[Record] | Exception


class RoundKey(NamedTuple):
    room: str
    round: int


class StoredBoard(NamedTuple):
    board_id: str
    best: Solution[Any]


_THIS_ROOM = schema.rooms.c.code == sa.bindparam("wanted")
_VERSION = sa.select(schema.rooms.c.version).where(_THIS_ROOM)
_ADVANCE = sa.update(schema.rooms).where(_THIS_ROOM).values(version=schema.rooms.c.version + 1)
_RECEIPTS = sa.select(schema.receipts.c.key, schema.receipts.c.answer).where(
    schema.receipts.c.room == sa.bindparam("wanted"),
    schema.receipts.c.key.in_(sa.bindparam("keys", expanding=True)),
)
_PERSONAL_BOARDS = sa.select(*schema.personal_boards.c["player", "board_id", "best"]).where(
    *(schema.personal_boards.c[name] == sa.bindparam(name) for name in RoundKey._fields),
    schema.personal_boards.c.player.in_(sa.bindparam("players", expanding=True)),
)
_RECORDS = {
    kind: sa.select(*table.c["version", *kind.__struct_fields__]).where(
        table.c.room == sa.bindparam("wanted")
    )
    for kind, table in schema.TABLES.items()
    if kind is not Receipt
}
_NEWER = {
    kind: query.where(schema.TABLES[kind].c.version > sa.bindparam("known"))
    for kind, query in _RECORDS.items()
}
_SENT = {
    kind: query.where(
        schema.TABLES[kind].c.round.between(sa.bindparam("first"), sa.bindparam("last"))
    )
    for kind, query in _RECORDS.items()
    if issubclass(kind, Sent)
}


class Transactions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._upserts = {kind: database.upsert(table) for kind, table in schema.TABLES.items()}

    def create(
        self, settings: RoomSettings, now: float, receipt: str | None, instructor: int | None
    ) -> str:
        """The new room's code, or that of the room which was made under the same receipt."""
        while True:
            code = tokens.new_code()
            try:
                with self._database.transaction() as connection:
                    room = {"code": code, "version": 1, "created_at": now, "instructor": instructor}
                    connection.execute(sa.insert(schema.rooms), room)
                    self._write(connection, code, 1, [settings])
                    if receipt:
                        row = {"key": receipt, "code": code}
                        connection.execute(sa.insert(schema.room_receipts), row)
                    connection.commit()
            except sa.exc.IntegrityError:  # The receipt or the code is taken.
                if receipt and (made := self.room_of(receipt)):
                    return made
            else:
                return code

    def room_of(self, receipt: str) -> str | None:
        """The code of the room that was made or deleted under this receipt."""
        table = schema.room_receipts
        with self._database.snapshot() as connection:
            code: str | None = connection.scalar(
                sa.select(table.c.code).where(table.c.key == receipt)
            )
        return code

    def receipt(self, code: str, key: str) -> str | None:
        with self._database.snapshot() as connection:
            row = connection.execute(_RECEIPTS, {"wanted": code, "keys": [key]}).first()
            return row.answer if row else None

    def catch_up(self, known: Room) -> Room:
        """The room as it is now, reading only the records that are newer than `known`."""
        with self._database.snapshot() as connection:
            version = _version(connection, known.code)
            return known if version == known.version else _read(connection, known, version)

    def read_without_routes(self, code: str) -> Room:
        room = Room(code)
        with self._database.snapshot() as connection:
            room.version = _version(connection, code)
            for kind, query in _NEWER.items():
                if kind not in _SENT:
                    _put(room, kind, connection.execute(query, {"wanted": code, "known": 0}))
        return room

    def add_routes(self, room: Room, first: int, last: int) -> None:
        """With steps and answers, for these rounds. Some may be newer than the room, as yet."""
        with self._database.snapshot() as connection:
            rounds = {"wanted": room.code, "first": first, "last": last}
            found = {kind: connection.execute(it, rounds).all() for kind, it in _SENT.items()}
        for kind, rows in found.items():
            _put(room, kind, rows)

    def commit(
        self, known: Room, commands: Sequence[Command], receipts: Sequence[str]
    ) -> tuple[Room, list[CommandResult]]:
        """Run the commands in turn on the room as it is now, and store what they return."""
        with self._database.transaction() as connection:
            # This locks the room, so its versions commit in order whichever server writes.
            connection.execute(_ADVANCE, {"wanted": known.code})
            version = _version(connection, known.code)
            room = _read(connection, known, version - 1)
            if receipts:
                for row in connection.execute(_RECEIPTS, {"wanted": room.code, "keys": receipts}):
                    room.put(Receipt(*row), room.version)
            outcomes = [_run(command, room, version) for command in commands]
            records = [r for o in outcomes if not isinstance(o, Exception) for r in o]
            if records:
                self._write(connection, room.code, version, records)
                self._database.announce(connection, room.code, version)
                connection.commit()
                room.version = version
            return room, outcomes

    def delete(self, code: str, receipt: str | None = None) -> None:
        with self._database.transaction() as connection:
            connection.execute(sa.delete(schema.rooms).where(_THIS_ROOM), {"wanted": code})
            if receipt:
                row = {"key": receipt, "code": code}
                connection.execute(self._database.upsert(schema.room_receipts), row)
            self._database.announce(connection, code, 0)
            connection.commit()
        self._database.scrub()

    def personal_boards(self, key: RoundKey, players: Iterable[int]) -> dict[int, StoredBoard]:
        with self._database.snapshot() as connection:
            return _boards(connection, key, players)

    def keep_personal_boards(
        self, key: RoundKey, boards: Mapping[int, StoredBoard]
    ) -> dict[int, StoredBoard]:
        """By player, the board that is kept, which is an earlier one if there was one."""
        insert = self._database.insert_if_new(schema.personal_boards)
        # In one order, so that two servers' batches cannot each wait for the other's row.
        rows = [{**key._asdict(), "player": it, **boards[it]._asdict()} for it in sorted(boards)]
        try:
            with self._database.transaction() as connection:
                connection.execute(insert, rows)
                kept = _boards(connection, key, boards)
                connection.commit()
        except sa.exc.IntegrityError:
            raise tokens.no_such_room() from None
        return kept

    def check(self) -> None:
        """It writes, since a database that is full or locked can still be read."""
        probe = tokens.new_token()
        with self._database.transaction() as connection:
            connection.execute(
                sa.insert(schema.rooms), {"code": probe, "version": 0, "created_at": 0}
            )
            connection.execute(sa.delete(schema.rooms).where(_THIS_ROOM), {"wanted": probe})
            connection.commit()

    def _write(
        self, connection: sa.Connection, code: str, version: int, records: Sequence[Record]
    ) -> None:
        rows = defaultdict(list)
        for record in records:
            rows[type(record)].append({"room": code, "version": version, **asdict(record)})
        for kind, its_rows in rows.items():
            connection.execute(self._upserts[kind], its_rows)


def _version(connection: sa.Connection, code: str) -> int:
    version: int | None = connection.scalar(_VERSION, {"wanted": code})
    if version is None:
        raise tokens.no_such_room()
    return version


def _read(connection: sa.Connection, known: Room, version: int) -> Room:
    if version < known.version:  # The database has been restored from a backup.
        known = Room(known.code)
    room = known.successor(version)
    if version > known.version:
        for kind, query in _NEWER.items():
            rows = connection.execute(query, {"wanted": room.code, "known": known.version})
            _put(room, kind, rows)
    return room


def _put(room: Room, kind: type[Record], rows: Iterable[Sequence[Any]]) -> None:
    for stamp, *values in rows:
        room.put(kind(**dict(zip(kind.__struct_fields__, values, strict=True))), stamp)


def _boards(
    connection: sa.Connection, key: RoundKey, players: Iterable[int]
) -> dict[int, StoredBoard]:
    rows = connection.execute(_PERSONAL_BOARDS, {**key._asdict(), "players": list(players)})
    return {player: StoredBoard(board_id, best) for player, board_id, best in rows}


def _run(command: Command, room: Room, version: int) -> CommandResult:
    try:
        records = command(room)
    except RefusalError as refusal:
        # Its traceback would form a cycle with the commit's frame, and so keep a whole room.
        return refusal.with_traceback(None)
    except Exception as error:  # It is raised to its own caller, and spoils no other's command.
        return error
    for record in records:
        room.put(record, version)
    return records
