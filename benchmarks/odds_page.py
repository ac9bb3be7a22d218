"""Does a heavy question on the odds page hold up a game? From the project's folder:

python benchmarks/odds_page.py
"""

import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.phone import Phones
from tests.serving import ServerProcess

TARGET_MS = 50
UNRELATED = "spade=1,heart=101,diamond=10007,club=1000003,burja=100000007,langur=10000000019"
# The slowest that are known to fit the limits, and how many people ask each at once.
QUESTIONS = {
    "Six stacks and the grid (no worker)": (f"faces=200&stake={UNRELATED}&ask=grid", 1),
    "Six stacks, 20 dice": (f"rules=every-die&dice=20&faces=200&stake={UNRELATED}", 1),
    "Make it fair, 200 dice": ("dice=200&faces=200&ask=fair", 1),
    "Compare, 200 dice": ("dice=200&faces=200&ask=compare", 1),
    "A million throws of 200 dice": ("dice=200&ask=simulate&throws=1000000", 1),
    "An evening of 10,000 rounds": (
        "rules=strict&stake=heart=70,club=7,spade=5&ask=evening&purse=1000&rounds=10000",
        1,
    ),
    "An evening in the finest steps": ("payout=-1,0.99998&faces=2&stake=&ask=evening&purse=10&rounds=50", 1),
    "Twenty people at once, 20 dice": (f"rules=every-die&dice=20&faces=200&stake={UNRELATED}", 20),
}


def ping_ms(line):
    sleep(0.011)  # Any faster would pass the limit of a socket.
    began = perf_counter()
    line.ping()
    return (perf_counter() - began) * 1e3


def keep_asking(phone, query, until):
    answers = []
    while not answers or (perf_counter() < until and answers[-1][0] == 200):
        began = perf_counter()
        answers.append((phone.get(f"/odds?{query}").status_code, perf_counter() - began))
    return answers


def report(what, pings, more=""):
    slow = quantiles(pings, n=100, method="inclusive")[-1]
    figures = f"ping median {median(pings):4.1f}, p99 {slow:4.1f}, worst {max(pings):5.1f} ms"
    print(
        f"{what:<43}{figures}  target: p99 under {TARGET_MS}, {'met' if slow < TARGET_MS else 'MISSED'}{more}"
    )


def megabytes(*processes):
    return sum(process.memory_info().rss for process in processes) / 2**20


def main():
    with (
        TemporaryDirectory() as folder,
        ServerProcess(Path(folder, "games.db")) as server,
        Phones() as phones,
    ):
        phone, process = phones(server), psutil.Process(server.process.pid)
        line = phone.watch(phone.open("Asha", None))
        phone.get("/odds")  # Templates are compiled on first use.
        report("No question", [ping_ms(line) for _ in range(200)])
        before = megabytes(process)
        for what, (query, people) in QUESTIONS.items():
            with ThreadPoolExecutor(people) as pool:
                asking = [pool.submit(keep_asking, phone, query, perf_counter() + 2) for _ in range(people)]
                pings = []
                while not all(future.done() for future in asking):
                    pings.append(ping_ms(line))
            statuses, seconds = zip(*(answer for future in asking for answer in future.result()), strict=True)
            report(what, pings, f"; slowest answer {max(seconds):.2f} s, statuses {dict(Counter(statuses))}")
        print(f"Server {before:.0f} MB before and {megabytes(process):.0f} MB after.")
        print(
            f"Its children, which idleness ends but for a small one: {megabytes(*process.children()):.0f} MB."
        )


if __name__ == "__main__":
    main()
