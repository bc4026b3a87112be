"""Exporting what a browser keeps, and importing it."""

import json

from playwright.sync_api import expect

from tests.browser.screens import check_screen
from tests.browser.static_site import SUB_PATH
from tests.browser.students import Student
from tests.browser.visitor import PHONE

WIPE_OUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5"
COUNT_REQUESTS = "navigator.storage.persist = async () => Boolean(window.asked = (window.asked ?? 0) + 1)"
# The last store of an import overflows, after the others have been written.
FULL_AT_REVIEWS = """() => {
    const add = IDBObjectStore.prototype.add
    IDBObjectStore.prototype.add = function (...row) {
        const request = add.apply(this, row)
        if (this.name === 'reviews') request.addEventListener('success', () => this.transaction.abort())
        return request
    }
}"""


class Keeper(Student):
    def export(self):
        self.open("/storage")
        return self.download("Export")

    def contents(self):
        return json.loads(self.export())["contents"]

    def take(self, content, said):
        self.open("/storage")
        with self.page.expect_file_chooser() as asked:
            self.button("Import").click()
        asked.value.set_files({"name": "export.json", "mimeType": "application/json", "buffer": content})
        expect(self.page.locator("[data-transfer]")).to_contain_text(said)


def test_everything_moves_to_another_browser_and_nothing_is_lost(static_site, server, visit, preparations):
    preparations.append(lambda context: context.add_init_script(COUNT_REQUESTS))
    ann = visit(static_site.url, Keeper)
    assert ann.page.evaluate("window.asked") is None
    ann.start("gomoku", "One screen").play("h8")
    assert ann.page.evaluate("window.asked") == 1
    route = ann.page.url.split("#")[1]
    ann.open("/import")
    ann.page.get_by_role("textbox").fill(WIPE_OUT)
    ann.button("Open").click()
    ann.reviewed()
    ann.button("Dark theme").click()
    for key in ("banmen:/another/site/:theme", f"banmen:/{SUB_PATH}:loggedIn"):
        ann.page.evaluate("key => localStorage.setItem(key, '\"private\"')", key)
    ann.go_home()
    ann.link("Back up or move your data").click()
    exported = ann.download("Export")
    assert b"private" not in exported

    phone = visit(static_site.url, Keeper, **PHONE)
    empty = phone.contents()
    phone.take(exported[:-40], "That file is incomplete")
    phone.take(WIPE_OUT.encode(), "That is not a file exported from this page")
    phone.page.evaluate(FULL_AT_REVIEWS)
    phone.take(exported, "storage is full or switched off. Nothing was changed.")
    assert phone.contents() == empty

    phone.page.reload()
    phone.take(exported, "Imported: 1 game · 1 opened file · 1 review · ")
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "dark")
    check_screen(phone.page)
    assert phone.contents() == json.loads(exported)["contents"]
    phone.take(exported, "nothing new")

    for player, cell in ((ann, "a1"), (phone, "o15")):
        player.open(route)
        player.connected().play(cell)
    ann.take(phone.export(), "Imported: 1 game")
    ann.go_home()
    expect(ann.page.locator("[data-shelf=unfinished] .entry")).to_have_count(2)
    ann.page.locator(f"[data-shelf=unfinished] .entry:not([href$='{route}'])").click()
    ann.connected().play("h9")
    assert (ann.cells("white"), set(ann.cells("black"))) == (["o15"], {"h8", "h9"})
    ann.open(route)
    ann.expect_state("a1", "white")

    guest = visit(server.url, Keeper)
    guest.take(exported, "1 game or other item has no place on this site")
    guest.open("/import")
    expect(guest.page.locator("[data-kept] li")).to_have_count(1)
