"""How far each person has followed each table."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    link = sa.ForeignKey("logs.code", ondelete="CASCADE")
    op.create_table(
        "looks",
        sa.Column("code", sa.String(16), link, primary_key=True),
        sa.Column("device", sa.String(64), primary_key=True, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("reacted_at", sa.Double, nullable=False),
    )
