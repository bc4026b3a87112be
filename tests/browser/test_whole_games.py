"""Whole games, on every site that the page runs in."""

import json
import re

from playwright.sync_api import expect

from banmen import mines, reversi
from tests.browser.visitor import PHONE

# One of the shortest games: Black takes every disc.
WIPE_OUT = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"]


def test_reversi_at_one_screen(site, visit):
    visitor = visit(site.url).start("reversi", "One screen")
    expect(visitor.marked("legal")).to_have_count(4)
    visitor.play(*WIPE_OUT[:4])
    visitor.page.reload()
    visitor.connected().play(*WIPE_OUT[4:])

    expect(visitor.result).to_contain_text("Black wins")
    expect(visitor.result).to_contain_text("Black 64, White 0")
    expect(visitor.page.locator("[data-count]")).to_have_text(["13", "0"])
    expect(visitor.marked("last")).to_have_attribute("data-cell", "c5")
    visitor.button("Download").click()
    with visitor.page.expect_download() as download:
        visitor.page.locator("[data-format=json]").click()
    record = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert reversi.Game.from_moves(record["moves"], record["settings"]).outcome.score == (64, 0)

    visitor.button("Play again").click()
    visitor.expect_ply(0)
    visitor.go_home()
    expect(visitor.page.locator("[data-shelf=unfinished] a")).to_contain_text(["Black to move"])
    visitor.page.locator("[data-shelf=finished] .entry").click()
    expect(visitor.result).to_contain_text("Black wins")


def test_reversi_against_the_computer(site, visit):
    visitor = visit(site.url).start("reversi")
    while True:
        expect(visitor.marked("legal").first.or_(visitor.result)).to_be_visible()
        if visitor.result.is_visible():
            break
        with visitor.moving():
            visitor.marked("legal").first.click()

    black, white = len(visitor.cells("black")), len(visitor.cells("white"))
    expect(visitor.page.locator("[data-count]")).to_have_text([str(black), str(white)])
    expect(visitor.headline).to_have_text("You win!" if black > white else "White wins" if white > black else "Draw")


def test_gomoku_against_the_computer_on_a_phone(site, visit):
    visitor = visit(site.url, **PHONE).start("gomoku", board=6)
    while True:
        expect(visitor.headline).to_have_text(re.compile("Your turn|win|Draw"))
        if visitor.result.is_visible():
            break
        point = visitor.cell(visitor.cells("empty")[0])
        point.tap()
        with visitor.moving():
            point.tap()

    drawn = not visitor.cells("empty") and visitor.headline.inner_text() == "Draw"
    assert drawn or visitor.marked("winning").count() >= 5


def test_gomoku_at_one_screen_with_white_first(site, visit):
    visitor = visit(site.url).start("gomoku", "One screen", "White first")
    expect(visitor.headline).to_have_text("White to move")
    visitor.play("h8", "a1", "i9", "a2", "j10", "a3", "k11", "a4", "l12")

    expect(visitor.result).to_contain_text("White wins")
    expect(visitor.page.locator("[data-remark]")).to_have_text("9 moves")
    expect(visitor.page.locator("[data-marks~=winning][data-state=white]")).to_have_count(5)


def test_minesweeper_cleared_by_logic(site, visit):
    visitor = visit(site.url).start("mines", "No guessing")
    visitor.play("4,4")
    while not visitor.result.is_visible():
        x, y = min(mines.advise(visitor.minefield(), mines=10).safe)
        visitor.play(f"{x},{y}")

    expect(visitor.result).to_contain_text("Cleared!")
    expect(visitor.page.locator("[data-mines-left]")).to_have_text("0")
    assert len(visitor.cells("flag")) == 10


def test_minesweeper_lost_and_started_again(site, visit):
    visitor = visit(site.url).start("mines", "Expert")
    while not visitor.result.is_visible():
        visitor.play(visitor.cells("covered")[0])

    expect(visitor.result).to_contain_text("That was a mine.")
    expect(visitor.marked("exploded")).to_have_count(1)
    assert len(visitor.cells("mine")) == 99
    visitor.button("New board").click()
    expect(visitor.page.locator("[data-state=covered]")).to_have_count(30 * 16)
