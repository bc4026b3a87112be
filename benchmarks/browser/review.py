"""Reviews on the static site against native ones, the tab's memory, and how soon a search stops. Linux only.

python -m benchmarks.browser.review FILE... [--rule RULE] [--games 4]

Each game gets a new tab, on a first visit. Its time runs from opening the review's address in a running site until the
review is on show. The part until the engine has loaded is given apart, since the native time leaves that out too. The
two reviews must be equal.
"""

import argparse
import json
import re
import statistics
import sys
import tempfile
import time
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from banmen import Record, coach
from banmen.publish.folder import write_folder
from banmen.publish.site import build_site
from benchmarks.browser.files import serving
from benchmarks.browser.host import chromium_path
from benchmarks.review import sample

_STOPS = 10
_PHONE = {"width": 360, "height": 740}
_OPENINGS = {"reversi": "f5.d6.c3.d3.c4.f4", "gomoku": "h8.h9.m13.j8"}
_KEEP = """(value) => new Promise((resolve) => {
    const opening = indexedDB.open('banmen:/:study', 1)
    opening.onupgradeneeded = () => {
        for (const store of ['records', 'reviews']) opening.result.createObjectStore(store, {keyPath: 'key'})
        opening.transaction.objectStore('records').put({format: 1, key: 'game', savedMs: 1, value})
    }
    opening.onsuccess = () => resolve(opening.result.close())
})"""
_LISTEN = """window.Worker = class extends Worker {
    constructor(...given) {
        super(...given)
        this.addEventListener('message', ({data}) => {
            const reply = JSON.parse(data.text ?? '{}')
            if (this.loadsEngine) window.loadedMs = performance.now()
            window.review ??= reply.value?.review
            if (reply.called_off) window.stopMs ??= performance.now() - window.clickedMs
        })
    }
    postMessage(request, ...rest) {
        this.loadsEngine = 'game' in request
        super.postMessage(request, ...rest)
    }
}
addEventListener('click', () => (window.clickedMs = performance.now()), true)"""


def open_site(browser: Browser, url: str) -> Page:
    page = browser.new_context(viewport=_PHONE, bypass_csp=True).new_page()  # type: ignore[arg-type]
    page.add_init_script(_LISTEN)
    page.goto(url)
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    return page


class Cost(NamedTuple):
    native_s: float
    site_s: float
    loading_s: float
    resident_mb: float
    """The most that the tab's process has held."""
    shared_mb: float
    """The part of that which is the browser's own code, and serves all tabs."""


def tab_memory_mb() -> tuple[float, float]:
    def figures(process: psutil.Process) -> tuple[float, float]:
        status = Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8")
        peak, shared = (int(kb) * 1024 / 1e6 for kb in re.findall(r"(?:VmHWM|RssFile):\s*(\d+)", status))
        return peak, shared

    children = psutil.Process().children(recursive=True)
    return max(figures(child) for child in children if "--type=renderer" in " ".join(child.cmdline()))


def compare(browser: Browser, url: str, record: Record) -> Cost:
    coach.review(Record(record.game, record.settings, record.moves[:1]))
    began = time.perf_counter()
    expected = json.loads(json.dumps(asdict(coach.review(record))))
    native_s = time.perf_counter() - began

    page = open_site(browser, url)
    page.evaluate(_KEEP, record.to_dict())
    began_ms = page.evaluate("location.hash = '/review/file/game', performance.now()")
    page.wait_for_function("document.querySelector('[data-review=done]')", polling=50, timeout=0)
    loaded_ms, ended_ms = page.evaluate("[loadedMs, performance.now()]")
    cost = Cost(native_s, (ended_ms - loaded_ms) / 1000, (loaded_ms - began_ms) / 1000, *tab_memory_mb())
    if page.evaluate("review") != expected:
        sys.exit(f"The reviews of {' '.join(record.moves)} differ.")
    page.context.close()
    return cost


def stop_times_ms(browser: Browser, url: str, game: str) -> list[float]:
    """From a move on the analysis board until the page hears that the search under way has ended."""
    page, times = open_site(browser, url), list[float]()
    page.goto(f"{url}#/analysis/{game}?moves={_OPENINGS[game]}")
    for number in range(_STOPS):
        page.wait_for_selector("[data-candidate]")
        page.wait_for_timeout(600 + 7 * number)
        page.evaluate("window.stopMs = undefined")
        page.locator("[data-candidate]").first.click()
        page.wait_for_timeout(300)
        if (took_ms := page.evaluate("window.stopMs")) is not None:  # else no search was running
            times.append(took_ms)
    page.context.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--rule")
    parser.add_argument("--games", type=int, default=4)
    options = parser.parse_args()
    records = sample(options.files, options.rule, options.games)

    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as url, sync_playwright() as playwright:
        write_folder(build_site(), Path(folder))
        browser, costs = playwright.chromium.launch(executable_path=chromium_path()), []
        for record in records:
            costs.append(cost := compare(browser, url, record))
            figures = ", ".join(f"{name} {value:.2f}" for name, value in cost._asdict().items())
            print(f"{len(record.moves)} moves: {figures}", flush=True)
        native, site, loading, *_ = map(sum, zip(*costs, strict=True))
        print(f"Equal reviews in {site / native:.2f}x the time, or {(site + loading) / native:.2f}x with the loading")
        times = stop_times_ms(browser, url, records[0].game)
        print(f"{len(times)} searches stopped: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
