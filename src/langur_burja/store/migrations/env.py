"""Alembic runs this inside the transaction that `store.opening` has begun."""

from alembic import context

from langur_burja.store.schema import VERSION_TABLE

context.configure(context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
