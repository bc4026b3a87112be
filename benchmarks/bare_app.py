"""The least that FastAPI can do for a request, as the yardstick for the hall's server."""

from fastapi import FastAPI, Request, Response, WebSocket

app = FastAPI()
_body = b""


@app.post("/constant")
async def constant() -> Response:
    """Ready-made bytes: nothing is parsed or encoded."""
    return Response(_body, media_type="application/json")


@app.put("/constant")
async def set_constant(request: Request) -> None:
    global _body
    _body = await request.body()


_listeners: dict[str, set[WebSocket]] = {}


@app.websocket("/relay/{room}")
async def relay(socket: WebSocket, room: str) -> None:
    """Passes each frame, untouched, to the other socket of its room. Unlike the hall, it does not answer the sender."""
    await socket.accept()
    _listeners.setdefault(room, set()).add(socket)
    try:
        async for frame in socket.iter_text():
            for listener in _listeners[room] - {socket}:
                await listener.send_text(frame)
    finally:
        _listeners[room].discard(socket)
