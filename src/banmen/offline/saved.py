"""A game as the browser keeps it: the stored table, and what the page needs of it while Python is not running."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from banmen.core.errors import RecordError
from banmen.hall import statistics, stored, views
from banmen.hall.table import Status, Table

VISITOR = "visitor"
"""A browser's games all belong to one player."""


@dataclass(frozen=True)
class SavedGame:
    id: str
    format: int
    version: int
    table: str
    """`stored.dump` as JSON text, which the page never looks into."""
    shelf: Literal["unfinished", "finished"]
    summary: views.Summary
    due_ms: int | None
    entry: statistics.Entry | None


class Tables:
    """Turns tables into saved games and back. It remembers the last one, so that a move costs no replay."""

    def __init__(self) -> None:
        self._last: tuple[str, Table] | None = None

    def save(self, table: Table) -> SavedGame:
        text = json.dumps(stored.dump(table), separators=(",", ":"))
        self._last = text, table
        return SavedGame(
            id=table.id,
            format=stored.FORMAT,
            version=table.version,
            table=text,
            shelf="finished" if table.status is Status.OVER else "unfinished",
            summary=views.summary(table, VISITOR),
            due_ms=table.due_ms,
            entry=statistics.entry(table),
        )

    def load(self, text: Any) -> Table:
        """The table in a saved game's `table`. Raises RecordError."""
        if self._last is None or self._last[0] != text:
            try:
                data = json.loads(text)
            except (TypeError, ValueError) as error:
                raise RecordError("This saved game is damaged (it is not JSON).") from error
            self._last = text, stored.load(data)
        return self._last[1]
