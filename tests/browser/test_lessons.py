"""The lessons, as someone who has never played goes through them."""

from playwright.sync_api import expect

from tests.browser.screens import check_screen
from tests.browser.visitor import WORKING_MS
from tests.test_lessons import script


def make(visitor, move):
    verb, _, cell = move.rpartition(" ")
    visitor.cell(cell).click(button="right" if verb == "flag" else "left")


def expect_lesson(visitor, step, state):
    expect(visitor.page.locator(f"[data-step={step}][data-lesson={state}]")).to_be_visible(timeout=WORKING_MS)


def follow(visitor, game):
    visitor.page.locator(f'a[href="#/learn/{game}"]').click()
    for step in script(game)["steps"]:
        expect_lesson(visitor, step["id"], "asking")
        for move in step["answers"] if "until" in step else step["answers"][:1]:
            make(visitor, move)
        expect_lesson(visitor, step["id"], "done")
        expect(visitor.page.locator(".task")).not_to_contain_text("lesson.")
        if step == script(game)["steps"][-1]:
            check_screen(visitor.page)
            expect(visitor.page.locator(f'.task a[href="#/puzzles/{game}"]')).to_be_visible()
        expect(visitor.page.locator("[data-next]")).to_be_focused()
        visitor.page.keyboard.press("Enter")
    visitor.connected()


def test_each_lesson_leads_from_the_home_page_to_a_game(server, visit):
    visitor = visit(server.url, color_scheme="dark", locale="zh-CN")
    for game in ("reversi", "gomoku", "mines"):
        follow(visitor, game)
        visitor.go_home()


def test_wrong_moves_are_explained_and_taken_back(server, visit):
    visitor = visit(server.url).start("reversi")
    feedback = visitor.page.locator(".feedback")
    visitor.page.locator("details summary").click()
    visitor.page.get_by_role("link", name="Learn to play", exact=True).click()
    expect_lesson(visitor, "trap", "asking")
    make(visitor, "a1")
    expect(feedback).to_have_text("A move must turn over at least one disc.")
    visitor.button("Skip").click()
    expect_lesson(visitor, "lines", "asking")
    make(visitor, "b4")
    visitor.expect_state("b4", "black")
    expect(feedback).to_have_text("Not that one. Try again.")
    visitor.expect_state("b4", "empty")
    visitor.button("Show me").click()
    expect(visitor.cell("e5").locator("[data-tag=answer]")).to_be_visible()
    visitor.cell("e5").press("Enter")
    expect_lesson(visitor, "lines", "done")
    visitor.button("Previous step").click()
    expect_lesson(visitor, "trap", "asking")


def test_a_lesson_keeps_its_place_and_calls_no_right_cell_wrong(server, visit):
    visitor = visit(f"{server.url}/#/learn/mines")
    expect_lesson(visitor, "open", "asking")
    visitor.button("Skip").click()
    expect_lesson(visitor, "flag", "asking")
    make(visitor, "open 2,3")
    expect(visitor.page.locator(".feedback")).to_contain_text("The right cell, but that opened it.")
    visitor.button("Skip").click()
    expect_lesson(visitor, "safe", "asking")
    visitor.page.reload()
    expect_lesson(visitor, "safe", "asking")
    visitor.button("Show me").click()
    expect(visitor.page.locator(".feedback")).to_have_text("Marked in green: Row 4, column 4")
    make(visitor, "open 2,4")
    expect_lesson(visitor, "safe", "done")
