"""Each day's deal, and people's tries at it."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "deals",
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("deck", sa.Text, nullable=False),
        sa.Column("secret", sa.String(64), nullable=False),
        sa.Column("expert_points", sa.Integer),
    )
    link = sa.ForeignKey("logs.code", ondelete="CASCADE")
    op.create_table(
        "tries",
        sa.Column("ticket", sa.String(64), primary_key=True),
        sa.Column("day", sa.String(10), nullable=False, index=True),
        sa.Column("device", sa.String(64), nullable=False, index=True),
        sa.Column("code", sa.String(16), link, nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
    )
