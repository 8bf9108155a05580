"""Keep when routes arrived and rounds closed, which rounds count, and whom a seat stands for."""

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
    op.create_table(
        "room_receipts",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
    )


def _add(table: str, name: str, kind: Any, default: Any) -> None:
    op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))
