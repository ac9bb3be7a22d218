"""The record page of a long evening. From the project's folder: python -m benchmarks.record_page"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.load.evenings import write_evening
from tests.browser.chromium import chromium, new_device
from tests.serving import ServerProcess

PLAYERS, ROUNDS = 40, 2000
_BYTES = "performance.getEntriesByType('resource').reduce((sum, each) => sum + each.transferSize, 0)"


def main():
    with TemporaryDirectory() as folder:
        table = write_evening(Path(folder, "games.db"), PLAYERS, ROUNDS)
        with ServerProcess(Path(folder, "games.db")) as server, chromium() as browser:
            for reader in ("The first reader", "The next"):
                page = new_device(browser, server.port)
                session, began = page.context.new_cdp_session(page), server_cpu(server)
                session.send("Performance.enable", {"timeDomain": "threadTicks"})
                page.goto(f"/t/{table}/record")
                page.wait_for_selector("#summary table", timeout=120_000)
                shown, steps = page_cpu(session), []
                for _ in range(9):
                    before = page_cpu(session)
                    page.click("#next")
                    steps.append(page_cpu(session) - before)
                size, serving = page.evaluate(_BYTES) / 1e6, server_cpu(server) - began
                print(
                    f"{reader}: {size:.1f} MB, {serving:.2f} s of the server's CPU and {shown:.2f} s of the "
                    f"page's, and {median(steps) * 1000:.0f} ms a step"
                )
                page.context.close()


def server_cpu(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def page_cpu(session):
    return next(
        m["value"] for m in session.send("Performance.getMetrics")["metrics"] if m["name"] == "TaskDuration"
    )


main()
