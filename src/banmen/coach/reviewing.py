"""Running a review: all at once, or in short steps between which nothing is kept but JSON."""

import hashlib
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from banmen.coach.report import Review, report
from banmen.coach.subject import analyser_for, game_of
from banmen.coach.work import check_whole, dump_work, load_work
from banmen.core.analysis import Finding
from banmen.core.files.limits import MAX_MOVES
from banmen.core.game import BaseGame
from banmen.core.limits import Stop
from banmen.core.record import Record
from banmen.core.settings import whole_number

_METHOD = 1
"""Raise this when findings change their meaning or shape: kept reviews are then made afresh."""
STEP_S = 0.5
"""A step begins no new move after this long."""


@dataclass(frozen=True)
class ReviewStep:
    done: int
    total: int
    work: Any
    """To be handed to the next step."""
    review: Review | None
    """The result, in the last step."""


def review(
    game: BaseGame | Record, *, quick: bool = False, progress: Callable[[int, int], object] | None = None
) -> Review:
    """Judge every move of a game, finished or not. The same game always gets the same review.

    `quick` uses the plain-Python search, as happens anyway where Numba cannot load. `progress` is called with the
    moves done and their total. Only a Record can say that its first moves were imposed. Raises RecordError.
    """
    played, imposed = game_of(game), _imposed(game)
    analyser, findings = analyser_for(played, quick), list[Finding]()
    for finding in analyser.findings(played, (), Stop()):
        findings.append(finding)
        if progress:
            progress(len(findings), played.ply)
    return report(played, imposed, sorted(findings, key=lambda finding: finding.ply), analyser)


def review_step(record: Record, work: Any, *, quick: bool, stop: Stop, seconds: float = STEP_S) -> ReviewStep:
    """Go on from an earlier step's `work`. If that was for another game or another analyser, begin again."""
    game, imposed = game_of(record), _imposed(record)
    analyser = analyser_for(game, quick)
    key = f"{fingerprint(record)}{'-quick' * analyser.quick}"
    findings, deadline = load_work(work, key, game.ply), time.monotonic() + seconds
    for finding in analyser.findings(game, findings.copy(), stop):
        if stop.is_set():  # its search was cut short
            break
        findings.append(finding)
        if time.monotonic() >= deadline:
            break
    if len(findings) < game.ply:
        return ReviewStep(len(findings), game.ply, dump_work(findings, key), None)
    findings.sort(key=lambda finding: finding.ply)
    check_whole(findings, game.moves)
    return ReviewStep(game.ply, game.ply, None, report(game, imposed, findings, analyser))


def fingerprint(record: Record) -> str:
    """Changes with anything that would change a review."""
    text = json.dumps([_METHOD, record.game, record.settings, record.moves], sort_keys=True)
    return hashlib.blake2b(text.encode(), digest_size=12).hexdigest()


def _imposed(game: BaseGame | Record) -> int:
    return whole_number("imposed", game.settings.get("imposed") or 0, 0, MAX_MOVES)
