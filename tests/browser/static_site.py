"""The static site on the plainest of hosts: no rewrites, no caching, and no idea what wasm is."""

import threading
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar
from urllib.parse import urlsplit

SUB_PATH = "games/hall/"


@dataclass
class HostedSite:
    url: str
    folder: Path


class _Files(SimpleHTTPRequestHandler):
    extensions_map: ClassVar = {".wasm": "application/octet-stream", ".js": "text/javascript"}

    def do_GET(self):
        self.path = urlsplit(self.path).path  # as a browser's proxy, it is sent whole addresses
        self.server.requests.append(self.path)
        del self.headers["If-Modified-Since"]
        super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def copyfile(self, source, outputfile):
        content = source.read()
        half = len(content) // 2
        outputfile.write(content[:half])
        if self.path.endswith(".wasm"):
            self.server.wasm_may_finish.wait()
        outputfile.write(content[half:])

    def log_message(self, *_):
        pass


class FileHost(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=root))
        self.root, self.url, self.requests = root, f"http://127.0.0.1:{self.server_port}/", []
        self.wasm_may_finish = threading.Event()
        self.wasm_may_finish.set()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, request, client_address):
        """A tab that closes drops its downloads."""

    def stop(self):
        self.wasm_may_finish.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


def wait_until_installed(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")


def install(context, url):
    page = context.new_page()
    page.goto(url)
    wait_until_installed(page)
    page.close()
