"""Loading, installing and updating the static site."""

import re
import shutil

from playwright.sync_api import expect

from banmen.offline.downloads import BUILT_SITE
from banmen.publish.folder import write_folder
from banmen.publish.site import build_site
from tests.browser.static_site import SUB_PATH, wait_until_installed
from tests.browser.visitor import PHONE, Visitor

RELEASE_ID = "JSON.parse(document.getElementById('release').textContent).id"
CHECK_FOR_RELEASE = """async () => {
    const {installing} = await (await navigator.serviceWorker.ready).update()
    while (!['activated', 'redundant'].includes(installing.state)) {
        await new Promise((resolve) => installing.addEventListener('statechange', resolve, {once: true}))
    }
    return installing.state
}"""


def banner(visitor, name):
    return visitor.page.locator(f"[data-banner={name}]")


def test_the_first_visit(static_site, file_host, visit):
    file_host.wasm_may_finish.clear()
    visitor = visit(static_site.url, **PHONE)
    page = visitor.page

    visitor.set_up("reversi", "One screen")
    expect(page.get_by_role("radio", name="Friend by link")).to_have_count(0)
    visitor.button("Start game").click()
    # Half of the wasm and all of the rest is three fifths of the whole.
    progress = page.locator("progress")
    expect(progress).to_have_attribute("value", re.compile(r"^0\.[56]"))
    file_host.wasm_may_finish.set()
    visitor.connected().play("f5")
    expect(banner(visitor, "loading")).to_have_count(0)

    wait_until_installed(page)
    python_files = [path for path in file_host.requests if path.endswith((".wasm", ".zip"))]
    assert len(python_files) == len(set(python_files)) == len(list(static_site.folder.glob("assets/*.zip"))) + 1
    assert all(re.search("/(engine|extra)-", path) for path in python_files[3:])
    assert all(path.startswith(f"/{SUB_PATH}") for path in file_host.requests)
    obstacles = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}


def test_a_failed_download_is_told_and_tried_again(static_site, visit, tmp_path):
    (wasm,) = static_site.folder.glob("assets/*.wasm")
    wasm.rename(tmp_path / "wasm")
    visitor = visit(static_site.url)
    visitor.page.locator("[data-start=mines]").click()
    expect(banner(visitor, "failed")).to_contain_text("could not be started")

    (tmp_path / "wasm").rename(wasm)
    visitor.start("mines").play("4,4")
    expect(banner(visitor, "failed")).to_have_count(0)


def test_a_plain_http_host(static_site, file_host, visit):
    url = f"http://games.test/{SUB_PATH}"
    visitor = visit(url, proxy={"server": file_host.url}).start("gomoku", "One screen")
    assert visitor.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    visitor.play("h8")
    visitor.page.reload()
    visitor.connected().expect_state("h8", "black")


def test_a_new_release_takes_over_whole_or_not_at_all(static_site, file_host, release, visit, tmp_path):
    visitor = visit(static_site.url).start("reversi", "One screen")
    page = visitor.page
    visitor.play("f5")
    wait_until_installed(page)

    built = shutil.copytree(BUILT_SITE, tmp_path / "built")
    (built / "assets/news-12345678.txt").write_text("news", encoding="utf-8")
    newer = build_site(built)
    write_folder(newer, static_site.folder)
    (static_site.folder / "assets/news-12345678.txt").write_text("a host's error page", encoding="utf-8")
    assert page.evaluate(CHECK_FOR_RELEASE) == "redundant"
    other_tab = Visitor(page.context.new_page(), static_site.url).page
    assert other_tab.evaluate(RELEASE_ID) == release.release
    other_tab.close()

    write_folder(newer, static_site.folder)
    page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => null)")
    expect(banner(visitor, "release")).to_be_visible()
    assert sum(path.endswith(".wasm") for path in file_host.requests) == 1
    file_host.stop()
    visitor.play("d6")
    with page.expect_navigation():
        visitor.button("Reload").click()
    visitor.connected().expect_ply(2)
    assert page.evaluate(RELEASE_ID) == newer.release
    while len(names := page.evaluate("caches.keys()")) > 1:
        page.wait_for_timeout(100)
    assert names == [f"banmen:/{SUB_PATH}:{newer.release}"]


def test_a_release_is_kept_again_after_every_cache_was_cleared(static_site, file_host, visit):
    visitor = visit(static_site.url)
    page = visitor.page
    wait_until_installed(page)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    page.reload()
    while not page.evaluate("caches.match('index.html', {ignoreSearch: true}).then(Boolean)"):
        page.wait_for_timeout(100)

    file_host.stop()
    page.goto(f"{static_site.url}?from=a-link")
    visitor.start("reversi", "One screen").play("f5")


def test_two_sites_on_one_origin_keep_apart(static_site, file_host, release, visit):
    write_folder(release, file_host.root / "outer")
    shutil.copytree(static_site.folder, file_host.root / "outer/inner")
    outer, inner = f"{file_host.url}outer/", f"{file_host.url}outer/inner/"
    visitor = visit(outer).start("mines")
    page = visitor.page
    wait_until_installed(page)

    page.goto(inner)
    expect(page.locator("[data-shelf=unfinished]")).to_have_attribute("aria-busy", "false")
    expect(page.locator("[data-shelf] li")).to_have_count(0)
    while page.evaluate("navigator.serviceWorker.controller?.scriptURL") != f"{inner}sw.js":
        page.wait_for_timeout(100)

    file_host.stop()
    page.goto(outer)
    page.locator("[data-shelf=unfinished] a").click()
    visitor.connected()
    page.goto(inner)
    expect(page.locator("[data-start=mines]")).to_be_visible()
