"""Web Push: the signing key, browsers' subscriptions, and the notices still to be sent."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "push_keys",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("private_key", sa.Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("browser", sa.String(64), primary_key=True),
        sa.Column("device", sa.String(64), nullable=False, index=True),
        sa.Column("endpoint", sa.Text, nullable=False, index=True),
        sa.Column("p256dh", sa.String(88), nullable=False),
        sa.Column("auth", sa.String(24), nullable=False),
        sa.Column("language", sa.String(35), nullable=False),
        sa.Column("host", sa.String(255), nullable=False),
    )
    link = sa.ForeignKey("logs.code", ondelete="CASCADE")
    op.create_table(
        "outbox",
        sa.Column("code", sa.String(16), link, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("browser", sa.String(64), primary_key=True),
        sa.Column("reason", sa.String(16), nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
    )
