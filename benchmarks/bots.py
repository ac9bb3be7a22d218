"""The solver, Master and the coach beside their targets. From the project's folder: python benchmarks/bots.py

With --strength it prints instead how often Master wins. That takes about ten minutes.
With --exploit it prints what `exploit` finds against three bots, and how soon. That takes about two.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from langur_burja import MatchSettings, Stake
from langur_burja.bots import BOTS, master
from langur_burja.bots.arena import Entrant, play, play_match
from langur_burja.bots.coach import review
from langur_burja.bots.solving import table_files
from langur_burja.bots.solving.user_folder import look_in
from langur_burja.odds.intervals import wilson

SOLVE = """
from time import process_time
from langur_burja.bots.solving.arrays import STANDARD
from langur_burja.bots.solving.solver import solve
solve(STANDARD, 1)
began = process_time()
solve(STANDARD, 5)
print(process_time() - began)
"""
ARENA = "arena master perfect perfect --matches 4000 --seed 1"
WORST = {"most": 100, "chips": 500}
VARIANTS = {
    "standard": {},
    "pays once": {"pays": "once"},
    "symbols 2": {"symbols": 2},
    "most 100": {"most": 100},
}
RIVALS = ("easy", "medium", "perfect")


def report(what, figure, target, met):
    print(f"{what:<46}{figure:<14}target: {target:<16}{'met' if met else 'MISSED'}", flush=True)


def child(*words, **variables):
    """The output, seconds and peak megabytes of a Python process."""
    began = perf_counter()
    process = subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE, env=os.environ | variables)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: {words}")
    return output, perf_counter() - began, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def lopsided(match, seat, rng):
    """A different amount on every symbol, which leaves a search no symmetry to use."""
    amounts = [0, 5, 10, 15, 25, 40]
    return Stake(*rng.sample(amounts, 6)) if match.ceiling(seat) >= sum(amounts) else master(match, seat, rng)


def timings(settings, rival, matches):
    """The CPU seconds of each of Master's decisions, and of each match's review."""
    decisions, reviews, rng = [], [], Random(1)

    def timed_master(match, seat, rng):
        began = process_time()
        stake = master(match, seat, rng)
        decisions.append(process_time() - began)
        return stake

    for number in range(matches):
        seated = [Entrant("rival", rival)] * settings.players
        seated[number % settings.players] = Entrant("master", timed_master)
        match = play_match(settings, seated, rng, rng)
        began = process_time()
        review(match)
        reviews.append(process_time() - began)
    return decisions, reviews


def speed():
    output, _, megabytes = child("-c", SOLVE)
    report("Standard solve, after compilation", f"{float(output):.2f} s", "4 s", float(output) < 4)
    report("  its peak memory", f"{megabytes:.0f} MB", "1,000 MB", megabytes < 1000)
    shipped = sum(path.stat().st_size for path in table_files.SHIPPED.iterdir()) / 1e6
    report("Shipped tables", f"{shipped:.1f} MB", "10 MB", shipped < 10)

    runs = [
        timings(MatchSettings(players=seats, rounds=10, **WORST), lopsided, seats) for seats in range(2, 7)
    ]
    runs.append(timings(MatchSettings(players=2, rounds=10, **WORST), master, 20))
    with TemporaryDirectory() as data:
        child("-m", "langur_burja", "solve", "--most=100", "--rounds=2", LANGUR_BURJA_DATA=data)
        look_in(lambda: Path(data, "solved"))
        runs.append(timings(MatchSettings(players=2, rounds=2, **WORST), lopsided, 4))
    decision, reviewed = (max(max(run[part]) for run in runs) for part in (0, 1))
    report("Slowest decision, most 100, loading included", f"{decision:.2f} s", "1 s", decision < 1)
    report("Slowest review, most 100", f"{reviewed:.2f} s", "5 s", reviewed < 5)

    for seats in (2, 3):
        usual = 1000 * median(timings(MatchSettings(players=seats), BOTS["perfect"], 100)[0])
        report(f"Median decision, standard, {seats} seats", f"{usual:.2f} ms", "10 ms", usual < 10)
    _, seconds, _ = child("-m", "langur_burja", *ARENA.split())
    report("The arena, 4,000 matches at three seats", f"{seconds:.1f} s", "300 s", seconds < 300)


def against(rival, seats, matches, **rules):
    bots = [master, *[BOTS[rival]] * (seats - 1)]
    return play(bots, MatchSettings(**rules), matches=matches, seed=1)


def strength():
    score = against("perfect", 2, 20_000).scores[0]
    report("Score against Perfect", f"{score:.3f}", "0.58", score >= 0.58)
    share = against("perfect", 3, 20_000).wins[0] / 20_000
    report("Wins against two Perfects", f"{share:.1%}", "40%", share >= 0.4)
    level = play([BOTS["perfect"]] * 3, matches=20_000, seed=1)
    print(f"Perfect in Master's place wins {level.wins[0] / 20_000:.1%}")
    print("Outright wins in 2,000 matches at 2 to 6 seats. Target: the 95% interval is above a fair share.")
    for (variant, rules), rival in product(VARIANTS.items(), RIVALS):
        wins = {seats: against(rival, seats, 2000, **rules).wins[0] for seats in range(2, 7)}
        met = all(wilson(won, 2000)[0] > 1 / seats for seats, won in wins.items())
        shares = "".join(f"{won / 2000:>8.1%}" for won in wins.values())
        print(f"{variant:<12}{rival:<10}{shares}   {'met' if met else 'MISSED'}", flush=True)


def exploits():
    manual = (Path(__file__).parents[1] / "docs" / "bots.md").read_text("utf-8")
    with TemporaryDirectory() as folder:
        Path(folder, "copycat.py").write_text(re.search(r"# copycat\.py[^`]*", manual)[0])
        bounds = {f"{folder}/copycat.py:copycat": (0.77, 1), "perfect": (0.66, 1), "master": (0, 0.5)}
        for bot, (least, most) in bounds.items():
            before = os.times()
            found = json.loads(child("-m", "langur_burja", "exploit", bot, "--seed=1", "--json")[0])
            seconds = sum(os.times()[2:4]) - sum(before[2:4])
            what = "Against {}, {:.3f} to {:.3f}".format(bot.rpartition(":")[2], *found["interval"])
            report(what, f"{found['score']:.3f}", f"{least} to {most}", least <= found["score"] <= most)
            report("  its CPU time", f"{seconds:.0f} s", "120 s", seconds < 120)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--strength", action="store_true")
    parser.add_argument("--exploit", action="store_true")
    asked = parser.parse_args()
    strength() if asked.strength else exploits() if asked.exploit else speed()
