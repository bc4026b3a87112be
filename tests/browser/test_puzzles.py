"""Solving puzzles: the library says what is right, and the page must agree."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from banmen import puzzles
from tests.browser.screens import check_screen
from tests.browser.solvers import Solver
from tests.browser.visitor import PHONE, WORKING_MS


def easiest(game, theme):
    return next(puzzle for puzzle in puzzles.load(game) if theme in puzzle.themes)


def rating(solver):
    return int(re.search(r"\d+", solver.page.locator("[data-rating]").inner_text())[0])


def test_a_miss_is_refuted_helped_and_practised_on_a_phone(server, visit):
    solver = visit(server.url, kind=Solver, **PHONE)
    solver.link("Puzzles").tap()
    attempt, before = solver.attempt("reversi"), rating(solver)
    missed = solver.puzzle_id()
    solver.page.reload()
    expect(solver.puzzle).to_have_attribute("data-puzzle-id", missed)

    ruling = solver.miss(attempt)
    solver.expect_at(len(ruling.line))
    expect(solver.told).to_contain_text(f"Not {ruling.line[0]}")
    assert rating(solver) < before
    check_screen(solver.page)
    solver.button("Hint").tap()
    solver.expect_puzzle("open")
    expect(solver.tagged("tried")).to_have_attribute("data-cell", ruling.line[0])
    solver.button("Solution").tap()
    expect(solver.told).to_contain_text(f"Play {attempt.answers()[0]}")

    solver.link("Analyse").tap()
    solver.expect_at(len(attempt.game.moves))
    solver.page.go_back()
    expect(solver.puzzle).to_contain_text("You have tried this one before")
    solver.button("Solution").tap()
    solver.link("Play it out").tap()
    solver.connected().expect_ply(len(attempt.game.moves))

    solver.go_home()
    solver.link("One exercise is waiting").tap()
    expect(solver.puzzle).to_have_attribute("data-puzzle-id", missed)
    solver.solve(attempt)
    solver.button("Finish").tap()
    expect(solver.exercise).to_contain_text("1 of 1 at the first try")


def test_each_game_is_solved_from_a_link_without_a_network(offline_site, visit):
    solver = visit(offline_site.url, kind=Solver, **PHONE)
    for game, theme in {"reversi": "last-moves", "gomoku": "fours", "mines": "two-numbers"}.items():
        puzzle = easiest(game, theme)
        solver.open(f"/puzzles/{game}/{puzzle.id}")
        expect(solver.puzzle).to_have_attribute("data-puzzle-id", puzzle.id, timeout=WORKING_MS)
        attempt = solver.attempt(game)
        ruling = solver.miss(attempt)
        if game == "mines":
            expect(solver.tagged("laid")).to_have_count(len(ruling.refutation.mines))
        solver.button("Try again").tap()
        solver.solve(attempt)
        solver.button("Next puzzle").tap()
        solver.expect_puzzle("open")
        assert solver.puzzle_id() != puzzle.id


def test_a_theme_and_a_streak_by_keyboard(server, visit):
    solver = visit(f"{server.url}/#/puzzles/mines/themes", kind=Solver, color_scheme="dark")
    solver.link("Compare two numbers").press("Enter")
    attempt, before = solver.attempt("mines"), rating(solver)
    assert "two-numbers" in puzzles.get("mines", solver.puzzle_id()).themes
    solver.solve(attempt)
    assert rating(solver) > before
    check_screen(solver.page)

    solver.link("Streak").press("Enter")
    for length in (1, 2):
        solver.solve(solver.attempt("mines"))
        expect(solver.page.locator("[data-streak]")).to_have_attribute("data-streak", str(length))
        expect(solver.button("Next puzzle")).to_be_focused()
        solver.page.keyboard.press("Enter")
    expect(solver.page.locator("[data-puzzle=open] [data-cell]:focus")).to_have_count(1)
    solver.page.reload()
    attempt = solver.attempt("mines")
    expect(solver.button("Hint")).to_have_count(0)
    solver.miss(attempt)
    expect(solver.button("Try again")).to_be_focused()
    solver.page.keyboard.press("Enter")
    solver.solve(attempt)
    expect(solver.puzzle).to_contain_text("Your streak ends at 2.")
    solver.button("New streak").press("Enter")
    expect(solver.page.locator("[data-streak]")).to_have_attribute("data-streak", "0")
    expect(solver.page.locator("[data-puzzle=open]")).to_be_visible()


def test_daily_puzzles_make_a_streak_and_a_result_to_paste(server, visit):
    noon = datetime(2027, 1, 31, 12, tzinfo=UTC)
    solver = visit(server.url, kind=Solver, permissions=["clipboard-read", "clipboard-write"])
    solver.page.clock.set_fixed_time(noon)
    solver.open("/puzzles/mines/daily")
    solver.solve(solver.attempt("mines"))
    assert solver.puzzle_id() == puzzles.daily("mines", noon.date()).id

    solver.page.clock.set_fixed_time(noon + timedelta(days=1))
    solver.go_home()
    solver.link("Keep your 1-day streak").click()
    attempt = solver.attempt("mines")
    solver.miss(attempt)
    solver.button("Try again").click()
    solver.solve(attempt)
    solver.button("Copy result").click()
    expect(solver.notice).to_contain_text("Copied")
    assert solver.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Banmen · Minesweeper · 2027-02-01",
        "🟥🟩 Solved on try 2",
        "🔥 2 days in a row",
        solver.page.url,
    ]
    check_screen(solver.page)

    for missing in ("mines/nothing", "chess", "mines?theme=corner"):
        solver.open(f"/puzzles/{missing}")
        expect(solver.page.locator(".missing")).to_be_visible()
        solver.go_home()
