"""The Go Text Protocol, version 2, as Reversi programs speak it: rows count from the top, passes may be left out."""

import inspect
import math
import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from banmen import __version__
from banmen.cli.protocols.reversi_player import ReversiPlayer, seconds_for_move
from banmen.core.errors import BanmenError, IllegalMoveError, InvalidMoveError
from banmen.core.limits import Limit
from banmen.core.outcome import Color
from banmen.reversi.rules import PASS, Game

_COLORS = {"b": Color.BLACK, "black": Color.BLACK, "w": Color.WHITE, "white": Color.WHITE}
_SYNTAX_ERROR = "syntax error"


def run(player: ReversiPlayer, lines: Iterable[str], say: Callable[[str], None]) -> None:
    """Answer commands until `quit` or the end of the input."""
    commands = _Session(player).commands
    for line in lines:
        words = re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "", line.partition("#")[0]).split()
        if not words:
            continue
        number = words.pop(0) if words[0].isascii() and words[0].isdigit() else ""
        name, *arguments = words or [""]
        try:
            if name not in commands:
                raise BanmenError("unknown command")
            if len(arguments) != len(inspect.signature(commands[name]).parameters):
                raise BanmenError(_SYNTAX_ERROR)
            say(f"={number} {commands[name](*arguments) or ''}\n")
        except BanmenError as error:
            say(f"?{number} {error}\n")
        else:
            if name == "quit":
                return


def _color(word: str) -> Color:
    if word.lower() not in _COLORS:
        raise BanmenError(_SYNTAX_ERROR)
    return _COLORS[word.lower()]


def _number(word: str, least: float = 0) -> float:
    try:
        value = float(word)
    except ValueError:
        raise BanmenError(_SYNTAX_ERROR) from None
    if not (math.isfinite(value) and value >= least):
        raise BanmenError(_SYNTAX_ERROR)
    return value


@dataclass
class _Clock:
    """Main time, then Canadian overtime: periods of `period_s` for `period_moves` moves each."""

    left_s: float
    period_s: float = 0
    period_moves: int = 0
    moves_to_go: int = 0  # in the present period; none during main time

    def allowance(self, game: Game) -> float:
        if self.moves_to_go:
            return seconds_for_move(game, self.left_s, self.moves_to_go)
        overtime = seconds_for_move(game, self.period_s, self.period_moves) if self.period_moves else 0
        return max(seconds_for_move(game, self.left_s), overtime)

    def charge(self, seconds: float) -> None:
        """Keep time for controllers that never send `time_left`."""
        self.left_s -= seconds
        if self.period_moves and not self.moves_to_go and self.left_s <= 0:
            self.left_s, self.moves_to_go = self.left_s + self.period_s, self.period_moves
        if self.moves_to_go == 1 and self.period_moves:
            self.left_s, self.moves_to_go = self.period_s, self.period_moves
        elif self.moves_to_go:
            self.moves_to_go -= 1


class _Session:
    def __init__(self, player: ReversiPlayer) -> None:
        self._player = player
        self._time_settings: tuple[float, float, int] | None = None
        self._clear_board()
        self.commands: dict[str, Callable[..., str | None]] = {
            "protocol_version": lambda: "2",
            "name": lambda: "Banmen",
            "version": lambda: __version__,
            "known_command": lambda name: str(name in self.commands).lower(),
            "list_commands": lambda: "\n".join(self.commands),
            "quit": lambda: None,
            "list_games": lambda: "Othello",
            "set_game": self._set_game,
            "boardsize": self._boardsize,
            "clear_board": self._clear_board,
            "komi": self._komi,
            "play": self._play,
            "genmove": self._genmove,
            "reg_genmove": lambda color: self._choose(_color(color)),
            "undo": self._undo,
            "time_settings": self._set_time,
            "time_left": self._time_left,
            "final_score": self._final_score,
            "showboard": lambda: f"\n{self._game}",
        }

    @property
    def _game(self) -> Game:
        return self._history[-1]

    def _set_game(self, name: str) -> None:
        if name.lower() not in ("othello", "reversi"):
            raise BanmenError("unsupported game")

    def _boardsize(self, size: str) -> None:
        if _number(size) != 8:
            raise BanmenError("unacceptable size")
        self._clear_board()

    def _clear_board(self) -> None:
        self._history = [Game()]  # a game for each command, so that undo also takes back a pass that was implied
        self._reset_clocks()

    def _reset_clocks(self) -> None:
        self._clocks = {color: _Clock(*self._time_settings) for color in Color} if self._time_settings else {}

    def _komi(self, komi: str) -> None:
        _number(komi, -math.inf)  # The best move is the same whatever the komi.

    def _game_for(self, color: Color) -> Game:
        """Return a copy of the game in which that side is to move, or which is over."""
        game = self._game.copy()
        if game.outcome is None and game.turn != color:
            if game.legal_moves() != [PASS]:
                raise IllegalMoveError(f"it is {game.turn}'s turn")
            game.play(PASS)
        return game

    def _play(self, color: str, move: str) -> None:
        try:
            game = self._game_for(_color(color))
            if game.outcome is None or move.lower() != PASS:
                game.play(move)
        except InvalidMoveError:
            raise BanmenError(_SYNTAX_ERROR) from None
        except IllegalMoveError:
            raise BanmenError("illegal move") from None
        self._history.append(game)

    def _choose(self, color: Color) -> str:
        game = self._game_for(color)
        if game.outcome is not None:
            return PASS
        clock = self._clocks.get(color)
        return self._player.choose(game, Limit(seconds=clock.allowance(game)) if clock else None)[0]

    def _genmove(self, color: str) -> str:
        started = time.monotonic()
        move = self._choose(_color(color))
        self._play(color, move)
        if clock := self._clocks.get(_color(color)):
            clock.charge(time.monotonic() - started)
        return move

    def _undo(self) -> None:
        if len(self._history) == 1:
            raise BanmenError("cannot undo")
        self._history.pop()

    def _set_time(self, main: str, period: str, moves: str) -> None:
        main_s, period_s, period_moves = _number(main), _number(period), int(_number(moves))
        unlimited = period_moves == 0 if period_s else main_s == 0
        self._time_settings = None if unlimited else (main_s, period_s, period_moves if period_s else 0)
        self._reset_clocks()

    def _time_left(self, color: str, seconds: str, moves: str) -> None:
        left_s, moves_to_go = _number(seconds, -math.inf), int(_number(moves))
        clock = self._clocks.setdefault(_color(color), _Clock(left_s))
        clock.left_s, clock.moves_to_go = left_s, moves_to_go

    def _final_score(self) -> str:
        outcome = self._game.outcome
        if outcome is None or outcome.score is None:
            raise BanmenError("cannot score")
        margin = outcome.score[0] - outcome.score[1]
        return f"{'B' if margin > 0 else 'W'}+{abs(margin)}" if margin else "0"
