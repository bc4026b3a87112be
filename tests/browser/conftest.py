import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import DESKTOP, Visitor

# Generous, because the computer's reply and a cold start both share a small machine with the browser.
expect.set_options(timeout=20_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.slow)


# Not for the whole session: Playwright holds this thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser():
    on_path = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    executable = os.environ.get("BANMEN_BROWSER") or next(filter(None, on_path), None)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Opens an address as a new visitor, with Playwright's context options. Any script error fails the test."""
    visitors = []

    def open_page(url, **options):
        context = browser.new_context(**{"locale": "en-US", **DESKTOP, **options})
        visitors.append(Visitor(context.new_page(), url))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture(params=["server"])
def site(request):
    """Each place that the page runs in: the name of a fixture whose value has a `url`."""
    return request.getfixturevalue(request.param)
