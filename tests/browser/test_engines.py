"""The full engines in the browser: on the static site, and in place of a hall's."""

import re
import time

import pytest
from playwright.sync_api import expect

from benchmarks.browser.host import chromium_path
from tests.browser.screens import check_screen
from tests.browser.static_site import wait_until_installed
from tests.browser.students import Student
from tests.browser.test_review import WIPEOUT
from tests.browser.visitor import PHONE, WORKING_MS

OPENING = "f5.d6.c4.b3.c6.e6"  # which the book does not have
# The first of the French Othello Federation's endgame problems.
ENDING = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO--%20X"
NO_SIMD = "WebAssembly.validate = () => false"
# Notes what Python is asked, and how each search ends.
LISTEN = """window.asked = []
window.answers = []
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given)
        this.addEventListener('message', ({data}) => data.text && answers.push(JSON.parse(data.text)))
    }
    postMessage(request, ...rest) {
        const {text, game, extra, snapshot} = request
        asked.push(text ? JSON.parse(text).call : (game ?? extra ?? (snapshot ? 'snapshot' : 'plain')))
        super.postMessage(request, ...rest)
    }
}"""
# From inside the page, since a driver's click could come after the search has ended.
PRESS_IN_MID_SEARCH = """(name) => {
    const waiting = setInterval(() => {
        if (!asked.includes('books-reversi-book') || asked.at(-1) != 'work') return
        clearInterval(waiting)
        Array.from(document.querySelectorAll('a, button')).find((each) => each.textContent.includes(name)).click()
    }, 100)
}"""
SNAPSHOT = """async (content) => {
    for (const name of await caches.keys()) {
        const cache = await caches.open(name)
        const key = (await cache.keys()).find(({url}) => url.endsWith('.snapshot'))
        if (key && content) await cache.put(key, new Response(content))
        if (key) return true
    }
}"""


@pytest.fixture(autouse=True)
def listening(preparations):
    preparations.append(lambda context: context.add_init_script(LISTEN))


def until(page, condition):
    """Not `wait_for_function`, which the page's policy forbids."""
    deadline = time.monotonic() + WORKING_MS / 1000
    while not (condition() if callable(condition) else page.evaluate(condition)):
        assert time.monotonic() < deadline, page.evaluate("asked")
        page.wait_for_timeout(20)


def banner(visitor, name):
    return visitor.page.locator(f"[data-banner={name}]")


def test_level_8_hints_and_exact_values_offline(offline_site, visit):
    student = visit(f"{offline_site.url}#/play/gomoku?level=8&color=black&moves=h8.a1.i8.a3.j8.o1", Student, **PHONE)
    student.connected().button("Hint").tap()
    expect(student.tagged("better")).to_have_attribute("data-cell", re.compile("[gk]8"))
    student.cell("o15").press("Enter")
    student.expect_ply(8)
    assert len({"f8", "g8", "k8", "l8"} & set(student.cells("white"))) == 1

    student.open(f"/analysis/reversi?start={ENDING}")
    expect(student.page.locator("[data-searching]")).to_contain_text("Exact")
    expect(student.candidates.first).to_have_attribute("data-candidate", "g8")
    expect(student.candidates.first).to_contain_text("+18")
    check_screen(student.page)
    student.candidates.first.tap()
    student.expect_at(1)
    student.button("Play from here").tap()
    student.connected().expect_state("g8", "black")
    assert student.page.evaluate("asked.filter((name) => /gomoku|reversi/.test(name))") == [
        "gomoku",
        "reversi",
    ]


def test_a_tournament_game_is_reviewed_in_full_and_played_on(static_site, visit, corpus):
    student = visit(f"{static_site.url}#/import", Student, **PHONE)
    student.page.locator("input[type=file]").set_input_files(corpus / "gomoku/psq/renju/0_0_3_2.psq")
    student.reviewed()
    expect(student.page.get_by_role("heading", level=1)).to_have_text("Review")
    student.page.locator("[data-turning=missed-win]").tap()
    student.expect_at(17)
    student.button("Play from here").tap()
    student.connected().expect_ply(17)


def test_an_undo_and_leaving_call_a_search_off(static_site, visit):
    visitor = visit(f"{static_site.url}#/play/reversi?level=8&color=black&moves={OPENING}").connected()
    page = visitor.page
    for number, name in enumerate(["Undo", "Banmen"], 1):
        visitor.expect_ply(6)
        page.evaluate(PRESS_IN_MID_SEARCH, name)
        visitor.cell("f6").click()
        until(page, f"answers.filter((answer) => answer.called_off).length >= {number}")
    expect(page.locator("[data-shelf=unfinished] a")).to_be_visible()
    page.wait_for_timeout(300)
    assert page.evaluate("asked.length == answers.length + 3"), "only the start, the engine and the book have none"
    assert "reply" not in page.evaluate("asked")


