"""A visitor at the puzzles, who asks the library what is right."""

from playwright.sync_api import expect

from banmen import puzzles
from banmen.puzzles.puzzle import Attempt
from tests.browser.students import Student
from tests.browser.visitor import WORKING_MS


class Solver(Student):
    def __init__(self, page, url):
        super().__init__(page, url)
        self.puzzle = page.locator("[data-puzzle]")
        self.told = page.locator("[data-told]")

    def expect_puzzle(self, state):
        expect(self.puzzle).to_have_attribute("data-puzzle", state, timeout=WORKING_MS)

    def attempt(self, game):
        """Waits for an open puzzle, and gives the library's try at it."""
        self.expect_puzzle("open")
        return Attempt(puzzles.get(game, self.puzzle_id()))

    def puzzle_id(self):
        return self.puzzle.get_attribute("data-puzzle-id")

    def make(self, move):
        """By finger where there is a touch screen, and else by keyboard."""
        cell = self.cell(move.split()[-1])
        if not self.page.evaluate("navigator.maxTouchPoints"):
            return cell.press("Enter")
        for _ in range(1 + self.page.locator(".wood").count()):  # the first tap on a Gomoku point only aims
            cell.tap()
        return None

    def step(self, attempt):
        """Makes a right move, and waits for the replies. Of several it takes the last, which is not the stored one."""
        move = attempt.answers()[-1]
        at = int(self.page.locator("[data-at]").get_attribute("data-at"))
        self.make(move)
        self.expect_at(at + len(attempt.play(move).line))

    def solve(self, attempt):
        while not attempt.is_solved:
            self.step(attempt)
        self.expect_puzzle("solved")

    def miss(self, attempt):
        """Makes a wrong move, and gives the library's ruling on it."""
        moves = [move for move in attempt.game.legal_moves() if not move.startswith(("flag", "unflag", "chord"))]
        move = next(move for move in moves if attempt.rule(move).verdict == "wrong")
        self.make(move)
        self.expect_puzzle("failed")
        return attempt.rule(move)
