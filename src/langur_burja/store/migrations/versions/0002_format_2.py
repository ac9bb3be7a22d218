"""Entries of format 2, and a `Table` with new fields. Older releases refuse a database of this number."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("DELETE FROM snapshots")
