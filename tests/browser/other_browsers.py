"""Firefox and WebKit as Debian builds them, which Playwright cannot drive. Clicks are the browsers' own input."""

import base64
import os
import subprocess
import time
from contextlib import ExitStack, contextmanager

from tests.browser.visitor import WORKING_MS
from tests.daemons import Daemon, program

WIDTH, HEIGHT = 1280, 900
_WANTS_SCREENSHOTS = bool(os.environ.get("BANMEN_SCREENSHOTS"))
_NOTE_ERRORS = """
    window.errors ??= []
    const note = (event) => errors.push(String(event.message ?? event.reason ?? event.violatedDirective))
    for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation']) addEventListener(kind, note)
"""


class Window:
    """What the tests need of a browser. Marionette and Selenium have most of it under the same names."""

    def __init__(self, driver, navigate, picture):
        self._driver, self._navigate, self._picture = driver, navigate, picture

    def open(self, url):
        self._navigate("about:blank")
        self._navigate(url)
        self.run(_NOTE_ERRORS)

    def reload(self):
        assert self.errors() == []
        self._driver.refresh()
        self.run(_NOTE_ERRORS)

    def errors(self):
        return self.run("return window.errors")

    def run(self, script, *arguments):
        return self._driver.execute_script(script, *arguments)

    def read(self, selector, name="textContent"):
        """A property, or a `data-` attribute, of each element that matches."""
        each = "(each) => arguments[1].startsWith('data-') ? each.getAttribute(arguments[1]) : each[arguments[1]]"
        return self.run(f"return [...document.querySelectorAll(arguments[0])].map({each})", selector, name)

    def wait_for(self, selector):
        self.wait_until("document.querySelector(arguments[0])", selector)

    def wait_until(self, condition, *arguments):
        deadline = time.monotonic() + WORKING_MS / 1000
        while not self.run(f"return Boolean({condition})", *arguments):
            assert self.errors() == []
            assert time.monotonic() < deadline, (condition, *arguments, self.read("body", "innerText"))
            time.sleep(0.1)

    def element(self, selector):
        self.wait_for(selector)
        return self._driver.find_element("css selector", selector)

    def click(self, selector):
        self.element(selector).click()

    def screenshot(self, path):
        """Only on request, as WebKit can wait for ever for a page that is at rest to be painted again."""
        if _WANTS_SCREENSHOTS:
            path.write_bytes(base64.b64decode(self._picture()))


class _FirefoxWindow(Window):
    def run(self, script, *arguments):
        return self._driver.execute_script(script, arguments, sandbox=None)


@contextmanager
def firefox(folder):
    binary = program("firefox-esr")
    from marionette_driver.marionette import Marionette

    # With no names resolved, Firefox cannot call its maker's services. The tests use only 127.0.0.1.
    prefs = {"network.dns.disabled": True, "intl.accept_languages": "en", "ui.prefersReducedMotion": 1}
    options = {"headless": True, "prefs": prefs, "workspace": str(folder), "gecko_log": str(folder / "firefox.log")}
    driver = Marionette(bin=str(binary), app="fxdesktop", port=0, **options)
    try:
        driver.start_session({"strictFileInteractability": False})
        driver.set_window_rect(width=WIDTH, height=HEIGHT)
        yield _FirefoxWindow(driver, driver.navigate, lambda: driver.screenshot(full=False))
    finally:
        driver.cleanup()


@contextmanager
def _virtual_screen():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


class _WebKitDriver(Daemon):
    def __init__(self, binary, display, parent):
        super().__init__(parent)
        settings = [f"DISPLAY={display}", f"HOME={self.folder}", "LANGUAGE=en", "NO_AT_BRIDGE=1"]
        # With no graphics card, compositing costs more than the games do. Only a true picture needs it.
        settings += [] if _WANTS_SCREENSHOTS else ["WEBKIT_DISABLE_COMPOSITING_MODE=1"]
        (gtk := self.folder / "gtk-3.0").mkdir()
        (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")  # which is "reduced motion"
        self._command = ["env", *settings, f"XDG_CONFIG_HOME={self.folder}", binary, f"--port={self.port}"]


@contextmanager
def webkit(folder):
    binary = program("WebKitWebDriver")
    from selenium.webdriver import Remote, WebKitGTKOptions
    from selenium.webdriver.remote.client_config import ClientConfig
    from selenium.webdriver.remote.file_detector import UselessFileDetector
    from selenium.webdriver.remote.remote_connection import RemoteConnection

    with ExitStack() as started:
        daemon = started.enter_context(_WebKitDriver(binary, started.enter_context(_virtual_screen()), folder))
        local_files = UselessFileDetector()  # as the browser is on this machine
        connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{daemon.port}"))
        driver = started.enter_context(Remote(connection, options=WebKitGTKOptions(), file_detector=local_files))
        driver.set_window_size(WIDTH, HEIGHT)
        yield Window(driver, driver.get, driver.get_screenshot_as_base64)
