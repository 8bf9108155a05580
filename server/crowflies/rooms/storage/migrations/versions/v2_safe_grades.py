"""Keep when routes arrived and rounds closed, which rounds count, and whom a seat stands for."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    _add("rounds", "counts", sa.Boolean(), sa.true())
    _add("rounds", "closed_at", sa.Double(), sa.text("0"))
    _add("submissions", "arrived_at", sa.Double(), sa.text("0"))
    _add("submissions", "only_if_better", sa.Boolean(), sa.false())
    _add("submissions", "first_times", sa.Text(), "[]")
    _add("players", "declined", sa.Integer(), sa.text("0"))
    _add("players", "claim", sa.Text(), "null")
    _claim_the_rows_held()
    op.create_table(
        "room_receipts",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
    )


def _claim_the_rows_held() -> None:
    """Version 1 kept only a place in the roster, so that row is all that is known of a player."""
    connection = op.get_bind()
    holders = sa.text("SELECT id, student FROM players WHERE room = :room AND student IS NOT NULL")
    store = sa.text("UPDATE players SET claim = :claim WHERE room = :room AND id = :id")
    for room, roster in connection.execute(sa.text("SELECT room, students FROM rosters")).all():
        students = json.loads(roster)
        for player, place in connection.execute(holders, {"room": room}).all():
            claim = json.dumps({"student": students[place]})
            connection.execute(store, {"room": room, "id": player, "claim": claim})


def _add(table: str, name: str, kind: Any, default: Any) -> None:
    op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))
