"""A game's WebSocket: its state going out, and moves coming in."""

import asyncio
import logging
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from banmen.core.errors import BanmenError
from banmen.hall.refusals import NotFoundError
from banmen.server import schemas
from banmen.server.errors import invalid_request
from banmen.server.identity import player_of
from banmen.server.rooms import Room
from banmen.server.routes import VIEW
from banmen.server.services import services_of
from banmen.workers.process import WorkerError

log = logging.getLogger(__name__)
router = APIRouter()

_NO_SUCH_GAME = 4404
_SERVER_FAULT = 1011
# Starlette raises the first when the peer has gone, and the second for any use of the socket after that.
_CLOSED = (WebSocketDisconnect, RuntimeError)


class _MoveFrame(schemas.Move):
    type: Literal["move"]


class _PingFrame(BaseModel):
    type: Literal["ping"]


_FRAME: TypeAdapter[_MoveFrame | _PingFrame] = TypeAdapter(
    Annotated[_MoveFrame | _PingFrame, Field(discriminator="type")]
)


@router.websocket("/api/games/{game_id}/live")
async def live(socket: WebSocket, game_id: str) -> None:
    await socket.accept()
    try:
        async with services_of(socket).tables.watch(game_id) as (room, changed):
            sender = asyncio.create_task(_send_states(socket, room, changed))
            try:
                await _take_frames(socket, room, changed)
            finally:
                sender.cancel()
    except BanmenError as error:
        await _send(socket, _error(error))
        with suppress(*_CLOSED):
            await socket.close(_NO_SUCH_GAME if isinstance(error, NotFoundError) else _SERVER_FAULT)


async def _send_states(socket: WebSocket, room: Room, changed: asyncio.Event) -> None:
    """Always the newest state, so that a slow reader skips versions instead of queueing them."""
    services = services_of(socket)
    while await changed.wait():
        changed.clear()
        await _send(socket, b'{"type":"state",' + VIEW.dump_json(services.view(room.table, socket))[1:])


async def _take_frames(socket: WebSocket, room: Room, changed: asyncio.Event) -> None:
    """One at a time, so that moves sent without waiting are played in order."""
    tables, player = services_of(socket).tables, player_of(socket)
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            frame = _FRAME.validate_json(message.get("text") or message.get("bytes") or "")
        except ValidationError as error:
            await _send(socket, _error(invalid_request(error.errors(), 'a JSON object whose type is "move" or "ping"')))
            continue
        if frame.type == "ping":
            await _send(socket, to_json({"type": "pong", "version": room.table.version}))
            continue
        try:
            before = room.table
            if await tables.move(before.id, player, frame.command()) is before:
                changed.set()  # a repeated move changes nothing, but its sender is still owed an answer
        except BanmenError as error:
            await _send(socket, _error(error, frame.id))
        except WorkerError as error:
            log.error("A move in game %s failed: %s", room.table.id, error)
            await _send(socket, _error(BanmenError("The hall could not do that.", code="server-error"), frame.id))


def _error(error: BanmenError, move_id: str | int | None = None) -> bytes:
    return to_json({"type": "error", "code": error.code, "detail": str(error), "id": move_id})


async def _send(socket: WebSocket, frame: bytes) -> None:
    with suppress(*_CLOSED):  # the receiving side sees the disconnection and cleans up
        await socket.send_text(frame.decode())
