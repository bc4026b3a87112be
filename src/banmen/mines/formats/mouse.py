"""From a replay's mouse buttons to moves, as the ranked desktop programs understand them."""

from enum import StrEnum

from banmen.core.files import facts, limits
from banmen.core.files.errors import FileError, unsupported
from banmen.core.outcome import Reason
from banmen.core.record import Record
from banmen.mines.layout import Layout
from banmen.mines.rules import Game

USUAL_PIXELS = 16


class Action(StrEnum):
    """By the names that RAWVF and EVF give them."""

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    EARLY_FLAG = "pf"
    BOTH_DOWN = "cc"
    LEFT = "l"
    RIGHT = "r"
    MIDDLE = "m"
    SHIFT_DOWN = "sc"


ACTIONS = dict(enumerate(list(Action)[:12], 1))
"""By their numbers in EVF. RMV has the first seven."""


class Mouse:
    """Left opens on release, right flags on press, and the middle button or both together chord on release.

    Wasted clicks are moves too, but those outside the board cannot be. A question mark is a covered cell.
    """

    def __init__(self, layout: Layout, *, question_marks: bool, pixels: int = USUAL_PIXELS) -> None:
        self.game = Game(layout)
        self._marks, self._pixels = question_marks, max(pixels, 1)
        self._times: list[int | None] = []
        self._started_ms: int | None = None
        self._events = 0
        self._flagged: set[tuple[int, int]] = set()
        self._questioned: set[tuple[int, int]] = set()
        self._left = self._right = self._middle = False
        self._chording = self._left_spent = self._right_wasted = False

    def at_pixel(self, action: Action, time_ms: int, x: int, y: int) -> None:
        self.at_cell(action, time_ms, x // self._pixels, y // self._pixels)

    def at_cell(self, action: Action, time_ms: int, x: int, y: int) -> None:
        self.idle()
        if action is Action.MOVE or self.game.outcome is not None:
            return
        verb = self._verb(self._plain(action))
        if verb is None or not (0 <= x < self.game.width and 0 <= y < self.game.height):
            return
        limits.check_size(self.game.ply + 1, limits.MAX_MOVES, "A game", "moves")
        self._right_wasted = False
        self.game.play(f"{self._mark(x, y) if verb == 'mark' else verb} {x},{y}")
        self._times.append(max(min(time_ms, facts.MAX_TIME_MS), 0, *filter(None, self._times[-1:])))
        if self._started_ms is None and self.game.started:
            self._started_ms = self._times[-1]

    def idle(self) -> None:
        """Count an event, which may be of no interest, against the limit."""
        self._events += 1
        limits.check_size(self._events, limits.MAX_EVENTS, "A replay", "events")

    def unknown(self, code: int) -> FileError:
        return FileError(f"The replay has an unknown event, {code}.").at_move(self.game.ply + 1)

    def record(self, player: str, *, won: bool = False, from_first_open: bool = False) -> Record:
        """`won` is what the file claims. `from_first_open` is for a file whose clock starts before the game's."""
        record = self.game.record()
        if won and (record.outcome is None or record.outcome.reason is not Reason.CLEARED):
            raise unsupported("The file claims a win, but under the classic rules its clicks do not clear the board.")
        origin = (self._started_ms or 0) if from_first_open else 0
        record.times_ms = [max((time or 0) - origin, 0) for time in self._times]
        record.players = [{"name": name, "color": None} for name in facts.known(name=player).values()]
        return record

    def _plain(self, action: Action) -> Action:
        """Some programs do not say whether a button went down or up."""
        if action is Action.LEFT:
            return Action.LEFT_UP if self._left else Action.LEFT_DOWN
        if action is Action.RIGHT:
            return Action.RIGHT_UP if self._right else Action.RIGHT_DOWN
        if action is Action.MIDDLE:
            return Action.MIDDLE_UP if self._middle else Action.MIDDLE_DOWN
        return action

    def _verb(self, action: Action) -> str | None:
        if action in (Action.LEFT_UP, Action.RIGHT_UP):
            return self._release(left=action is Action.LEFT_UP)
        if action in (Action.MIDDLE_DOWN, Action.MIDDLE_UP):
            self._middle = action is Action.MIDDLE_DOWN
            return None if self._middle else "chord"
        if action is Action.EARLY_FLAG:
            return "mark"
        fresh_right = action is Action.RIGHT_DOWN and not (self._left or self._right)
        self._left |= action is not Action.RIGHT_DOWN
        self._right |= action in (Action.RIGHT_DOWN, Action.BOTH_DOWN)
        self._chording = (self._left and self._right) or action is Action.SHIFT_DOWN
        return "mark" if fresh_right else None

    def _release(self, *, left: bool) -> str | None:
        # A replay may begin after its first press.
        opens = left and not self._left_spent and (self._left or not self.game.started)
        chords, self._chording = self._chording, False
        if chords and self._right_wasted:  # that press was half of this chord
            self.game.undo()
            self._times.pop()
        self._right_wasted = False
        if left:
            self._left = self._left_spent = False
        else:
            self._right, self._left_spent = False, self._left
        return "chord" if chords else "open" if opens and not self._right else None

    def _mark(self, x: int, y: int) -> str:
        covered, flagged = bool(self.game.would_open(f"open {x},{y}")), (x, y) in self._flagged
        self._right_wasted = not (covered or flagged)
        if covered and (x, y) in self._questioned:
            self._questioned.remove((x, y))
            return "unflag"
        if flagged and self._marks:
            self._questioned.add((x, y))
        if covered or flagged:
            self._flagged ^= {(x, y)}
        return "unflag" if flagged else "flag"
