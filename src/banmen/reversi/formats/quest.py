"""The JSON of Othello Quest."""

from typing import Any

from banmen.core.errors import quoted
from banmen.core.files import facts
from banmen.core.files.errors import FileError, unsupported
from banmen.core.files.format import Fit, Format, Hints
from banmen.core.files.json_objects import JSON_OBJECTS
from banmen.core.files.text import plain
from banmen.core.outcome import Color, Outcome, Reason
from banmen.core.record import Record
from banmen.reversi.formats.moves import check_board, mark_xot, play_out, spelled
from banmen.reversi.rules import Game

_REASONS = {"resign": Reason.RESIGNED, "time": Reason.TIME, "disconnect": Reason.ABANDONED}


def _game_in(data: dict[str, Any]) -> dict[str, Any] | None:
    """The game stands alone, or is the first argument of a message."""
    for game in (data, *_objects(data.get("args"))[:1]):
        if isinstance(game.get("position"), dict) and isinstance(game["position"].get("moves"), list):
            return game
    return None


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _read(data: dict[str, Any], _hints: Hints) -> Record:
    game = _game_in(data) or {}
    position, kind = game["position"], str(game.get("gtype", "reversi")).lower()
    if "reversi" not in kind and "xot" not in kind:
        raise unsupported(f"This is a game of {quoted(kind)}, not Reversi.")
    check_board(position.get("size", 8))
    entries = _objects(position["moves"])
    if len(entries) < len(position["moves"]):
        raise FileError('Each of "moves" must be an object.')
    played = [entry for entry in entries if entry.get("m") is not None]
    spent = (facts.number(entry.get("t")) for entry in played)
    record = play_out(
        [spelled(plain(str(entry["m"])).strip().lower()) for entry in played],
        spent_ms=[None if time is None else round(time) for time in spent],
    )
    players = [*_objects(game.get("players")), {}, {}][:2]
    record.players = facts.two_players([one.get("name") for one in players], [one.get("oldR") for one in players])
    status = str(entries[-1].get("s", "")).lower() if entries else ""
    record.outcome = facts.settled(record.outcome, _stated(status, list(Color)[len(record.moves) % 2]))
    record.extra = facts.known(date=game.get("created"), site="Othello Quest")
    return mark_xot(record, kind)


def _stated(status: str, turn: Color) -> Outcome | None:
    """A status such as `LOSE:RESIGN` speaks of the side to move."""
    verdict, _, how = status.partition(":")
    reason = next((reason for word, reason in _REASONS.items() if how.startswith(word)), None)
    if reason is None or verdict not in ("win", "lose"):
        return None
    return Outcome(turn if verdict == "win" else turn.opponent, reason)


FORMAT = Format(
    "othello-quest", Game.name, JSON_OBJECTS, _read, fit=lambda data: Fit.LIKELY if _game_in(data) else Fit.NO
)
