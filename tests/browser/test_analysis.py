"""The analysis board, and hints."""

import re
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.screens import check_screen
from tests.browser.students import Student
from tests.browser.visitor import PHONE, centre


@pytest.mark.parametrize("site", ["server", "static_site"], indirect=True)
def test_variations_values_links_and_pictures(site, visit):
    student = visit(site.url, Student)
    page = student.page
    student.link("Analysis board").click()
    student.expect_at(0)
    for cell in ["f5", "d6", "c3"]:
        student.cell(cell).click()
    student.expect_at(3)
    for key in ["ArrowLeft", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(student.tagged("value")).to_have_count(3)
    student.cell("a1").click()
    expect(student.notice).to_contain_text("A move must turn over at least one disc.")
    page.locator("[data-candidate=f6]").click()
    expect(page.locator("[data-variation]")).to_contain_text("f6")
    check_screen(page)

    expect(page).to_have_url(re.compile(re.escape("moves=f5.d6.(.f6.).c3&at=3")))
    assert page.get_by_label("Link to this position").input_value() == page.url
    page.reload()
    student.expect_at(2)
    student.expect_state("f6", "white")
    page.keyboard.press("ArrowUp")
    student.expect_state("d6", "white")

    assert student.download("Save as SVG").startswith(b"<svg")
    png = student.download("Save as PNG")
    assert (png[1:4], max(struct.unpack(">II", png[16:24]))) == (b"PNG", 1600)

    student.open("/analysis/mines")
    page.get_by_label("As text").fill("1 2 1\n. . .")
    page.get_by_label("Mines", exact=True).fill("2")
    page.keyboard.press("Tab")
    expect(page.locator("[data-finding]")).to_have_text("One cell is certainly safe.")
    expect(student.marked("odds-0")).to_have_attribute("data-cell", "1,1")
    expect(student.marked("odds-100")).to_have_count(2)
    check_screen(page)
    student.cell("1,0").press("8")
    expect(page.locator("[data-finding]")).to_contain_text("No way of laying")
    expect(page.get_by_label("As text")).to_have_value("181\n...")


def test_a_phone_swipes_and_sets_up_a_position(server, visit):
    student = visit(f"{server.url}/#/analysis/gomoku?moves=h8.a1.i8.a4.j8", Student, color_scheme="dark", **PHONE)
    student.expect_at(5)
    student.swipe(centre(student.cell("d12")), centre(student.cell("l12")))
    student.expect_at(4)
    student.swipe(centre(student.cell("l12")), centre(student.cell("d12")))
    student.expect_at(5)

    student.button("Set up a position").tap()
    student.cell("k8").tap()
    student.page.get_by_role("radio", name="Black to move").check()
    check_screen(student.page)
    student.button("Analyse").tap()
    student.expect_at(0)
    expect(student.candidates.first).to_contain_text(re.compile(r"W1\s*[gl]8"))
    student.page.go_back()
    student.expect_at(5)

    student.open("/analysis/gomoku?moves=h8.h8")
    expect(student.page.get_by_role("main")).to_contain_text("That point is already taken.")


def test_leaving_stops_the_search(server, visit):
    student = visit(server.url, Student)
    page = student.page
    page.route("**/coach/analyse", lambda _: None)
    with page.expect_request("**/coach/analyse"):
        student.link("Analysis board").click()
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/coach/analyse")):
        student.go_home()


@pytest.mark.parametrize("site", ["server", "static_site"], indirect=True)
def test_a_hint_against_the_computer(site, visit):
    student = visit(site.url, Student).start("reversi", "Black")
    student.button("Hint").click()
    hinted = student.tagged("better")
    expect(hinted).to_have_attribute("data-marks", "legal")
    student.play(hinted.get_attribute("data-cell"))
    expect(hinted).to_have_count(0)

    student.go_home()
    student.start("reversi", "One screen").play("f5")
    expect(student.button("Hint")).to_have_count(0)
