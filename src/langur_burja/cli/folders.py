"""Where the user's own data is kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    """LANGUR_BURJA_DATA if it is set, and otherwise the system's usual place. It may not exist yet."""
    if chosen := os.environ.get("LANGUR_BURJA_DATA"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("langur-burja", appauthor=False)


def solved_folder() -> Path | None:
    try:
        return data_folder() / "solved"
    except RuntimeError:  # This user has no home folder.
        return None


def cache_folder() -> Path:
    """For what can be fetched again: LANGUR_BURJA_CACHE if it is set, or else the system's usual place."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("LANGUR_BURJA_CACHE") or user_cache_path("langur-burja", appauthor=False))
