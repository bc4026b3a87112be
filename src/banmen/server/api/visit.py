"""One caller's dealings with one game, which are the same over HTTP and over a socket."""

from typing import Self

from pydantic import TypeAdapter
from starlette.requests import HTTPConnection
from starlette.responses import Response

from banmen.hall import views
from banmen.hall.table import Table
from banmen.server.api import schemas
from banmen.server.errors import json_response
from banmen.server.identity import caller_of
from banmen.server.rooms import Room
from banmen.server.services import services_of
from banmen.server.tables import Command
from banmen.server.wall_clock import now_ms

_VIEW = TypeAdapter(views.View).serializer


class Visit:
    def __init__(self, connection: HTTPConnection, room: Room) -> None:
        self.services, self.caller, self.room = services_of(connection), caller_of(connection), room
        self.player = self.caller.player
        self._base_url, _ = self.services.addresses.for_friends(connection)
        views.check_visible(room.table, self.player)
        room.presence.see(room.table, self.player, now_ms())

    @classmethod
    async def to(cls, connection: HTTPConnection, game_id: str) -> Self:
        return cls(connection, await services_of(connection).tables.room(game_id))

    def view_json(self, table: Table | None = None) -> bytes:
        """The room's table as this caller may see it, or an earlier `table` of the same game."""
        room, now = self.room, now_ms()
        table = table or room.table
        view = views.view(
            table,
            self.player,
            now,
            base_url=self._base_url,
            people=room.people,
            warming_up=self.services.computer.engines.warming_up(table.game.name),
            claims_ms=room.presence.claims_ms(table, now),
        )
        return _VIEW.to_json(view)

    def reply(self, table: Table | None = None, status: int = 200) -> Response:
        return json_response(self.view_json(table), status)

    async def change(self, command: Command) -> Response:
        table = await self.services.tables.change(self.room, command)
        self.room.presence.see(table, self.player, now_ms())  # the command may have been to sit down
        return self.reply(table)

    async def move(self, move: schemas.Move) -> Table:
        table, caller = self.room.table, self.caller
        if table.kind.needs_deal(table.game, move.move) and table.kind.deal_is_slow(table.game):
            self.services.admit_engine_work(caller)
        elif any(seat.level in table.kind.engine_levels for seat in table.seats if seat.level):
            self.services.limits.count("engine jobs", caller.player, caller.address)
        return await self.services.tables.move(self.room, self.player, move.command(caller.as_bearer))
