"""Reviewing a finished game, and learning from its mistakes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import check_screen
from tests.browser.students import Student
from tests.browser.visitor import PHONE

# White's last move lets Black take every disc.
WIPEOUT = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"]
# Both sides have four. Black wins at g8 or l8, but plays elsewhere.
MISSED_FIVE = ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "o15"]
# As the first release wrote it.
KEEP_A_FILE = """value => new Promise((resolve) => {
    const opening = indexedDB.open('banmen:/:study', 1)
    opening.onupgradeneeded = () => {
        for (const store of ['records', 'reviews']) opening.result.createObjectStore(store, {keyPath: 'key'})
        opening.transaction.objectStore('records').put({format: 1, key: 'old', savedMs: 1, value})
    }
    opening.onsuccess = () => resolve(opening.result.close())
})"""
# Counts the steps of reviews, whether a server takes them or the page's own Python.
COUNT_STEPS = """window.steps = 0
for (const [owner, name] of [[window, 'fetch'], [Worker.prototype, 'postMessage']]) {
    const real = owner[name]
    owner[name] = function (first, ...rest) {
        steps += /[/_]review/.test(first.text ?? first)
        return real.call(this, first, ...rest)
    }
}"""


def kept_file(server, visit, record, **options):
    student = visit(server.url, Student, **options)
    student.page.evaluate(KEEP_A_FILE, {"format": 1, **record})
    student.open("/review/file/old")
    student.reviewed()
    return student


@pytest.mark.parametrize("site", ["server", "static_site"], indirect=True)
def test_a_game_is_reviewed_and_the_review_kept(site, visit, preparations):
    preparations.append(lambda context: context.add_init_script(COUNT_STEPS))
    student = visit(site.url, Student).start("reversi", "One screen")
    page = student.page
    student.play(*WIPEOUT)
    student.review()
    expect(page.get_by_role("heading", level=1)).to_have_text("Review" if hasattr(site, "folder") else "Quick review")
    expect(page.locator("[data-accuracy]")).to_have_text([re.compile(r"^\d+%$")] * 2)

    page.locator("[data-turning]", has_text="Move 8").click()
    student.expect_at(8)
    expect(student.verdict).to_contain_text("f5 is a blunder")
    expect(student.tagged("blunder")).to_have_attribute("data-cell", "f5")
    better = student.tagged("better").get_attribute("data-cell")
    check_screen(page)

    student.button(f"Better: {better}").click()
    student.expect_at(7)
    expect(student.tagged("next")).to_have_attribute("data-cell", better)
    page.keyboard.press("ArrowRight")
    student.expect_state(better, "white")
    student.button("Back to the game").click()
    student.expect_state("f5", "white")

    graph = page.get_by_role("slider")
    graph.click(position={"x": 4, "y": 30})
    student.expect_at(0)
    page.keyboard.press("End")
    expect(graph).to_have_attribute("aria-valuetext", "Move 9: Black by 64")

    assert page.evaluate("steps") > 0
    student.go_home()
    page.reload()
    student.link("Review the game").click()
    student.reviewed()
    # A hall is asked once whether it has more than a quick review by now.
    assert page.evaluate("steps") == int(not hasattr(site, "folder"))


@pytest.mark.parametrize("site", ["server", "static_site"], indirect=True)
def test_a_missed_exercise_comes_back_and_takes_any_equal_move(site, visit):
    student = visit(site.url, Student, color_scheme="dark").start("gomoku", "One screen")
    page = student.page
    student.play(*MISSED_FIVE)
    student.resign()
    student.review()
    expect(page.locator("[data-turning=missed-win]")).to_contain_text(re.compile("o15 misses five in a row at [gl]8"))
    page.get_by_role("group", name="Moves").get_by_role("button", name="a4").click()
    student.button("Next mistake").click()
    expect(student.verdict).to_contain_text("o15 is a blunder")
    student.link("Learn from mistakes: Black").click()
    student.expect_at(8)
    student.cell("h8").click()
    expect(student.notice).to_contain_text("That point is already taken.")
    student.expect_exercise("asking")
    student.cell("c3").click()
    student.expect_exercise("wrong")
    check_screen(page)
    student.cell("g8").click()
    student.expect_exercise("solved")
    student.button("Finish").click()
    expect(student.exercise).to_contain_text("0 of 1 at the first try")

    student.go_home()
    student.link("One exercise is waiting").click()
    student.cell("l8").click()
    student.expect_exercise("solved")
    student.button("Finish").click()
    expect(student.exercise).to_contain_text("The next exercise comes back on")
    student.go_home()
    student.link("Learn from your own mistakes").click()
    expect(student.exercise).to_contain_text("Nothing to practise now")


def test_a_needless_guess_in_three_languages_on_a_phone(server, visit):
    rows = [".....", ".....", ".*.*.", ".....", "*...*"]
    record = {"game": "mines", "settings": {"rows": rows}, "moves": ["open 0,0", "open 1,2"]}
    student = kept_file(server, visit, record, **PHONE)
    page = student.page
    for language, words in [("ja", "地雷を開けました"), ("zh", "翻开了确定的地雷"), ("en", "Opened a certain mine")]:
        page.locator("header select").select_option(language)
        expect(student.verdict).to_contain_text(words)
    check_screen(page)

    student.link("Learn from your mistakes").tap()
    student.expect_exercise("asking")
    assert student.cells("mine") == []
    student.cell("3,2").press("f")
    student.expect_state("3,2", "flag")
    student.cell("4,2").tap()
    student.expect_exercise("solved")
    student.expect_state("4,2", "1")


def test_a_review_that_was_cut_off_is_taken_up_again(server, visit):
    student = visit(server.url, Student)
    student.page.evaluate(KEEP_A_FILE, {"format": 1, "game": "reversi", "settings": {}, "moves": WIPEOUT})
    held = []
    student.page.route("**/coach/review", lambda route: held.append(route), times=1)
    student.open("/review/file/old")
    expect(student.page.get_by_role("progressbar")).to_be_visible()
    student.button("Previous move").click()
    student.expect_at(8)
    held[0].abort()
    student.button("Try again").click()
    student.reviewed()
    student.expect_at(8)

    student.open("/review/file/other")
    expect(student.page.get_by_role("main")).to_contain_text("Open the file again.")
