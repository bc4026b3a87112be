"""The rules of Gomoku and Renju."""

from collections.abc import Mapping
from enum import StrEnum
from itertools import compress
from typing import Any, Self

from banmen.core.errors import IllegalMoveError, InvalidMoveError, SettingsError, quoted
from banmen.core.game import BaseGame
from banmen.core.outcome import Color, Outcome, Reason
from banmen.core.settings import one_of, whole_number
from banmen.gomoku.grid import BLACK, COLUMNS, EMPTY, MAX_SIZE, MIN_SIZE, WHITE, grid_of, run_through
from banmen.gomoku.renju import forbidden_points, foul_at

STONES = {Color.BLACK: BLACK, Color.WHITE: WHITE}
SETTINGS = ("rule", "size", "first", "fouls")

_WALL_MARK = b"#"
_IS_EMPTY = bytes.maketrans(b".XO", bytes([True, False, False]))


class Rule(StrEnum):
    FREESTYLE = "freestyle"
    """Five or more in a line win."""
    STANDARD = "standard"
    """Exactly five win; six do nothing."""
    RENJU = "renju"
    """White wins with five or more, Black with exactly five, and Black has forbidden points."""

    def needs_exactly_five(self, color: Color) -> bool:
        return self is Rule.STANDARD or (self is Rule.RENJU and color is Color.BLACK)


class Fouls(StrEnum):
    """What happens when Black plays on a forbidden point."""

    REFUSE = "refuse"
    LOSE = "lose"


class Game(BaseGame):
    """A game of Gomoku or Renju, on a board of 5x5 to 20x20.

    >>> game = Game(rule="renju")
    >>> for move in "g8 a1 i8 a3 h7 a5 h9 a7".split():
    ...     _ = game.play(move)
    >>> game.forbidden()
    ['h8']
    >>> game.play("h8")
    Traceback (most recent call last):
    banmen.core.errors.IllegalMoveError: h8 is forbidden to Black: it makes a double three.

    >>> game = Game.from_moves("h8 h9 i8 i9 j8 j9 k8 k9 l8".split())
    >>> game.outcome.winner.value, game.winning_line
    ('black', ['h8', 'i8', 'j8', 'k8', 'l8'])
    """

    name = "gomoku"

    def __init__(
        self,
        rule: Rule | str = Rule.FREESTYLE,
        size: int = 15,
        first: Color | str = Color.BLACK,
        fouls: Fouls | str = Fouls.REFUSE,
    ) -> None:
        super().__init__()
        self._rule = one_of("rule", rule, Rule)
        self._grid = grid_of(whole_number("size", size, MIN_SIZE, MAX_SIZE))
        self._first = one_of("first", first, Color)
        self._fouls = one_of("fouls", fouls, Fouls)
        if self._rule is Rule.RENJU and self._first is Color.WHITE:
            raise SettingsError("In Renju, Black moves first.")
        self._cells = bytearray(self._grid.blank)
        self._points: list[int] = []
        self._outcome: Outcome | None = None
        self._forbidden: tuple[int, ...] | None = None  # worked out when first asked for

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> Self:
        return cls(**{name: settings[name] for name in SETTINGS if name in settings})

    @property
    def settings(self) -> dict[str, Any]:
        settings = {"rule": self._rule.value, "size": self.size, "first": self._first.value}
        return settings if self._fouls is Fouls.REFUSE else {**settings, "fouls": self._fouls.value}

    @property
    def rule(self) -> Rule:
        return self._rule

    @property
    def size(self) -> int:
        return self._grid.size

    @property
    def turn(self) -> Color:
        return self._first.opponent if len(self._points) % 2 else self._first

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def board(self) -> list[str]:
        cells = self._cells.decode()
        return [cells[start : start + self.size] for start in self._grid.row_starts]

    @property
    def winning_line(self) -> list[str]:
        """The stones that won the game, from one end to the other; none unless it was won by a five."""
        if self._outcome is None or self._outcome.reason is not Reason.FIVE:
            return []
        return [self._grid.names[point] for point in self._five(self._points[-1], self.turn.opponent)]

    def forbidden(self) -> list[str]:
        """The points that Black may not play, whoever is to move. Only Renju has any."""
        return [self._grid.names[point] for point in self._forbidden_points()]

    def legal_moves(self) -> list[str]:
        """The points open to the side to move, in reading order from the top left."""
        if self._outcome is not None:
            return []
        is_open = self._cells.translate(_IS_EMPTY)
        if self._may_foul(self.turn) and self._fouls is Fouls.REFUSE:
            for point in self._forbidden_points():
                is_open[point] = False
        return list(compress(self._grid.names.values(), is_open.replace(_WALL_MARK, b"")))

    def _forbidden_points(self) -> tuple[int, ...]:
        if self._rule is not Rule.RENJU:
            return ()
        if self._forbidden is None:
            self._forbidden = forbidden_points(self._grid, self._cells)
        return self._forbidden

    def _apply(self, move: str) -> str:
        point, color = self._grid.points.get(move), self.turn
        if point is None:
            last = f"{COLUMNS[self.size - 1]}{self.size}"
            raise InvalidMoveError(f"{quoted(move)} is not a move: give a point from a1 to {last}.")
        if self._cells[point] != EMPTY:
            raise IllegalMoveError(f"{move} is occupied.", code="occupied")
        foul = foul_at(self._grid, self._cells, point) if self._may_foul(color) else None
        if foul and self._fouls is Fouls.REFUSE:
            made = "an overline" if foul == "overline" else f"a {foul.replace('-', ' ')}"
            raise IllegalMoveError(f"{move} is forbidden to Black: it makes {made}.", code=f"forbidden-{foul}")
        self._cells[point] = STONES[color]
        self._points.append(point)
        self._forbidden = None
        self._outcome = Outcome(Color.WHITE, Reason.FOUL) if foul else self._ending(point, color)
        return move

    def _take_back(self) -> None:
        self._cells[self._points.pop()] = EMPTY
        self._outcome = self._forbidden = None

    def _may_foul(self, color: Color) -> bool:
        return self._rule is Rule.RENJU and color is Color.BLACK

    def _ending(self, point: int, color: Color) -> Outcome | None:
        grid, cells = self._grid, self._cells
        if self._five(point, color):
            return Outcome(color, Reason.FIVE)
        if len(self._points) == len(grid.names):
            return Outcome(None, Reason.FULL_BOARD)
        if self._may_foul(color.opponent) and all(foul_at(grid, cells, p) for p in grid.names if cells[p] == EMPTY):
            return Outcome(None, Reason.ONLY_FORBIDDEN)
        return None

    def _five(self, point: int, color: Color) -> range:
        """The winning run through a stone, which is empty if there is none."""
        for step in self._grid.steps:
            run = run_through(self._cells, point, step)
            if len(run) == 5 or (len(run) > 5 and not self._rule.needs_exactly_five(color)):
                return run
        return range(0)

    def __str__(self) -> str:
        rows = (f"{self.size - index:2} {' '.join(row)}" for index, row in enumerate(self.board))
        return "\n".join([*rows, "   " + " ".join(COLUMNS[: self.size])])
