"""Create rooms and their records."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text, primary_key=True),
        *_required(version=sa.BigInteger, created_at=sa.Double),
    )
    _create(
        "settings",
        [],
        *_required(title=sa.Text, locked=sa.Boolean, generated_names=sa.Boolean),
        *_required(anonymous=sa.Boolean, host_digests=sa.Text, projector_digests=sa.Text),
    )
    _create("rosters", [], *_required(students=sa.Text))
    _create("plans", [], *_required(lesson=sa.Text, after_round=sa.Integer))
    _create(
        "players",
        ["id"],
        *_required(id=sa.Integer, name=sa.Text, digest=sa.Text, joined_at=sa.Double),
        *_required(removed=sa.Boolean, move_expires_at=sa.Double),
        *_optional(student=sa.Integer, move_digest=sa.Text),
    )
    _create(
        "rounds",
        ["number"],
        *_required(number=sa.Integer, board_id=sa.Text, best=sa.Text, setup=sa.Text),
        *_required(homework=sa.Boolean, attempt=sa.Integer, optimum_shown=sa.Boolean),
        *_required(started_at=sa.Double, closed=sa.Boolean),
        *_optional(lesson_board=sa.Integer, stage=sa.Text, watching=sa.Text),
        *_optional(deadline=sa.Double, stopped_at=sa.Double),
    )
    _create(
        "submissions",
        ["round", "attempt", "player"],
        *_required(round=sa.Integer, attempt=sa.Integer, player=sa.Integer, request_id=sa.Text),
        *_required(route=sa.Text, verdict=sa.Text, fault=sa.Text),
        *_required(seconds=sa.Double, sent=sa.Integer),
    )
    _create("receipts", ["key"], *_required(key=sa.Text, answer=sa.Text))
    op.create_index("players_by_version", "players", ["room", "version"])
    op.create_index("submissions_by_version", "submissions", ["room", "version"])


def _create(table: str, key: list[str], *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        *_required(room=sa.Text, version=sa.BigInteger),
        *columns,
        sa.PrimaryKeyConstraint("room", *key),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], ondelete="CASCADE"),
    )


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _optional(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name, kind in kinds.items()]
