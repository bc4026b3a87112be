"""The record of when some server could last save a move, and of the latest time when none could."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from banmen.store.schema import hall_values


class Outage(NamedTuple):
    from_ms: int = 0
    until_ms: int = 0


_NAMES = ("heartbeat", "outage")


def read(connection: Connection) -> tuple[int, Outage]:
    rows = connection.execute(select(hall_values).where(hall_values.c.name.in_(_NAMES)))
    found = {row.name: row.value for row in rows}
    return int(found.get("heartbeat", 0)), Outage(*map(int, found.get("outage", "").split()))


def write(connection: Connection, beat_ms: int, outage: Outage | None) -> None:
    _put(connection, "heartbeat", str(beat_ms))
    if outage is not None:
        _put(connection, "outage", f"{outage.from_ms} {outage.until_ms}")


def note_unheard(connection: Connection, now_ms: int) -> None:
    """For a server that is running, but out of touch with the others."""
    _put(connection, "unheard", str(now_ms))


def last_unheard_ms(connection: Connection) -> int:
    return int(connection.scalar(select(hall_values.c.value).filter_by(name="unheard")) or 0)


def _put(connection: Connection, name: str, value: str) -> None:
    if not connection.execute(update(hall_values).filter_by(name=name).values(value=value)).rowcount:
        connection.execute(insert(hall_values).values(name=name, value=value))
