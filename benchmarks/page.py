"""The first visit, a tap on a slow phone, starting up and idling. From the project's folder:

python benchmarks/page.py
"""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil

sys.path.insert(0, str(Path(__file__).parent.parent))

from scripts.machine import ROOT
from tests.browser.chromium import chromium, new_device
from tests.browser.playing import spot
from tests.serving import free_port, is_ready, wait_until

# From the finger lifting to the first frame after the one that holds the chip.
TIME_TAPS = """() => { window.taps = []; addEventListener("pointerup", ({timeStamp}) => {
  const before = figures.textContent;
  const frame = () => figures.textContent === before
    ? requestAnimationFrame(frame) : requestAnimationFrame(() => taps.push(performance.now() - timeStamp));
  requestAnimationFrame(frame);
}, true) }"""


@contextmanager
def playing(folder):
    """`scripts/play`, with its process, its port and the seconds until it was ready."""
    port, began = free_port(), perf_counter()
    flags = ["--host", "127.0.0.1", "--port", str(port), "--db", f"{folder}/games.db", "--no-browser"]
    process = subprocess.Popen([sys.executable, ROOT / "scripts/play", *flags], stdout=subprocess.DEVNULL)
    try:
        wait_until(lambda: is_ready(f"http://127.0.0.1:{port}"), seconds=600)
        yield process, port, perf_counter() - began
    finally:
        process.terminate()
        process.wait()


def first_visit(page):
    """Bytes on the wire, headers included, from an empty cache to a table that takes a chip."""
    sizes, network = [], page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on("Network.webSocketFrameReceived", lambda e: sizes.append(len(e["response"]["payloadData"])))
    network.send("Network.enable")
    page.goto("/", wait_until="networkidle")
    page.tap("#play-match")
    page.locator(".size:enabled").first.wait_for()
    page.wait_for_timeout(1000)
    return sum(sizes)


def tap_times(page):
    page.tap('.size[value="5"]')
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(TIME_TAPS)
    for symbol in ["heart", "club", "langur", "heart", "spade"] * 2:
        spot(page, symbol).tap()
        page.wait_for_timeout(500)
    return page.evaluate("taps")


def report(what, figure, target, unit):
    print(f"{what:52} {figure:7.2f} {unit:3} target {target:3} {'met' if figure <= target else 'MISSED'}")


def main():
    with TemporaryDirectory() as folder, chromium() as browser:
        starts = []
        for _ in range(6):
            with playing(folder) as (_, _, seconds):
                starts.append(seconds)
        report("A second scripts/play is ready, slowest of 5", max(starts[1:]), 2, "s")
        with playing(folder) as (process, port, _):
            taps = []
            for lang in ("en", "ne"):
                page = new_device(browser, port, lang, touch=True)
                report(f"First visit to a playable table, {lang}", first_visit(page) / 1000, 100, "kB")
                taps += tap_times(page)
                page.context.close()
            report(f"A chip shows, CPU slowed 4 times, median of {len(taps)}", median(taps), 100, "ms")
            report("The slowest of those", max(taps), 100, "ms")
            sleep(2)
            report(
                "The idle server afterwards", psutil.Process(process.pid).memory_info().rss / 1e6, 120, "MB"
            )


if __name__ == "__main__":
    main()
