"""Progress between tabs, devices and people, and the daily board of a static site."""

import json
from functools import reduce

from playwright.sync_api import expect

from banmen import mines, puzzles
from tests.browser.members import PASSWORD, Member, fresh_name
from tests.browser.screens import check_screen
from tests.browser.solvers import Solver
from tests.browser.test_export import Keeper
from tests.browser.visitor import PHONE, WORKING_MS

LESSON = "localStorage.getItem('banmen:/:lesson:reversi')"


def export_of(entries):
    contents = {"local": {}, "databases": {"progress": {"entries": entries}}}
    text = json.dumps(contents, separators=(",", ":")).encode()
    checksum = reduce(lambda hashed, byte: (hashed ^ byte) * 0x01000193 % 2**32, text, 0x811C9DC5)
    return json.dumps({"banmen_browser": 1, "checksum": checksum, "contents": contents}).encode()


def attempts(name, marks, theme="corner"):
    """A Reversi puzzle for each mark: `+` was solved."""
    common = {"game": "reversi", "rating": 1000, "themes": [theme], "helped": False, "mode": "ordinary"}
    values = [common | {"puzzle": f"{name}{at}", "solved": mark == "+"} for at, mark in enumerate(marks)]
    return [[f"attempt:{value['puzzle']}", {"ms": 10**12 + at, "value": value}] for at, value in enumerate(values)]


def expect_solved(person, text):
    person.open("/progress")
    record = person.page.locator("[data-progress=reversi] [data-puzzles]")
    expect(record).to_contain_text(text or "your rating begins here")


class Player(Member):
    take = Keeper.take

    def reload(self):
        """The router takes no new address until its first page is there."""
        self.page.reload()
        expect(self.page.get_by_role("heading", level=1)).to_be_visible()

    def enter(self, name, *, new=False):
        self.open("/account")
        self.page.get_by_role("radio", name="Register" if new else "Log in", exact=True).check()
        self.fill({"Name": name, "Password": PASSWORD})
        self.page.keyboard.press("Enter")
        expect(self.button("Log out")).to_be_visible()

    def lose(self, level):
        view = self.api("games", {"game": "reversi", "opponent": "computer", "level": level})
        self.open(f"/game/{view['id']}").connected()
        for ply in (2, 4):
            self.cell(self.api(f"games/{view['id']}")["legal"][0]).click()
            self.expect_ply(ply)
        self.api(f"games/{view['id']}/resign", {})
        expect(self.result).to_be_visible()


def test_progress_follows_an_account_and_leaves_with_it(server, visit):
    name, desk = fresh_name("Ann"), visit(server.url, Player)
    desk.take(export_of(attempts("a", "+--")), "Imported: 3 items")
    desk.page.evaluate("localStorage.setItem('banmen:/:lesson:reversi', '\"corners\"')")
    for _ in range(3):
        desk.lose(2)
    desk.button("Try level 1.7").click()
    expect(desk.result).to_be_hidden()
    expect(desk.text("Level 1.7").first).to_be_visible()
    desk.enter(name, new=True)
    expect_solved(desk, "1 of 3")

    phone = visit(server.url, Player, **PHONE)
    phone.enter(name)
    expect_solved(phone, "1 of 3")
    expect(phone.page.locator("[data-progress=reversi] [data-level='2'] td")).to_have_text(["0", "0", "3"])
    expect(phone.page.locator("[data-weak] a")).to_have_attribute("href", "#/puzzles/reversi?theme=corner")
    assert phone.page.evaluate(LESSON) == '"corners"'
    phone.check()

    sent = []

    def lose_the_reply(route):
        """And all later ones, since any that arrived would make the loss good."""
        if route.request.method == "POST":
            sent.append(route.fetch())
        return route.abort() if sent else route.continue_()

    phone.page.route("**/api/me/progress*", lose_the_reply)
    phone.take(export_of(attempts("b", "++")), "Imported: 2 items")
    expect_solved(phone, "3 of 5")
    expect(phone.page.locator("[data-kept]")).to_have_attribute("data-kept", "failed")
    phone.page.unroute("**/api/me/progress*")
    phone.reload()
    expect_solved(phone, "3 of 5")

    puzzle, tab = next(iter(puzzles.load("reversi"))), Keeper(desk.page.context.new_page(), server.url)
    solver = Solver(tab.page, f"{server.url}/#/puzzles/reversi/{puzzle.id}")
    solver.solve(solver.attempt("reversi"))
    tab.page.reload()
    expect(solver.puzzle).to_contain_text("You have tried this one before")
    for person in (tab, desk):
        expect_solved(person, "4 of 6")
    desk.open("/account").button("Log out").click()
    for person in (tab, desk):
        expect_solved(person, None)
    expect(desk.page.locator("[data-level]")).to_have_count(0)
    assert desk.page.evaluate(LESSON) is None
    assert tab.contents()["databases"]["progress"] == {"entries": []}
    desk.enter(fresh_name("Bob"), new=True)
    expect_solved(desk, None)
    assert (desk.api("me/progress")["count"], tab.errors) == (0, [])
    phone.reload()
    expect_solved(phone, "4 of 6")
    assert phone.page.evaluate(LESSON) == '"corners"'


def test_a_static_site_keeps_progress_and_has_the_daily_board_offline(offline_site, visit):
    ann = visit(offline_site.url, Keeper, **PHONE)
    good = attempts("a", "++-")
    ann.take(export_of(good), "Imported: 3 items")
    before = ann.contents()
    assert before["databases"]["progress"]["entries"] == good
    ann.take(export_of([*attempts("b", "+"), ["attempt:c", {"ms": "noon"}]]), "Nothing was changed")
    ann.take(export_of(good), "nothing new")
    assert ann.contents() == before
    expect_solved(ann, "2 of 3")

    ann.open("/daily/mines")
    expect(ann.button("Play today’s board")).to_be_visible(timeout=WORKING_MS)
    check_screen(ann.page)
    ann.button("Play today’s board").click()
    start = ann.connected().minefield()
    advice = mines.advise(start, mines=40)
    ann.cell("{},{}".format(*min(advice.mines))).click()
    ann.button("Copy your result").click()
    pasted = ann.page.get_by_role("textbox", name="Copy your result").input_value()
    assert ("💥" in pasted, pasted.splitlines()[-1]) == (True, f"{offline_site.url}#/daily/mines")
    assert len(ann.cells("mine")) <= 1
    check_screen(ann.page)
    ann.link("Daily board").click()
    ann.button("Play it again for practice").click()
    assert ann.connected().minefield() == start
    expect(ann.page.locator("[data-daily]")).to_contain_text("Practice")
