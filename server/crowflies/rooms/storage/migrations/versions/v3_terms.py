"""Gather rounds into assignments. Add devices, staff, personal boards, exercises and answers."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

SECONDS_BETWEEN_CLASSES = 6 * 3600


def upgrade() -> None:
    op.add_column("rooms", sa.Column("instructor", sa.Integer))
    op.add_column("settings", _required("assistants", sa.Text, server_default="[]"))
    op.add_column("players", _required("added_digests", sa.Text, server_default="[]"))
    op.add_column("players", sa.Column("seat_code_digest", sa.Text))
    op.add_column("rounds", _required("assignment", sa.Integer, server_default=sa.text("1")))
    op.add_column("rounds", sa.Column("ends_at", sa.Double))
    op.add_column("rounds", sa.Column("collected_at", sa.Double))
    op.add_column("rounds", _required("shown", sa.Text, server_default="{}"))
    op.add_column("submissions", _required("pressed_at", sa.Double, server_default=sa.text("0")))
    op.add_column("submissions", sa.Column("board_of", sa.Integer))
    op.create_table(
        "instructors",
        sa.Column("id", sa.Integer, primary_key=True),
        _required("name", sa.Text),
        _required("digest", sa.Text, unique=True),
        _required("revoked", sa.Boolean),
    )
    op.create_table(
        "personal_boards",
        *_keys("round", "player"),
        _required("board_id", sa.Text),
        _required("best", sa.Text),
    )
    _create_sent(
        "step_lists",
        *_keys("round", "attempt", "player"),
        *(_required(name, sa.Text) for name in ("steps", "credit")),
        sa.Column("board_of", sa.Integer),
        _required("seconds", sa.Double),
    )
    _create_sent("answers", *_keys("round", "player"), _required("value", sa.Text))
    assignments = op.create_table(
        "assignments",
        *_keys("id"),
        _required("version", sa.BigInteger),
        *(_required(name, sa.Text) for name in ("title", "notes", "boards", "accommodations")),
        *(_required(name, sa.Boolean) for name in ("homework", "counts", "hold_answers")),
        *(_required(name, sa.Boolean) for name in ("standalone", "deleted")),
        _required("weight", sa.Double),
        sa.Column("started_at", sa.Double),
    )
    _gather_rounds(assignments)


def _create_sent(table: str, *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        *columns,
        _required("version", sa.BigInteger),
        _required("request_id", sa.Text),
        *(_required(name, sa.Double) for name in ("arrived_at", "pressed_at")),
        _required("sent", sa.Integer),
    )
    op.create_index(f"{table}_by_version", table, ["room", "version"])


def _gather_rounds(assignments: sa.Table) -> None:
    connection = op.get_bind()
    plans = {it.room: it for it in connection.execute(sa.text("SELECT * FROM plans"))}
    every_round = sa.text(
        "SELECT room, number, version, homework, lesson_board, started_at FROM rounds"
        " ORDER BY room, number"
    )
    assign = sa.text("UPDATE rounds SET assignment = :id WHERE room = :room AND number = :number")
    for room, rounds in groupby(connection.execute(every_round).all(), lambda it: it.room):
        counts = {"Class": 0, "Homework": 0}
        for id_, group in enumerate(_groups(list(rounds)), 1):
            first, plan = group[0], plans.get(room)
            kind = "Homework" if first.homework else "Class"
            counts[kind] += 1
            is_from_plan = plan and first.lesson_board and first.number > plan.after_round
            lesson = (json.loads(plan.lesson) if plan and is_from_plan else None) or {}
            row = {
                "room": room,
                "id": id_,
                "version": first.version,
                "title": json.dumps(lesson.get("title", f"{kind} {counts[kind]}")),
                "notes": json.dumps(lesson.get("notes", "")),
                "homework": bool(first.homework),
                "started_at": first.started_at,
                "weight": 1,
                "counts": True,
                "boards": "[]",
                "accommodations": "{}",
                **dict.fromkeys(("hold_answers", "standalone", "deleted"), False),
            }
            connection.execute(sa.insert(assignments), row)
            connection.execute(
                assign, [{"room": room, "id": id_, "number": it.number} for it in group]
            )


def _groups(rounds: Sequence[Any]) -> list[list[Any]]:
    """A homework's rounds began together, and a class's within hours of each other."""
    groups: list[list[Any]] = []
    for round_ in rounds:
        last = groups[-1][-1] if groups else None
        longest_gap = 0 if round_.homework else SECONDS_BETWEEN_CLASSES
        if (
            last is None
            or last.homework != round_.homework
            or abs(round_.started_at - last.started_at) > longest_gap
        ):
            groups.append([])
        groups[-1].append(round_)
    return groups


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _keys(*names: str) -> list[sa.Column[Any]]:
    room = sa.Column(
        "room", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
    )
    return [
        room,
        *(sa.Column(it, sa.Integer, primary_key=True, autoincrement=False) for it in names),
    ]
