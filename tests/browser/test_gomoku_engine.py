"""The page against the compiled Gomoku engine."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def test_swap2_against_level_8(start_server, visit):
    hall = start_server(env={"BANMEN_ENGINES": "on"})
    visitor = visit(hall.url, **PHONE).start("gomoku", "8", "White", "Swap2")
    expect(visitor.room).to_have_attribute("data-ply", "3", timeout=400_000)  # The engines may have to be compiled.
    visitor.page.locator("[data-choice='choose black']").tap()
    visitor.expect_ply(5)
    assert len(visitor.cells("white")) == 2
    expect(visitor.page.locator(".plate.white")).to_contain_text("Level 8")
