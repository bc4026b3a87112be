"""A table: one game, and everything around it that the hall remembers."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any

from banmen.core.game import BaseGame
from banmen.core.kind import Kind, Result
from banmen.core.outcome import Color, Outcome
from banmen.core.record import Record
from banmen.games import KINDS
from banmen.hall.clock import Clock
from banmen.hall.refusals import NotFoundError


class Opponent(StrEnum):
    LOCAL = "local"
    COMPUTER = "computer"
    FRIEND = "friend"


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    OVER = "over"


COMPUTER = "computer"
"""The player id under which the computer holds a seat. No visitor's id has this form."""


@dataclass(frozen=True)
class Seat:
    color: Color | None
    player: str | None = None
    """Who holds it. Player ids never leave the server."""
    name: str | None = None
    level: int | None = None


@dataclass(frozen=True)
class Table:
    """Commands make a new table and leave the old one, its `game` included, as it was."""

    id: str
    opponent: Opponent
    settings: dict[str, Any]
    """All of them, the hidden ones too."""
    game: BaseGame
    seats: tuple[Seat, ...]
    created_ms: int
    updated_ms: int
    version: int = 0
    """Goes up by one with every change."""
    started_ms: int | None = None
    times_ms: tuple[int, ...] = ()
    """When each move was made, from `started_ms`."""
    ended_ms: int | None = None
    move_ids: tuple[str, ...] = ()
    """The ids of all moves ever accepted, undone ones too, so that a move sent twice counts once."""
    verdict: Outcome | None = None
    """An ending that is not on the board, such as a resignation."""
    clock: Clock | None = None
    aids: tuple[str, ...] = ()
    """The help that was taken during play."""

    @property
    def kind(self) -> Kind[Any]:
        return KINDS[self.game.name]

    @property
    def outcome(self) -> Outcome | None:
        return self.verdict or self.game.outcome

    @cached_property
    def status(self) -> Status:
        if self.outcome is not None:
            return Status.OVER
        return Status.WAITING if any(seat.player is None for seat in self.seats) else Status.PLAYING

    @cached_property
    def to_act(self) -> int | None:
        """The seat that may move now."""
        if self.status is not Status.PLAYING:
            return None
        return next(index for index, seat in enumerate(self.seats) if seat.color == self.game.turn)

    @property
    def computer_level(self) -> int | None:
        """The level of the computer, if it is the computer's move."""
        return None if self.to_act is None else self.seats[self.to_act].level

    @property
    def due_ms(self) -> int | None:
        """When the hall must act here without being asked: for the computer at once, else at a clock's deadline."""
        if self.computer_level is not None:
            return self.updated_ms
        return None if self.clock is None else self.clock.deadline_ms

    @property
    def result(self) -> Result | None:
        return None if self.ended_ms is None else self.kind.result(self.game, self.elapsed_ms(self.ended_ms))

    def seats_of(self, player: str | None) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if player is not None and seat.player == player]

    def elapsed_ms(self, now_ms: int) -> int:
        """Time since the start. It never runs backwards, even if the wall clock does."""
        if self.started_ms is None:
            return 0
        until = now_ms if self.ended_ms is None else self.ended_ms
        return max(until - self.started_ms, self.times_ms[-1] if self.times_ms else 0)

    def game_at(self, ply: int) -> BaseGame:
        """A copy of the game as it stood after `ply` moves."""
        if not 0 <= ply <= self.game.ply:
            raise NotFoundError(f"This game has positions 0 to {self.game.ply}, not {ply}.")
        game = self.game.copy()
        while game.ply > ply:
            game.undo()
        return game

    def record(self) -> Record:
        """The whole game, with nothing hidden."""
        players = [
            {
                "name": seat.name,
                "color": seat.color and seat.color.value,
                **({"level": seat.level} if seat.level else {}),
            }
            for seat in self.seats
        ]
        return Record(self.game.name, self.settings, self.game.moves, list(self.times_ms), players, self.outcome)
