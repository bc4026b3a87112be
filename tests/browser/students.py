"""A visitor at the review, the practice or the analysis board."""

from playwright.sync_api import expect

from tests.browser.visitor import WORKING_MS, Visitor


class Student(Visitor):
    def __init__(self, page, url):
        super().__init__(page, url)
        self.verdict = page.locator("[data-verdict]")
        self.exercise = page.locator("[data-exercise]")
        self.candidates = page.locator("[data-candidate]")

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def open(self, route):
        self.page.goto(f"{self.page.url.split('#')[0]}#{route}")

    def tagged(self, kind):
        return self.page.locator(f"[data-cell]:has([data-tag~={kind}])")

    def expect_at(self, ply):
        expect(self.page.locator("[data-at]")).to_have_attribute("data-at", str(ply), timeout=WORKING_MS)

    def expect_exercise(self, state):
        expect(self.exercise).to_have_attribute("data-exercise", state)

    def reviewed(self):
        expect(self.page.locator("[data-review=done]")).to_be_visible(timeout=WORKING_MS)

    def review(self):
        self.result.locator("a.review").click()
        self.reviewed()

    def download(self, button):
        with self.page.expect_download() as started:
            self.button(button).click()
        return started.value.path().read_bytes()
