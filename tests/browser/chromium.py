"""Starting Chromium for the tests."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from benchmarks.browser.host import chromium_path

# Chromium draws parts of its own window as web pages, at a second of CPU for each visitor.
UNWANTED = ["InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"]
UNWANTED += ["WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"]
# This list replaces Playwright's, so it has what that turns off too.
UNWANTED += ["AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"]
UNWANTED += ["DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay"]
UNWANTED += ["MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"]
UNWANTED += ["SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning"]


@contextmanager
def chromium(*, whole=False):
    """Its headless shell, which draws the same pages for less CPU. Only the `whole` browser has notifications."""
    shell = None if whole or os.environ.get("BANMEN_BROWSER") else shutil.which("chromium-headless-shell")
    path = shell or chromium_path()
    channel = "chromium" if whole and not path else None  # Playwright's own is a shell unless it is named.
    arguments = [f"--disable-features={','.join(UNWANTED)}"]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, channel=channel, args=arguments) as browser,
    ):
        yield browser
