"""A person at the page. Everything here goes through the screen, so it works wherever the page runs."""

from contextlib import contextmanager

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 375, "height": 553}}

# For a wait on Python's start or on an engine. Beside the other tests, ten seconds of work can take over a minute.
WORKING_MS = 240_000

MINE_CHARACTERS = {"covered": ".", "flag": "F", "mine": "*"}


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Visitor:
    def __init__(self, page, url):
        self.page = page
        self.errors = []
        self.room = page.locator("[data-ply]")
        self.headline = page.locator(".state [role=status]")
        self.notice = page.locator(".notices")
        self.result = page.locator("[data-result]")
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_warning)
        page.goto(url)

    def _note_warning(self, message):
        if "Content Security Policy" in message.text or message.text.startswith("Missing message"):
            self.errors.append(message.text)

    def start(self, game, *choices, **numbers):
        """Starts a game from the home page: in one tap, or with these radio buttons and fields."""
        if choices or numbers:
            self.set_up(game, *choices, **numbers)
            self.page.locator("dialog .primary").click()
        else:
            self.page.locator(f"[data-start={game}]").click()
        return self.connected()

    def set_up(self, game, *choices, **numbers):
        self.page.locator(f"[data-options={game}]").click()
        for choice in choices:
            self.page.get_by_role("radio", name=choice, exact=True).check()
        for label, number in numbers.items():
            self.page.get_by_label(label.title(), exact=True).fill(str(number))

    def connected(self):
        expect(self.room).to_have_attribute("data-connection", "live", timeout=WORKING_MS)
        return self

    def go_home(self):
        self.page.locator("header .brand").click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cell(self, name):
        return self.page.locator(f'[data-cell="{name}"]')

    def marked(self, mark):
        return self.page.locator(f"[data-marks~={mark}]")

    def states(self):
        pairs = "cells => cells.map(({dataset}) => [dataset.cell, dataset.state])"
        return dict(self.page.locator("[data-cell]").evaluate_all(pairs))

    def cells(self, state):
        return [cell for cell, its_state in self.states().items() if its_state == state]

    def minefield(self):
        rows = {}
        for cell, state in self.states().items():
            y = cell.split(",")[1]
            rows[y] = rows.get(y, "") + MINE_CHARACTERS.get(state, state)
        return list(rows.values())

    def expect_state(self, cell, state):
        expect(self.cell(cell)).to_have_attribute("data-state", state)

    def expect_ply(self, ply):
        expect(self.room).to_have_attribute("data-ply", str(ply))

    @contextmanager
    def moving(self):
        """Waits, after its body, until the hall has taken a move."""
        before = self.room.get_attribute("data-ply")
        yield
        expect(self.room).not_to_have_attribute("data-ply", before)

    def play(self, *cells):
        for cell in cells:
            with self.moving():
                self.cell(cell).click()

    def resign(self):
        self.button("Resign").click()
        self.button("Yes, resign").click()
        expect(self.result).to_be_visible()

    def touch(self, *frames, hold_ms=0):
        """Real touch input. Each frame lists where every finger is; all lift after the last."""
        device = self.page.context.new_cdp_session(self.page)
        for index, fingers in enumerate(frames):
            points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(fingers)]
            kind = "touchMove" if index else "touchStart"
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.page.wait_for_timeout(hold_ms)
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        device.detach()

    def swipe(self, start, end, steps=8):
        path = [[a + (b - a) * step / steps for a, b in zip(start, end, strict=True)] for step in range(steps + 1)]
        self.touch(*([point] for point in path), hold_ms=100)
