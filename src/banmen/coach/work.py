"""The findings of an unfinished review, as compact JSON data. It comes back from a browser, so it is checked."""

import math
from collections.abc import Sequence
from typing import Any

from banmen.core.analysis import Candidate, Fact, Finding, Judgement, Remark
from banmen.core.errors import BanmenError

_LARGEST_VALUE = 1000


class WorkError(BanmenError):
    code = "invalid-work"

    def __init__(self) -> None:
        super().__init__("This is not the work that the last step gave; begin the review again without it.")


def dump_work(findings: Sequence[Finding], key: str) -> dict[str, Any]:
    return {"key": key, "findings": [_row(finding) for finding in findings]}


def load_work(work: Any, key: str, plies: int) -> list[Finding]:
    """There are none if the work was saved under another key."""
    try:
        findings = [] if work is None or work["key"] != key else [_finding(*row) for row in work["findings"]]
    except (TypeError, ValueError, KeyError, OverflowError) as error:
        raise WorkError from error
    if len(findings) > plies:
        raise WorkError
    return findings


def check_whole(findings: Sequence[Finding], moves: Sequence[str]) -> None:
    if [(finding.ply, finding.played.move) for finding in findings] != list(enumerate(moves)):
        raise WorkError


def _row(finding: Finding) -> list[Any]:
    best, played = ([c.move, c.value, c.exact, list(c.line), c.win_in] for c in (finding.best, finding.played))
    remark = finding.remark and list(vars(finding.remark).values())
    return [
        finding.ply,
        played,
        None if best == played else best,
        finding.loss,
        finding.before,
        finding.after,
        finding.excuse,
        remark,
    ]


def _finding(ply: Any, played: Any, best: Any, loss: Any, before: Any, after: Any, excuse: Any, remark: Any) -> Finding:
    candidates = _candidate(*(best or played)), _candidate(*played)
    numbers = _number(loss), _number(before), _number(after)
    return Finding(
        int(ply), *candidates, *numbers, Judgement(excuse) if excuse else None, _remark(*remark) if remark else None
    )


def _candidate(move: Any, value: Any, exact: Any, line: Any, win_in: Any) -> Candidate:
    return Candidate(str(move), _number(value), bool(exact), tuple(map(str, line)), _count(win_in))


def _remark(fact: Any, weight: Any, cell: Any, count: Any) -> Remark:
    return Remark(Fact(fact), _number(weight), None if cell is None else str(cell), _count(count))


def _count(value: Any) -> int | None:
    return None if value is None else int(_number(value))


def _number(value: Any) -> float:
    if math.isnan(value) or abs(value) > _LARGEST_VALUE:
        raise ValueError
    return float(value)
