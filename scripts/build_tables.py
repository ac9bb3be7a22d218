"""Rebuild the tables that Master ships with. It needs the solver extra, and takes a few minutes.

Example: python scripts/build_tables.py
"""

from langur_burja.bots import shelf, solver, three_seats
from langur_burja.bots.fives import STANDARD


def ship(name: str, data: bytes | bytearray) -> None:
    size = (shelf.SHIPPED / name).write_bytes(shelf.pack(name, data))
    print(f"{name}: {size / 1e6:.1f} MB", flush=True)


if __name__ == "__main__":
    ship(shelf.file_name(STANDARD, shelf.MOST_ROUNDS), solver.solve(STANDARD, shelf.MOST_ROUNDS).data)
    for left, cubes in three_seats.build(shelf.MOST_ROUNDS).items():
        ship(shelf.cubes_name(left), cubes)
