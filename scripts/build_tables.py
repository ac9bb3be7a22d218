"""Rebuild the tables that Master ships with. It needs the solver extra, and takes a few minutes.

Example: python scripts/build_tables.py
"""

from langur_burja.bots.solving import solver, table_files, three_seats
from langur_burja.bots.solving.arrays import STANDARD


def ship(name: str, data: bytes | bytearray) -> None:
    size = (table_files.SHIPPED / name).write_bytes(table_files.pack(name, data))
    print(f"{name}: {size / 1e6:.1f} MB", flush=True)


if __name__ == "__main__":
    ship(
        table_files.file_name(STANDARD, table_files.MOST_ROUNDS),
        solver.solve(STANDARD, table_files.MOST_ROUNDS).data,
    )
    for left, cubes in three_seats.build(table_files.MOST_ROUNDS).items():
        ship(table_files.cubes_name(left), cubes)
