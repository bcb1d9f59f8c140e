"""Alembic steps, run when the store opens."""
