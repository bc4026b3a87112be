"""Named openings, and a repertoire from its making to its drill."""

from playwright.sync_api import expect

from banmen import formats
from banmen.core.tree import Node
from tests.browser.members import PASSWORD, fresh_name
from tests.browser.screens import check_screen
from tests.browser.students import Student
from tests.browser.visitor import PHONE, WORKING_MS
from tests.formats.samples import renlib


def expect_drill(student, state, ply=None):
    if ply is not None:
        student.expect_at(ply)
    expect(student.page.locator("main [data-drill]")).to_have_attribute("data-drill", state)


def test_a_renlib_library_is_drilled_mirrored_and_a_missed_line_comes_back(site, visit):
    root = Node()
    root.add_line("h8 h9 i9 i8").comment = "この形は黒の必勝です。"
    root.add_line("h8 h9 i9 i8 j10")
    root.add_line("h8 h9 h10")
    student = visit(f"{site.url}#/repertoire/import", Student)
    page = student.page
    file = {"name": "Kagetsu.lib", "mimeType": "", "buffer": renlib(root)}
    page.locator("input[type=file]").set_input_files(file)
    student.button("Create").click(timeout=WORKING_MS)
    student.link("Drill").click()

    # The other line's move is taken, and the first line is then set from where they part.
    for ply, cell in ((0, "h8"), (2, "h10")):
        expect_drill(student, "asking", ply)
        student.cell(cell).click()
    student.button("Next line").click()
    expect_drill(student, "asking", 4)
    student.cell("a1").click()
    expect(student.tagged("better")).to_have_attribute("data-cell", "j10")
    check_screen(page)
    student.cell("j10").click()
    student.button("Finish").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("1 of 2 without a miss")

    student.link("My repertoire").click()
    expect(page.locator("[data-repertoire=Kagetsu]")).to_contain_text("1 due")
    student.link("Drill").click()
    for ply, cell in ((0, "h8"), (2, "g9")):
        expect_drill(student, "asking", ply)
        student.cell(cell).click()
    expect_drill(student, "asking", 4)
    student.expect_state("g8", "white")
    expect(page.locator("[data-comment]")).to_have_text("この形は黒の必勝です。")
    student.cell("f10").click()
    student.button("Finish").click()
    expect(page.locator("[data-drill]")).to_contain_text("The next line is due")


def test_a_named_opening_is_played_and_its_repertoire_follows_an_account(server, visit, member):
    name = fresh_name("Opener")
    first = member(server.url, **PHONE).register(name)
    page = first.page
    first.link("Openings").first.tap()
    page.get_by_role("searchbox").fill("leaders")
    page.locator("[data-opening]").tap()
    check_screen(page)
    first.button("Add to repertoire").tap()
    first.button("Create").tap()
    expect(page.get_by_role("link", name="Drill")).to_be_focused()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Play the computer").tap()
    first.expect_ply(8)
    expect(page.locator("[data-opening-name]").first).to_have_text("Leader's Tiger")

    first.open("/analysis/reversi?moves=f5.f6.e6")
    first.button("Add to repertoire").tap()
    first.button("Add").tap()
    page.get_by_role("link", name="My repertoire").tap()
    first.button("Rename or delete").tap()
    page.get_by_label("Name", exact=True).fill("<b>Mine</b>")
    first.button("Rename").tap()
    first.link("Edit").tap()
    for ply, cell in enumerate(("f5", "f4", "e3"), 1):
        first.cell(cell).tap()
        expect(page.locator("[data-at]")).to_have_attribute("data-at", str(ply))
    with page.expect_response(lambda reply: '"lines":3' in (reply.request.post_data or "")):
        first.button("Save").tap()
    check_screen(page)

    second = member(server.url)
    second.api("session", {"name": name, "password": PASSWORD})
    second.open("/repertoire").page.reload()
    card = second.page.locator("[data-repertoire]")
    expect(card).to_contain_text("<b>Mine</b>")
    expect(card).to_contain_text("3 lines")
    check_screen(second.page)
    second.button("Download").click()
    with second.page.expect_download() as started:
        second.page.locator("[data-format=sgf]").click()
    (record,) = formats.read(started.value.path().read_bytes())
    assert [node.move for node in record.tree()["f5"]] == ["d6", "f6", "f4"]
    for button in ("Rename or delete", "Delete"):
        second.button(button).click()
    with second.page.expect_response(lambda reply: '"value":null' in (reply.request.post_data or "")):
        second.button("Delete for good").click()
    first.open("/repertoire").page.reload()
    expect(first.text("You have no repertoire yet")).to_be_visible()
