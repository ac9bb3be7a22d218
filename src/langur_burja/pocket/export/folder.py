"""Writing the site into a folder. Only files that an export put there are ever replaced or removed."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from langur_burja.pocket.errors import FolderInUse

from .runtime import Files

LISTING = "langur-burja-export.txt"


def is_export(folder: Path) -> bool:
    return (folder / LISTING).is_file()


def check(folder: Path) -> None:
    """An earlier export may have gained a CNAME or a .git, which stay."""
    if folder.exists() and not is_export(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise FolderInUse(str(folder))


def write(folder: Path, files: Files) -> None:
    check(folder)
    present = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    ours = present & set((folder / LISTING).read_text("utf-8").splitlines()) if present else set()
    if (present - ours) & files.keys():
        raise FolderInUse(str(folder))
    folder.mkdir(parents=True, exist_ok=True)
    _list(folder, ours | files.keys())  # First, so that an export that is cut short can be run again.
    for name, body in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body)
    for name in ours - files.keys():
        (folder / name).unlink()
        with suppress(OSError):  # As far up as the folders are empty.
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    _list(folder, files)


def _list(folder: Path, names: Iterable[str]) -> None:
    (folder / LISTING).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
