"""People in a hall with a server, and short cuts through its API to the screen that a test is about."""

import secrets

from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.visitor import Visitor

PASSWORD = "correct horse"


def fresh_name(stem):
    """Tests share a hall, in which a name can be registered once."""
    return f"{stem} {secrets.token_hex(2)}"


class Member(Visitor):
    def __init__(self, page, url):
        self.hall_url = url.partition("#")[0].rstrip("/")
        super().__init__(page, url)
        self.lamp = page.locator("[data-lamp]")
        self.clocks = page.get_by_role("timer")
        # Until the hall has answered, a request of the test's own would make a second guest.
        expect(page.locator("[data-me]")).to_have_text("Log in")

    def api(self, path, body=None, method=None):
        reply = self.page.request.fetch(
            f"{self.hall_url}/api/{path}", method=method or ("GET" if body is None else "POST"), data=body
        )
        assert reply.ok, reply.text()
        return reply.json()

    def register(self, name):
        self.name = self.api("accounts", {"name": name, "password": PASSWORD})["name"]
        self.page.reload()
        return self

    def open(self, path):
        self.page.goto(f"{self.hall_url}/#{path}")
        return self

    def link(self, name):
        return self.page.get_by_role("main").get_by_role("link", name=name, exact=True)

    def text(self, words):
        return self.page.get_by_text(words).and_(self.page.locator(":not([role=log] *)"))

    def fill(self, fields):
        for label, value in fields.items():
            self.page.get_by_label(label, exact=True).fill(value)

    def invitation(self):
        return self.page.get_by_role("textbox", name="Invitation link").input_value()

    def check(self):
        screens.check_screen(self.page)


def seat(black, white, game="reversi", **terms):
    """A game between the two, made through the API. Returns its id."""
    game_id = black.api("games", {"game": game, "opponent": "friend", **terms})["id"]
    white.api(f"games/{game_id}/join", {})
    return game_id
