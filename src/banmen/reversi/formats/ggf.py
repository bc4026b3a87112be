"""Reads GGF, the format of the Generic Game Server and of the NBoard protocol."""

import math
import re
from dataclasses import dataclass, field

from banmen.core.errors import BanmenError, RecordError, quoted
from banmen.core.outcome import Color
from banmen.reversi.rules import PASS, Game

__all__ = ["GgfGame", "read"]

_GAME = re.compile(r"\(;((?:\s*+[A-Z]++\[[^\]]*+\])*+)\s*+;\)")
_PROPERTY = re.compile(r"([A-Z]+)\[([^\]]*)\]")
_COLORS = {"B": Color.BLACK, "W": Color.WHITE}


@dataclass
class GgfGame:
    """A game, its properties other than moves (`PB`, `TI` and so on), and the seconds that each side has used."""

    game: Game
    properties: dict[str, str] = field(default_factory=dict)
    seconds_used: dict[Color, float] = field(default_factory=lambda: dict.fromkeys(Color, 0.0))

    def play(self, entry: str, color: Color | None = None) -> None:
        """Make a move written `f5/evaluation/seconds`, after a forced pass if that was left out.

        Only the square is needed, and a pass is `PA`. A refused move changes nothing.
        """
        move, *notes = (part.strip().lower() for part in entry.split("/"))
        move = PASS if move == "pa" else move
        seconds = _seconds(notes[1]) if len(notes) > 1 and notes[1] else 0.0
        if move == PASS and self.game.outcome is not None:
            return  # Some programs end a game with passes.
        game = self.game.copy()
        if move != PASS and game.legal_moves() == [PASS]:
            game.play(PASS)
        mover = game.turn
        if color not in (None, mover) and game.outcome is None:
            raise RecordError(f"It is {mover.title()}'s turn.")
        game.play(move)
        self.game = game
        self.seconds_used[mover] += seconds

    def seconds_left(self, color: Color) -> float | None:
        """What remains of a side's starting time, increments aside; None if the game has no clock."""
        clock = self.properties.get("TB" if color == Color.BLACK else "TW") or self.properties.get("TI", "")
        start = re.split("[/,]", clock)[0].strip()
        allowed = _seconds(start) if start else 0.0
        return allowed - self.seconds_used[color] if allowed else None


def read(text: str) -> list[GgfGame]:
    """Read every game in the text. Raises RecordError, also for boards other than 8x8 and for anti-games.

    >>> (found,) = read("(;GM[Othello]TI[5:00]B[F5//2.5]W[d6];)")
    >>> found.game.moves, found.seconds_left(Color.BLACK)
    (['f5', 'd6'], 297.5)
    """
    games: list[GgfGame] = []
    start = text.find("(;")
    while start >= 0:
        found = _GAME.match(text, start)
        if not found:
            raise RecordError(f"Game {len(games) + 1} is cut short, or is not made of KEY[value] pairs.")
        games.append(_read_game(_PROPERTY.findall(found[1])))
        start = text.find("(;", found.end())
    if not games:
        raise RecordError("There is no GGF game here: one starts with (; and ends with ;).")
    return games


def _read_game(pairs: list[tuple[str, str]]) -> GgfGame:
    properties = {key: value for key, value in pairs if key not in _COLORS}
    if properties.get("GM", "othello").lower() not in ("othello", "reversi"):
        raise RecordError(f"This is a game of {quoted(properties['GM'])}, not Reversi.")
    if "a" in properties.get("TY", ""):
        raise RecordError("Anti-Reversi, in which the fewest discs win, is not supported.")
    found = GgfGame(_starting_game(properties.get("BO")), properties)
    for number, (key, entry) in enumerate((pair for pair in pairs if pair[0] in _COLORS), 1):
        try:
            found.play(entry, _COLORS[key])
        except BanmenError as error:
            raise RecordError(f"Move {number}: {error}") from error
    return found


def _starting_game(board: str | None) -> Game:
    if board is None:
        return Game()
    size, _, cells = board.strip().partition(" ")
    if size != "8":
        raise RecordError(f"Only the 8x8 board is supported, not size {quoted(size)}.")
    try:
        return Game(cells.replace("*", "X"))
    except BanmenError as error:
        raise RecordError(str(error)) from error


def _seconds(text: str) -> float:
    """Read `seconds`, `minutes:seconds` or `hours:minutes:seconds`."""
    try:
        total = sum(float(part) * 60.0**place for place, part in enumerate(text.rsplit(":", 2)[::-1]))
    except ValueError:
        total = math.nan
    if not math.isfinite(total):
        raise RecordError(f"{quoted(text)} is not a time.")
    return total
