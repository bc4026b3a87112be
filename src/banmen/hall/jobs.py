"""The slow work of a table, as JSON data that can be run anywhere: in a worker process, or in the browser."""

import random
from dataclasses import asdict, dataclass
from importlib import import_module
from typing import Any, Literal

from banmen.core.errors import quoted
from banmen.core.limits import Stop
from banmen.games import KINDS
from banmen.hall.refusals import NotFoundError
from banmen.hall.table import Table

REPLY_PAUSE_S = 0.6
"""The least time that the computer takes over a move, so that a player sees their own move land first."""
_MOVES_TO_BUDGET_FOR = 25


@dataclass(frozen=True)
class Job:
    task: Literal["move", "deal", "aid"]
    game: str
    settings: dict[str, Any]
    moves: list[str]
    subject: Any
    """The level to play at, the move to deal for, or the aid's name."""
    seed: int = 0
    seconds: float | None = None
    """What a clock allows for a move. A runner that can should then stop the search, and take its best so far."""

    @property
    def engine(self) -> str | None:
        """The compiled engine that this job needs, if it needs one."""
        kind = KINDS[self.game]
        return kind.engine if self.task == "move" and self.subject in kind.engine_levels else None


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
    if name not in table.kind.aids:
        raise NotFoundError(f"{table.game.name} has no aid {quoted(name)}.")
    return Job("aid", table.game.name, table.settings, table.game_at(ply).moves, name)


def run(job: Job, stop: Stop) -> Any:
    """Do a job, and return JSON data: a move, the dealt settings or the aid's answer."""
    kind, rng = KINDS[job.game], random.Random(job.seed)
    game = kind.game_type.from_moves(job.moves, job.settings)
    if job.task == "move":
        player = kind if job.engine is None else import_module(job.engine)
        return player.choose_move(game, job.subject, rng, stop)
    if job.task == "deal":
        return kind.deal(game, job.subject, rng)
    return asdict(kind.aids[job.subject].answer(game))
