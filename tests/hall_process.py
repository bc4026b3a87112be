"""A real `banmen serve` on a free loopback port, for tests and benchmarks."""

import os
import re
import subprocess
import sys


class HallProcess:
    def __init__(self, data, *options, env=None, command=(sys.executable, "-m", "banmen")):
        self.data, self._options, self._command = data, options, command
        # Compiling the engines takes a core for a while, and all tests share one address, so a test that wants
        # either the engines or the limits says so.
        self.env = {
            **os.environ,
            "BANMEN_ENGINES": "off",
            "BANMEN_RATE_LIMITS": "off",
            "PYTHONUTF8": "1",
            **(env or {}),
        }
        self.port = 0
        self.start()

    def start(self):
        command = [*self._command, "serve", "--port", str(self.port), "--data", str(self.data), *self._options]
        self.process = subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, encoding="utf-8")
        self.banner = ""
        for line in self.process.stdout:
            self.banner += line
            if line.startswith("Press Ctrl+C"):
                break
        else:
            raise RuntimeError(f"The hall did not start: status {self.process.wait()}")
        self.port = int(re.search(r":(\d+)/", self.banner)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(15)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        """Kill it without warning, then start it on the same port and data."""
        self.kill()
        self.start()
