"""The coach's reviews of finished rounds."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    link = sa.ForeignKey("logs.code", ondelete="CASCADE")
    op.create_table(
        "reviews",
        sa.Column("code", sa.String(16), link, primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("named", sa.Boolean, primary_key=True),
        sa.Column("findings", sa.Text, nullable=False),
        sa.Column("brief", sa.Text, nullable=False),
    )
