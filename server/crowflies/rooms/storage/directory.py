"""The server's instructors, and which rooms each has. Every method is one transaction."""

from typing import Any

import sqlalchemy as sa
from msgspec import Struct

from crowflies.errors import NotFoundError
from crowflies.rooms.storage import schema
from crowflies.rooms.storage.database import Database

_instructors, _rooms, _receipts = schema.instructors, schema.rooms, schema.room_receipts
_count = sa.select(sa.func.count())


class Instructor(Struct, frozen=True):
    id: int
    name: str


class Directory:
    def __init__(self, database: Database) -> None:
        self._database = database

    def instructor(self, digest: str) -> Instructor | None:
        query = sa.select(_instructors.c.id, _instructors.c.name).where(
            _instructors.c.digest == digest, ~_instructors.c.revoked
        )
        return next((Instructor(**row) for row in self._rows(query)), None)

    def instructors(self) -> list[dict[str, Any]]:
        rooms = _count.where(_rooms.c.instructor == _instructors.c.id).label("rooms")
        listed = sa.select(_instructors.c.id, _instructors.c.name, _instructors.c.revoked, rooms)
        return self._rows(listed.order_by(_instructors.c.id))

    def add_instructor(self, name: str, digest: str, receipt: str | None) -> int:
        """The new id, or the one that was given under the same receipt."""
        this_receipt = _receipts.c.key == receipt
        with self._database.transaction() as connection:
            if not self._is_new(connection, receipt):
                earlier = connection.execute(sa.select(_receipts.c.code).where(this_receipt))
                return int(earlier.scalar_one())
            row = {"name": name, "digest": digest, "revoked": False}
            connection.execute(sa.insert(_instructors), row)
            query = sa.select(_instructors.c.id).where(_instructors.c.digest == digest)
            instructor: int = connection.execute(query).scalar_one()
            connection.execute(sa.update(_receipts).where(this_receipt), {"code": str(instructor)})
            connection.commit()
        return instructor

    def set_key(self, instructor: int, digest: str | None, receipt: str | None) -> bool:
        """None revokes the key that they have. Returns whether they are left without one."""
        changes = {"revoked": True} if digest is None else {"revoked": False, "digest": digest}
        them = _instructors.c.id == instructor
        with self._database.transaction() as connection:
            if self._is_new(connection, receipt):
                connection.execute(sa.update(_instructors).where(them).values(changes))
            revoked: bool | None = connection.scalar(sa.select(_instructors.c.revoked).where(them))
            if revoked is None:
                raise NotFoundError("There is no such instructor on this server.")
            connection.commit()
        return revoked

    def rooms(self, instructor: int | None) -> list[dict[str, Any]]:
        """One instructor's rooms, or all of them, the newest first."""
        players, rounds, assignments = schema.players, schema.rounds, schema.assignments
        kept = _count.where(assignments.c.room == _rooms.c.code, ~assignments.c.deleted)
        query = sa.select(
            _rooms.c.code,
            schema.settings.c.title,
            _rooms.c.created_at,
            _instructors.c.name.label("instructor"),
            _count.where(players.c.room == _rooms.c.code, ~players.c.removed).label("players"),
            _count.where(rounds.c.room == _rooms.c.code).label("rounds"),
            kept.where(~assignments.c.homework).label("classes"),
            kept.where(assignments.c.homework).label("homeworks"),
        ).select_from(
            _rooms.join(schema.settings).outerjoin(
                _instructors, _instructors.c.id == _rooms.c.instructor
            )
        )
        if instructor is not None:
            query = query.where(_rooms.c.instructor == instructor)
        return self._rows(query.order_by(_rooms.c.created_at.desc()))

    def owner(self, code: str) -> int | None:
        rows = self._rows(sa.select(_rooms.c.instructor).where(_rooms.c.code == code))
        return rows[0]["instructor"] if rows else None

    def _is_new(self, connection: sa.Connection, receipt: str | None) -> bool:
        """Takes the receipt, unless an earlier request has."""
        if receipt is None:
            return True
        insert = self._database.insert_if_new(_receipts).execution_options(preserve_rowcount=True)
        return connection.execute(insert, {"key": receipt, "code": ""}).rowcount == 1

    def _rows(self, query: sa.Executable) -> list[dict[str, Any]]:
        with self._database.snapshot() as connection:
            rows = connection.execute(query).mappings()
            return [{str(name): value for name, value in row.items()} for row in rows]
