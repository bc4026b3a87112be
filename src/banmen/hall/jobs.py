"""The slow work of a table, as JSON data that can be run anywhere: in a worker process, or in the browser."""

import random
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from importlib import import_module
from typing import Any, Literal, Self

from banmen.coach import positions, reviewing
from banmen.core.errors import quoted
from banmen.core.limits import Stop
from banmen.core.record import Record
from banmen.games import KINDS
from banmen.hall.refusals import NotFoundError
from banmen.hall.table import Table
from banmen.mines.analyser import board_odds

REPLY_PAUSE_S = 0.6
"""The least time that the computer takes over a move, so that a player sees their own move land first."""
_MOVES_TO_BUDGET_FOR = 25

Question = Literal["analyse", "attempt", "review", "hint"]
"""What the coach can be asked about a line of play."""
_COACH: dict[str, Callable[..., Any]] = {
    "analyse": positions.analyse,
    "attempt": positions.attempt,
    "review": reviewing.review_step,
    "hint": positions.hint,
}


@dataclass(frozen=True)
class Job:
    task: Literal["move", "deal", "aid", "odds", "files"] | Question
    game: str
    settings: dict[str, Any]
    moves: list[str]
    subject: Any
    """The level to play or analyse at, the move to deal for, the aid's name, or the board to give the odds of."""
    seed: int = 0
    seconds: float | None = None
    """What a clock allows for a move. A runner that can should then stop the search, and take its best so far."""
    arguments: dict[str, Any] = field(default_factory=dict)
    """Those of a question to the coach."""

    @property
    def engine(self) -> str | None:
        """The compiled engine that this job needs, if it needs one."""
        searches = self.task in ("move", *_COACH) and self.subject in KINDS[self.game].engine_levels
        return KINDS[self.game].engine if searches else None

    def given(self, **arguments: Any) -> Self:
        return replace(self, arguments=self.arguments | arguments)


def computer_move(table: Table, rng: random.Random) -> Job:
    seconds = None
    if table.clock is not None and table.to_act is not None:
        seconds = table.clock.remaining_ms[table.to_act] / 1000 / _MOVES_TO_BUDGET_FOR
    seed = rng.getrandbits(128)
    return Job("move", table.game.name, table.settings, table.game.moves, table.computer_level, seed, seconds)


def contest_deal(game: str, settings: dict[str, Any], first_move: str, rng: random.Random) -> Job:
    return Job("deal", game, settings, [], first_move, rng.getrandbits(128))


def deal(table: Table, move: str, rng: random.Random) -> Job:
    return Job("deal", table.game.name, table.settings, table.game.moves, move, rng.getrandbits(128))


def aid(table: Table, name: str, ply: int) -> Job:
    if name not in table.kind.aid_names:
        raise NotFoundError(f"{table.game.name} has no aid {quoted(name)}.")
    line = Record(table.game.name, table.settings, table.game_at(ply).moves)
    return Job("aid", line.game, line.settings, line.moves, name) if name in table.kind.aids else question("hint", line)


def question(task: Question, line: Record, **arguments: Any) -> Job:
    """It is put at the game's highest level. At a level that needs no engine, the quick analyser answers."""
    kind = KINDS[line.game]
    level = max((*kind.plain_levels, *kind.engine_levels), default=None)
    return Job(task, line.game, line.settings, line.moves, level, arguments=arguments)


def without_engine(job: Job) -> Job:
    return job if job.engine is None else replace(job, subject=KINDS[job.game].plain_levels[-1])


def odds(rows: list[str], mines: int) -> Job:
    return Job("odds", "mines", {"mines": mines}, [], rows)


def files(call: str, arguments: dict[str, Any]) -> Job:
    """One of the calls of `formats.exchange`. It belongs to no one game."""
    return Job("files", "", {}, [], call, arguments=arguments)


def run(job: Job, stop: Stop) -> Any:
    """Do a job, and return JSON data: a move, the dealt settings or the answer to a question."""
    if job.task == "files":
        from banmen.formats import exchange  # the static site starts sooner without the readers

        return exchange.answer(job.subject, job.arguments)
    if job.task == "odds":
        return asdict(board_odds(job.subject, job.settings["mines"]))
    if job.task in _COACH:
        return asdict(_answer(job, stop))
    kind, rng = KINDS[job.game], random.Random(job.seed)
    game = kind.game_type.from_moves(job.moves, job.settings)
    if job.task == "move":
        player = kind if job.engine is None else import_module(job.engine)
        return player.choose_move(game, job.subject, rng, stop)
    if job.task == "deal":
        return kind.deal(game, job.subject, rng)
    return asdict(kind.aids[job.subject].answer(game))


def _answer(job: Job, stop: Stop) -> Any:
    line = Record(job.game, job.settings, job.moves)
    return _COACH[job.task](line, **job.arguments, quick=job.engine is None, stop=stop)
