"""The JSON routes, and what only they need."""

from .routes import api, tables_of

__all__ = ["api", "tables_of"]
