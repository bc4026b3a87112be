"""A game's WebSocket: its state going out, and moves coming in."""

import asyncio
import logging
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from banmen.core.errors import BanmenError
from banmen.server.api import schemas
from banmen.server.api.visit import Visit
from banmen.server.errors import UnknownTokenError, invalid_request, status_of
from banmen.server.identity import caller_of
from banmen.server.services import services_of
from banmen.workers.process import WorkerError

log = logging.getLogger(__name__)
router = APIRouter()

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
    """What ends a socket is sent as an error, and its close code is 4000 plus the HTTP status that it would have."""
    services, caller = services_of(socket), caller_of(socket)
    await socket.accept()
    try:
        with services.limits.socket(caller.player, caller.address):
            visit = await Visit.to(socket, game_id)
            with services.tables.watch(visit.room, caller.player) as changed:
                sender = asyncio.create_task(_send_states(socket, visit, changed))
                try:
                    await _take_frames(socket, visit, changed)
                finally:
                    sender.cancel()
    except BanmenError as error:
        await _send(socket, _error(error))
        with suppress(*_CLOSED):
            await socket.close(4000 + status_of(error))


async def _send_states(socket: WebSocket, visit: Visit, changed: asyncio.Event) -> None:
    """Always the newest state, so that a slow reader skips versions instead of queueing them."""
    while await changed.wait():
        changed.clear()
        await _send(socket, b'{"type":"state",' + visit.view_json()[1:])


async def _take_frames(socket: WebSocket, visit: Visit, changed: asyncio.Event) -> None:
    """One at a time, so that moves sent without waiting are played in order."""
    services, caller = visit.services, visit.caller
    while (message := await socket.receive())["type"] == "websocket.receive":
        services.limits.count("requests", caller.player, caller.address)
        if await services.identities.holder_of(caller.token) is None:
            raise UnknownTokenError("This socket's session has ended.")
        try:
            frame = _FRAME.validate_json(message.get("text") or message.get("bytes") or "")
        except ValidationError as error:
            await _send(socket, _error(invalid_request(error.errors(), 'a JSON object whose type is "move" or "ping"')))
            continue
        if frame.type == "ping":
            await _send(socket, to_json({"type": "pong", "version": visit.room.table.version}))
            continue
        try:
            before = visit.room.table
            if await visit.move(frame) is before:
                changed.set()  # a repeated move changes nothing, but its sender is still owed an answer
        except BanmenError as error:
            await _send(socket, _error(error, frame.id))
        except WorkerError as error:
            log.error("A move in game %s failed: %s", visit.room.table.id, error)
            await _send(socket, _error(BanmenError("The hall could not do that.", code="server-error"), frame.id))


def _error(error: BanmenError, move_id: str | int | None = None) -> bytes:
    return to_json({"type": "error", "code": error.code, "detail": str(error), "id": move_id})


async def _send(socket: WebSocket, frame: bytes) -> None:
    with suppress(*_CLOSED):  # the receiving side sees the disconnection and cleans up
        await socket.send_text(frame.decode())
