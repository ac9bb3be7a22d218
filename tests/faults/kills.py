"""kill -9 at random moments, on both stores. From the project's folder: python -m tests.faults.kills"""

import argparse
import random
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults.crowd import Crowd
from tests.faults.forked import ForkedServer
from tests.phone import Phones
from tests.postgres import Postgres
from tests.serving import ServerProcess

# The audit reads every log from its start, so a fresh crowd takes over after this many kills.
_KILLS_PER_CROWD = 10
_CORRECTIONS = ("undo", "pass-house", "set-limits", "top-up", "unready", "carry-on")


def kill_often(db, kills, progress=None, kind=ServerProcess, **how):
    """Raises `Broken` at the first promise that is not kept. Gives counts of what was checked."""
    checked = Counter()
    with kind(db, None, "--limits", "records=100000", **how) as server:
        for done in range(0, kills, _KILLS_PER_CROWD):
            with Phones() as phones, Crowd(phones, server) as crowd:
                for _ in range(min(_KILLS_PER_CROWD, kills - done)):
                    time.sleep(random.uniform(0, 0.3))
                    server.kill()
                    server.start()
                    crowd.moves_on()
                    checked["kills"] += 1
                crowd.check()
            for memory in crowd.memories:
                checked["acknowledged moves"] += len(set(memory.acknowledged))
                checked["views"] += len(memory.views)
            checked.update({kind: crowd.logged[kind] for kind in _CORRECTIONS})
            assert "Traceback" not in server.output, server.output
            if progress:
                print(progress, checked["kills"], file=sys.stderr, flush=True)
    return checked


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="on each store")
    kills = parser.parse_args().kills
    with TemporaryDirectory() as folder, Postgres() as postgres, ProcessPoolExecutor(2) as both:
        stores = {"SQLite": Path(folder, "games.db"), "PostgreSQL": postgres.new_database()}
        for store, checked in zip(
            stores,
            both.map(kill_often, stores.values(), [kills] * 2, stores, [ForkedServer] * 2),
            strict=True,
        ):
            counts = ", ".join(f"{count:,} {what}" for what, count in checked.items())
            print(f"{store}: {counts}. Nothing was lost, doubled or changed.", flush=True)


if __name__ == "__main__":
    main()