def test_an_engine_shows_its_progress_and_a_failed_download_is_tried_again(static_site, visit, tmp_path):
    (engine,) = static_site.folder.glob("assets/engine-gomoku-*")
    engine.rename(tmp_path / "engine")
    visitor = visit(f"{static_site.url}#/play/gomoku?level=5&color=white").connected()
    expect(banner(visitor, "engine-failed")).to_be_visible()
    held = []
    visitor.page.route("**/engine-gomoku-*", lambda route: held.append(route), times=1)
    expect(banner(visitor, "engine").locator("progress")).to_be_visible()
    (tmp_path / "engine").rename(engine)
    until(visitor.page, lambda: held)
    held[0].continue_()
    visitor.expect_ply(1)
    expect(visitor.page.locator("[data-banner]")).to_have_count(0)


def test_without_simd_the_quick_engines_say_so_and_their_review_is_done_again_later(static_site, visit):
    student = visit(static_site.url, Student)
    page = student.page
    page.add_init_script(f"if (!sessionStorage.simd) {NO_SIMD}")
    page.reload()
    student.set_up("reversi", "Computer")
    expect(page.get_by_role("radio", name=re.compile(r"\b3\b"))).to_have_count(1)
    expect(page.get_by_role("radio", name=re.compile(r"\b4\b"))).to_have_count(0)
    page.keyboard.press("Escape")
    student.start("reversi", "One screen")
    expect(banner(student, "quick")).to_contain_text("level 3 at most")
    student.button("OK").click()
    student.play(*WIPEOUT)
    student.review()
    expect(page.get_by_role("heading", level=1)).to_have_text("Quick review")
    expect(student.button("Review again")).to_have_count(0)

    page.evaluate("sessionStorage.simd = 'yes'")
    page.reload()
    student.reviewed()
    expect(page.get_by_role("heading", level=1)).to_have_text("Quick review")
    student.button("Review again").click()
    student.reviewed()
    expect(page.get_by_role("heading", level=1)).to_have_text("Review")


def test_without_the_memory_for_an_engine_the_quick_one_plays(static_site, browser):
    # Pyodide and the engine's tables fit in these 75 MB, but not level 8's hash table.
    small = browser.browser_type.launch(executable_path=chromium_path(), args=["--js-flags=--wasm-max-mem-pages=1200"])
    with small:
        visitor = Student(small.new_page(), f"{static_site.url}#/play/reversi?level=8&color=white&moves={OPENING}")
        visitor.connected().expect_ply(7)
        expect(banner(visitor, "quick")).to_be_visible()


def test_a_return_visit_starts_from_a_snapshot_and_deals_other_boards(static_site, visit):
    visitor = visit(static_site.url)
    page, boards = visitor.page, set()
    wait_until_installed(page)
    until(page, SNAPSHOT)
    for _ in range(3):
        page.goto(static_site.url)
        page.reload()
        visitor.start("mines", "Expert").play("4,4")
        visitor.cell("20,10").click()
        assert page.evaluate("asked[0]") == "snapshot"
        boards.add(tuple(visitor.minefield()))
    assert len(boards) == 3

    page.evaluate(SNAPSHOT, "damaged")
    page.reload()
    visitor.connected()
    assert page.evaluate("asked.slice(0, 2)") == ["snapshot", "plain"]


def test_a_hall_answers_until_the_device_is_ready_and_keeps_none_of_its_reviews(start_server, visit):
    hall = start_server(env={"BANMEN_BROWSER_ENGINES": "on"})
    student = visit(hall.url, Student, **PHONE)
    page, held, searches = student.page, [], []
    page.on("request", lambda request: re.search("/(analyse|review|attempt)", request.url) and searches.append(request))
    page.route("**/engine-reversi-*", lambda route: held.append(route), times=1)
    student.open(f"/analysis/reversi?moves={OPENING}")
    # This hall has no engines of its own, so what is not quick comes from the device.
    expect(page.locator("[data-searching=false]")).to_contain_text("quick analysis")
    expect(page.locator("[data-analyst=loading]")).to_contain_text("The hall answers meanwhile")
    until(page, lambda: held)
    held[0].continue_()
    expect(page.locator("[data-analyst=device]")).to_be_visible(timeout=WORKING_MS)
    check_screen(page)

    searches.clear()
    student.go_home()
    student.start("reversi", "One screen").play(*WIPEOUT)
    game = page.url.rpartition("/")[2]
    student.review()
    expect(page.get_by_role("heading", level=1)).to_have_text("Review")
    assert searches == []
    assert page.request.post(f"{hall.url}/api/games/{game}/review", data={}).json()["review"]["quick"] is True

    page.get_by_role("switch", name="Analyse on this device").uncheck()
    page.get_by_role("switch", name="Live values").check()
    student.button("Previous move").tap()
    expect(page.locator("[data-searching]")).to_contain_text("quick analysis")
