"""The page for everyone: keyboards, screen readers, small screens, both themes and three languages."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import check_screen, overflow_px
from tests.browser.visitor import DESKTOP, PHONE


@pytest.mark.parametrize(("device", "theme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"])
def test_every_screen_passes_axe_and_fits(server, visit, device, theme):
    visitor = visit(server.url, color_scheme=theme, **device)
    page = visitor.page
    for game, choices, cell in [
        ("reversi", ["One screen"], "f5"),
        ("gomoku", ["One screen"], "h8"),
        ("mines", ["Expert"], "4,4"),
    ]:
        visitor.set_up(game, *choices)
        check_screen(page)
        visitor.button("Start game").click()
        with visitor.connected().moving():
            visitor.cell(cell).press("Enter")
        check_screen(page)
        visitor.resign()
        check_screen(page)
        visitor.go_home()
    expect(page.locator("[data-shelf=finished] .entry")).to_have_count(3)
    check_screen(page)
    visitor.start("reversi", "Friend by link")
    check_screen(page)


def test_a_dialog_outlasts_the_double_click_that_opens_it(server, visit):
    visitor = visit(server.url)
    page, dialog = visitor.page, visitor.page.locator("dialog")
    for route, button in [("/", "[data-options=reversi]"), ("/analysis/reversi?moves=f5", "[data-download]")]:
        page.goto(f"{server.url}/#{route}")
        page.locator(button).dblclick(delay=50)
        expect(dialog).to_be_visible()
        page.mouse.click(2, 2)
        expect(dialog).to_have_count(0)


def test_a_game_by_keyboard_alone_is_read_out(server, visit):
    visitor = visit(server.url)
    keyboard, focused = visitor.page.keyboard, visitor.page.locator(":focus")
    expect(visitor.button("Play Reversi")).to_be_visible()
    for key in ["Tab"] * 10 + ["Enter"]:
        keyboard.press(key)
    visitor.connected()
    keyboard.press("Tab")
    expect(focused).to_have_attribute("aria-label", "d4, White")
    keyboard.press("ArrowUp")
    expect(focused).to_have_attribute("aria-label", "d3, empty, legal move")
    keyboard.press("Enter")
    expect(visitor.page.get_by_role("log")).to_contain_text("Black: d3.")
    expect(visitor.page.get_by_role("log")).to_contain_text("Black 3, White 3.")
    expect(focused).to_have_attribute("data-cell", "d3")


@pytest.mark.parametrize(
    ("locale", "tag", "turn"), [("ja-JP", "ja", "あなたの番です"), ("zh-CN", "zh-Hans", "轮到你了")]
)
def test_the_language_follows_the_browser(server, visit, locale, tag, turn):
    visitor = visit(server.url, locale=locale, **PHONE)
    expect(visitor.page.locator("html")).to_have_attribute("lang", tag)
    assert overflow_px(visitor.page) <= 0
    visitor.start("gomoku")
    expect(visitor.headline).to_have_text(turn)
    assert overflow_px(visitor.page) <= 0


def test_choices_outlast_a_reload(server, visit):
    visitor = visit(server.url, color_scheme="light").start("mines", "Intermediate")
    visitor.go_home()
    visitor.button("Dark theme").click()
    visitor.page.get_by_label("Language").select_option("ja")
    visitor.page.reload()
    expect(visitor.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "ja")
    assert len(visitor.start("mines").states()) == 16 * 16


def test_moves_sound_until_muted(server, visit):
    visitor = visit(server.url).start("gomoku", "One screen")
    visitor.page.evaluate("() => { window.notes = 0; OscillatorNode.prototype.connect = to => (notes++, to) }")
    visitor.play("h8")
    heard = visitor.page.evaluate("notes")
    assert heard > 0
    visitor.button("Mute sounds").click()
    visitor.play("h9")
    assert visitor.page.evaluate("notes") == heard
