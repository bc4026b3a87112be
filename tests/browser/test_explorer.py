"""The explorer on the analysis board, on a hall and on a site that was published with its export."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.screens import check_screen
from tests.browser.static_site import SUB_PATH
from tests.browser.students import Student
from tests.browser.visitor import PHONE, WORKING_MS
from tests.hall_process import BANMEN

GAMES = """[Black "<b>Ann</b>"]\n[White "山田"]\nf5 d6 c3 d3 c4 1-0\n
[Black "Cy"]\n[White "Di"]\nf5 d6 c5 0-1\n
[Black "Ed"]\n[White "Flo"]\nd3 c3 c4 1-0\n"""


@pytest.fixture(params=["hall", "static site"])
def explored(request, start_server, file_host, tmp_path):
    def run(*arguments):
        subprocess.run([*BANMEN, *arguments], check=True, cwd=tmp_path)

    (tmp_path / "games.txt").write_text(GAMES, encoding="utf-8")
    run("explorer", "add", "games.txt", "--game", "reversi", "--data", "hall")
    if request.param == "hall":
        return start_server(data=tmp_path / "hall").url
    run("explorer", "export", "export", "--data", "hall")
    run("publish", "folder", file_host.root / SUB_PATH, "--explorer", "export")
    return file_host.url + SUB_PATH


def expect_moves(page, *rows):
    expect(page.locator("[data-explorer]")).to_have_attribute("data-explorer", "ready", timeout=WORKING_MS)
    expect(page.locator("[data-played] strong")).to_have_text([move for move, _ in rows])
    expect(page.locator("[data-played] .games")).to_have_text([str(games) for _, games in rows])


def test_moves_are_followed_an_example_is_opened_and_ones_own_games_count(explored, visit):
    student = visit(f"{explored}#/analysis/reversi?moves=e6", Student, **PHONE)
    page = student.page
    student.expect_at(1)
    page.get_by_role("switch", name="Explorer").tap()
    expect_moves(page, ("f4", 2), ("f6", 1))
    expect(page.get_by_role("img", name="Black won 1, 0 drawn, White won 1")).to_be_visible()
    check_screen(page)
    page.locator("[data-played=f4]").dblclick()
    student.expect_at(2)
    expect_moves(page, ("c3", 1), ("e3", 1))

    page.locator("[data-example]", has_text="<b>Ann</b> – 山田").tap()
    expect(page).to_have_url(re.compile(r"moves=e6.f4.c3.c4.d3&.*at=2$"))
    expect_moves(page, ("c3", 1), ("e3", 1))

    student.open("/play/reversi?level=1&color=black")
    student.cell("f5").tap()
    student.expect_ply(2)
    student.resign()
    student.open("/analysis/reversi")
    expect(page.locator("[data-played] .games")).to_have_text("4")
    page.get_by_role("radio", name="Mine").check()
    expect_moves(page, ("f5", 1))
    expect(page.locator("[data-example]")).to_contain_text("You – Computer")
    page.get_by_role("radio", name="White").check()
    expect(page.get_by_text("Your own games count once they end.")).to_be_visible()
