"""Games kept in the browser."""

import re

from playwright.sync_api import expect

from tests.browser.static_site import SUB_PATH
from tests.browser.visitor import Visitor

# Stores some rows, and returns all of them.
ROWS = """async ([name, rows]) => {
    const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const games = (await settled(indexedDB.open(name))).transaction('games', 'readwrite').objectStore('games')
    rows.forEach((row) => games.put(row))
    return settled(games.getAll())
}"""
# Keeps the next call from Python, with the saved game that was read for it, until `letGo()`.
HOLD_NEXT_CALL = """() => {
    const post = Worker.prototype.postMessage
    Worker.prototype.postMessage = function (request) {
        Worker.prototype.postMessage = post
        window.letGo = () => this.postMessage(request)
    }
}"""
STORAGE_OFF = """for (const name of ['indexedDB', 'localStorage', 'caches']) {
    Object.defineProperty(window, name, {get() { throw new DOMException('Denied', 'SecurityError') }})
}"""
FULL_ON_DEMAND = """const put = IDBObjectStore.prototype.put
IDBObjectStore.prototype.put = function (row) {
    const request = put.call(this, row)
    if (window.full) request.addEventListener('success', () => this.transaction.abort())
    return request
}"""


def saved_rows(visitor, *put):
    return visitor.page.evaluate(ROWS, [f"banmen:/{SUB_PATH}", put])


def test_two_tabs_play_one_game(static_site, visit):
    first = visit(static_site.url).start("gomoku")
    second = Visitor(first.page.context.new_page(), first.page.url).connected()
    first.cell("h8").click()
    for tab in (first, second):
        tab.expect_ply(2)

    second.page.evaluate(HOLD_NEXT_CALL)
    second.cell("o15").click()
    first.cell("a1").click()
    first.expect_ply(4)
    second.page.evaluate("letGo()")
    expect(second.notice).to_contain_text("The game had moved on")
    second.expect_ply(4)
    assert first.states() == second.states()
    assert set(second.cells("black")) == {"h8", "a1"}
    assert [row["summary"]["ply"] for row in saved_rows(first)] == [4]
    assert second.errors == []


def test_undo_and_resign_while_the_computer_thinks(static_site, visit):
    visitor = visit(static_site.url).start("reversi")
    page = visitor.page
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)

    visitor.play("f5")
    visitor.button("Undo").click()
    visitor.expect_ply(0)
    visitor.play("d3")
    page.clock.run_for(1000)
    visitor.expect_ply(2)
    expect(visitor.marked("last")).to_have_attribute("data-cell", re.compile("c3|e3|c5"))

    with visitor.moving():
        visitor.marked("legal").first.click()
    visitor.resign()
    page.clock.resume()
    page.wait_for_timeout(1000)
    assert [(row["shelf"], row["summary"]["ply"]) for row in saved_rows(visitor)] == [("finished", 3)]


def test_the_lists_need_no_python_and_survive_games_that_cannot_be_read(static_site, file_host, visit):
    visitor = visit(static_site.url, service_workers="block").start("reversi", "One screen")
    page = visitor.page
    visitor.play("f5")
    (row,) = saved_rows(visitor)

    def copy(name, **changes):
        table, summary = row["table"].replace(row["id"], name), {**row["summary"], "id": name}
        return {**row, "id": name, "table": table, "summary": summary, **changes}

    rows = saved_rows(
        visitor,
        *(copy(f"copy{number}") for number in range(6)),
        copy("newer", format=99),
        copy("damaged", table="{"),
        {"id": "nonsense"},
    )
    file_host.wasm_may_finish.clear()
    page.goto(static_site.url)
    entries = page.locator("[data-shelf=unfinished] a")
    expect(entries).to_have_count(6)
    page.locator("[data-shelf=unfinished] button").click()
    expect(entries).to_have_count(8)

    file_host.wasm_may_finish.set()
    page.locator("a[href$=damaged]").click()
    expect(page.get_by_text("This game cannot be read")).to_be_visible()
    assert saved_rows(visitor) == rows

    older = copy("older")
    del older["summary"]["board"]
    older["summary"]["updated_ms"] += 1
    saved_rows(visitor, older)
    visitor.go_home()
    expect(page.locator("a[href$=older]")).to_contain_text("White to move")
    assert ["board" in row["summary"] for row in saved_rows(visitor) if row["id"] == "older"] == [True]


def test_with_storage_off_the_game_goes_on(static_site, visit, preparations):
    preparations.append(lambda context: context.add_init_script(STORAGE_OFF))
    visitor = visit(static_site.url).start("reversi")
    expect(visitor.page.locator("[data-banner=unsaved]")).to_be_visible()
    visitor.cell("f5").click()
    visitor.expect_ply(2)
    visitor.go_home()
    visitor.page.locator("[data-shelf=unfinished] a").click()
    visitor.connected().expect_ply(2)


def test_with_storage_full_the_game_goes_on_and_is_saved_later(static_site, visit, preparations):
    preparations.append(lambda context: context.add_init_script(FULL_ON_DEMAND))
    visitor = visit(static_site.url).start("reversi", "One screen")
    notice = visitor.page.locator("[data-banner=unsaved]")
    visitor.page.evaluate("full = true")
    visitor.play("f5", "d6")
    expect(notice).to_be_visible()
    assert [row["summary"]["ply"] for row in saved_rows(visitor)] == [0]

    visitor.page.evaluate("full = false")
    visitor.play("c3")
    expect(notice).to_have_count(0)
    assert [row["summary"]["ply"] for row in saved_rows(visitor)] == [3]
