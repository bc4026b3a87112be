"""The static site's size, and its time to the first move: `python -m benchmarks.static_site [--runs N]`.

A run opens the home page in a new Chromium profile, starts Reversi at once and plays f5; then it restarts the browser
and does the same from the service worker's cache. The files come over loopback, so no download time is included.
"""

import argparse
import gzip
import os
import shutil
import statistics
import sys
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import BrowserType, sync_playwright

from banmen.publish.folder import write_folder
from banmen.publish.site import build_site
from benchmarks.page_weight import GZIP_LEVEL

SIZE_LIMIT_BYTES = 7_500_000


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def visit(chromium: BrowserType, profile: Path, url: str) -> tuple[float, float]:
    """The seconds until the home page can be used, and until the first move is on the board."""
    executable = os.environ.get("BANMEN_BROWSER") or shutil.which("chromium")
    with chromium.launch_persistent_context(profile, executable_path=executable) as context:
        page = context.pages[0]
        began = time.perf_counter()
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => document.querySelector('[data-start=reversi]')")
        home_s = time.perf_counter() - began
        page.click("[data-start=reversi]")
        # A function is tried at every frame, where a selector would be tried ever more rarely.
        page.wait_for_function("() => document.querySelector('[data-connection=live]')")
        page.click("[data-cell=f5]")
        page.wait_for_function("() => document.querySelector('[data-cell=f5][data-state=black]')")
        move_s = time.perf_counter() - began
        page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    return home_s, move_s


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs

    site = build_site()
    size = sum(len(gzip.compress(content, GZIP_LEVEL)) for content in site.files.values())
    print(f"size    {size / 1e6:.2f} MB gzipped (limit {SIZE_LIMIT_BYTES / 1e6} MB)", flush=True)

    times: dict[str, list[tuple[float, float]]] = {"cold": [], "cached": []}
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        write_folder(site, Path(scratch, "site"))
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=scratch)) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            url = f"http://127.0.0.1:{host.server_port}/site/"
            for run in range(runs):
                for visits in times.values():
                    visits.append(visit(playwright.chromium, Path(scratch, f"profile-{run}"), url))
            host.shutdown()
    for name, visits in times.items():
        home, move = zip(*visits, strict=True)
        print(
            f"{name:7} home page {statistics.median(home):.2f} s, first move {statistics.median(move):.2f} s "
            f"(medians of {runs}; first move {min(move):.2f} to {max(move):.2f} s)"
        )
    if size > SIZE_LIMIT_BYTES:
        sys.exit("The site is larger than the limit allows.")


if __name__ == "__main__":
    main()
