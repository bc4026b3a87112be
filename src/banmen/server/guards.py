"""What every request must pass before it reaches a route."""

import re
from collections.abc import Sequence
from itertools import accumulate
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from banmen.core.errors import BanmenError
from banmen.hall.refusals import NotAllowedError
from banmen.server.errors import InvalidRequestError, TooLargeError, refusal_response, status_of
from banmen.server.settings import Settings

_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
_DEPTH_STEPS = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}


def adding_headers(send: Send, headers: Sequence[tuple[bytes, bytes]]) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], *headers]
        await send(message)

    return send_with_headers


async def refuse(error: BanmenError, scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        if not isinstance(error, NotAllowedError):  # a browser sees a close code only on a socket that was accepted
            await send({"type": "websocket.accept"})
        await send({"type": "websocket.close", "code": 4000 + status_of(error), "reason": error.code})
    else:
        await refusal_response(error)(scope, receive, send)


class OriginMiddleware:
    """Refuses sockets and writes under /api that another site's page makes with a visitor's cookie."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_host = None if public_url is None else urlsplit(public_url).netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and scope.get("method") != "GET" and scope["path"].startswith("/api"):
            headers = Headers(scope=scope)
            origin = headers.get("origin")  # programs send none
            if origin and origin.partition("://")[2].lower() not in (
                headers.get("host", "").lower(),
                self._public_host,
            ):
                detail = "Another site may not act here. If this hall is behind a proxy, start it with --public-url."
                return await refuse(NotAllowedError(detail, code="foreign-origin"), scope, receive, send)
        return await self._app(scope, receive, send)


class BodyLimitMiddleware:
    """Reads a request's body before its route does, and refuses one that is too long or nested too deeply."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        settings = self._settings
        max_bytes = settings.max_new_game_bytes if scope["path"] == "/api/games" else settings.max_body_bytes
        if scope["path"].startswith("/api/coach/"):
            max_bytes = settings.max_study_bytes
        if scope["path"].startswith("/api/files/"):
            max_bytes = settings.max_file_bytes
        received, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] != "http.request":
                return None
            received += message.get("body", b"")
            more = message.get("more_body", False)
            if len(received) > max_bytes:
                return await refuse(TooLargeError(f"A request may have {max_bytes} bytes."), scope, receive, send)
        body = bytes(received)
        if _is_nested_beyond(body, settings.max_nesting):
            error = InvalidRequestError(f"A request may be nested {settings.max_nesting} deep.")
            return await refuse(error, scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send)


def _is_nested_beyond(body: bytes, most: int) -> bool:
    if body.count(b"[") + body.count(b"{") <= most:
        return False
    steps = (_DEPTH_STEPS.get(mark[0], 0) for mark in _STRING_OR_BRACKET.finditer(body))
    return any(depth > most for depth in accumulate(steps))
