"""Logs, their events, their members and who was seen at them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "logs",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("checkpoint", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("summary", sa.JSON),
    )
    op.create_table(
        "members",
        _code_column(),
        sa.Column("device", sa.String(64), primary_key=True, index=True),
    )
    op.create_table(
        "events",
        _code_column(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "sightings",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("device", sa.String(64), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )


def _code_column() -> sa.Column[str]:
    link = sa.ForeignKey("logs.code", ondelete="CASCADE")
    return sa.Column("code", sa.String(16), link, primary_key=True)
