"""The odds lab beside its targets, and beside icepool. From the project's folder: python benchmarks/odds.py

Add --limits for the slowest questions that are known to fit the limits.
"""

import argparse
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

ROOT = Path(__file__).parent.parent
UNEVEN = (37, 3, 11, 7, 23, 19)
UNRELATED = "spade=1,heart=101,diamond=10007,club=1000003,burja=100000007,langur=10000000019"
SLOWEST = (
    "--rules house --dice 200 --faces 200",
    f"--rules every-die --dice 20 --faces 200 --stake {UNRELATED} --json",
    "sweep --dice 200",
    "grid --dice 50 --faces 50",
    "evening --rules house --stake spade=37,heart=3,diamond=11,club=7,burja=23 --purse 10000 --rounds 1000",
    "evening --rules strict --stake heart=70,club=7,spade=5 --purse 1000 --rounds 10000",
    "evening --payout=-1,0.99998 --faces 2 --purse 10 --rounds 50",
    "evening --payout=-1,-0.331,0.417,0.987 --faces 4 --stake heart=31,club=13,spade=5 --rounds 50 --json",
    f"simulate --rules house --dice 20 --stake {UNRELATED} --throws 1e8 --seed 1",
    "goal --rules house --goal 3000",
    "goal --rules strict --goal 2000 --most 2000",
    "bank --rules house --players 1000 --rounds 700",
)


def run(question):
    """Seconds from start to end, and peak megabytes, of one whole command."""
    began = perf_counter()
    command = [sys.executable, "-m", "langur_burja", "odds", *question.split()]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"Failed: {question}")
    return perf_counter() - began, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def timed(work):
    began = process_time()
    work()
    return process_time() - began


def report(what, figure, target, met):
    print(f"{what:<42}{figure:<44}target: {target:<22}{'met' if met else 'MISSED'}")


def commands():
    start = median(run("--rules house")[0] for _ in range(9))
    report("odds --rules house, median of 9", f"{start:.2f} s", "under 0.5 s", start < 0.5)
    seconds, _ = run("sweep")
    report("odds sweep", f"{seconds:.2f} s", "under 1 s", seconds < 1)
    seconds, _ = run("goal --rules house --purse 100 --goal 2000")
    report("A goal of 2,000", f"{seconds:.2f} s", "under 5 s", seconds < 5)
    seconds, peak = run(f"simulate --rules house --stake {UNRELATED} --throws 1e7 --seed 1")
    figure, met = f"{seconds:.2f} s, {peak:.0f} MB", seconds < 3 and peak < 300
    report("Ten million throws, six symbols", figure, "under 3 s and 300 MB", met)


def race(dice):
    """Both sides start from nothing each time, and end with the same dictionary of fractions."""
    from langur_burja import Stake
    from langur_burja.odds import whole_stake
    from langur_burja.rules.payouts import scheme
    from tests.odds.reference import by_icepool

    payout = scheme("house", dice)
    sides = (
        lambda: whole_stake(payout, Stake(*UNEVEN)).distribution,
        partial(by_icepool, payout.gains, UNEVEN, 6),
    )
    if sides[0]() != sides[1]():
        raise SystemExit("The two distributions differ.")
    # Taking turns gives both sides the same weather on a busy machine.
    ours, theirs = map(median, zip(*([timed(side) for side in sides] for _ in range(41)), strict=True))
    figure = f"{ours * 1e3:.2f} ms, icepool {theirs * 1e3:.2f} ms: {theirs / ours:.1f} times"
    report(f"Uneven stake, {dice} dice, median of 41", figure, "at least 4 times", theirs >= 4 * ours)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limits", action="store_true")
    limits = parser.parse_args().limits
    # Commands go first: a child's peak memory starts from its parent's.
    with TemporaryDirectory() as bytecode:
        # An ordinary installation has its bytecode compiled, whatever this environment says.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=bytecode)
        run("simulate --rules house --dice 50")
        print("Whole commands, from start to end, with bytecode compiled:")
        commands()
        for question in SLOWEST if limits else ():
            seconds, peak = run(question)
            print(f"{seconds:5.1f} s {peak:4.0f} MB  odds {question}")
    print("In one process, by CPU time:")
    sys.path.insert(0, str(ROOT))
    for dice in (6, 20):
        race(dice)


if __name__ == "__main__":
    main()
