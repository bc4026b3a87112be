from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from banmen.publish.folder import write_folder
from banmen.publish.site import build_site
from tests.browser.chromium import chromium
from tests.browser.members import Member
from tests.browser.static_site import SUB_PATH, FileHost, HostedSite, install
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
    with chromium() as browser:
        yield browser


@pytest.fixture
def preparations():
    """What is done to each new visitor's browser context before its page opens."""
    return []


@pytest.fixture
def visit(browser, preparations):
    """Opens an address as a new visitor, with Playwright's context options. Any script error fails the test."""
    visitors = []

    def open_page(url, kind=Visitor, **options):
        context = browser.new_context(**{"locale": "en-US", "reduced_motion": "reduce", **DESKTOP, **options})
        for prepare in preparations:
            prepare(context)
        visitors.append(kind(context.new_page(), url))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def member(visit):
    """Like `visit`, for the pages that only a server has."""
    return partial(visit, kind=Member)


@pytest.fixture(scope="session")
def release():
    return build_site()


@pytest.fixture
def file_host(tmp_path):
    with FileHost(tmp_path / "host") as host:
        yield host


@pytest.fixture
def static_site(file_host, release):
    """The static site, under a sub-path of a plain file server."""
    write_folder(release, file_host.root / SUB_PATH)
    return HostedSite(file_host.url + SUB_PATH, file_host.root / SUB_PATH)


@pytest.fixture
def offline_site(static_site, file_host, preparations):
    """The static site for someone who has seen its home page once, and has no network now."""

    def visit_once(context):
        install(context, static_site.url)
        file_host.stop()
        context.set_offline(True)

    preparations.append(visit_once)
    return static_site


@pytest.fixture(params=["server", "offline_site"])
def site(request):
    """A hall and the static site, each with a `url`. The site is offline, so it must have kept all that it needs."""
    return request.getfixturevalue(request.param)
