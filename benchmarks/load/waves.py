"""Many tables, each playing one whole match at the same time."""

import asyncio
import gc
from statistics import quantiles
from time import perf_counter
from typing import NamedTuple

TABLES = 200
MOVES_A_SECOND = 400
_OPENING_AT_ONCE = 50
_PATIENCE = 300


class Wave(NamedTuple):
    """`cpu` is in microseconds a move, and the latencies are in milliseconds."""

    cpu: float
    rate: float
    p50: float
    p99: float
    megabytes: float

    def __str__(self):
        return (
            f"{self.cpu:4.0f} µs a move, {self.rate:5,.0f} moves/s, "
            f"p50 {self.p50:5.1f} ms, p99 {self.p99:5.1f} ms, {self.megabytes:.0f} MB"
        )


async def open_tables(server, count):
    tables = []
    for done in range(0, count, _OPENING_AT_ONCE):
        tables += await together(
            server.Table(server).open() for _ in range(min(_OPENING_AT_ONCE, count - done))
        )
    return tables


async def wave(server, count=TABLES, rate=None):
    """Saturated, unless `rate` gives the moves a second. Opening and closing the tables is not measured."""
    tables = await open_tables(server, count)
    gc.disable()  # A pause of this process would pass for the server's.
    cpu, began = server.cpu, perf_counter()
    matches = await together(table.play(count / rate if rate else 0) for table in tables)
    cpu, seconds, megabytes = server.cpu - cpu, perf_counter() - began, server.megabytes
    gc.enable()
    for table in tables:
        table.close()
    took = [seconds * 1000 for match in matches for seconds in match]
    percentiles = quantiles(took, n=100)
    return Wave(cpu / len(took) * 1e6, len(took) / seconds, percentiles[49], percentiles[98], megabytes)


def middle(waves):
    """The wave with the median CPU."""
    return sorted(waves)[len(waves) // 2]


async def together(work):
    return await asyncio.wait_for(asyncio.gather(*work), _PATIENCE)
