"""Noting each HTTP request by its route's pattern. The path itself may hold an id that opens a game or a session."""

import logging
import time
from collections.abc import Callable, Sequence

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from banmen.server.logs import fields

log = logging.getLogger(__name__)

Observer = Callable[[str, str, int, float], None]
"""It is given the method, the route, the status and the seconds."""

_METHODS = {"GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"}


def log_request(method: str, route: str, status: int, seconds: float) -> None:
    log.debug("Answered", extra=fields(method=method, route=route, status=status, ms=round(seconds * 1000, 1)))


class RequestLogMiddleware:
    def __init__(self, app: ASGIApp, observers: Sequence[Observer]) -> None:
        self._app, self._observers = app, observers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.perf_counter(), 500

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self._app(scope, receive, send_noting_status)
        finally:
            method = scope["method"] if scope["method"] in _METHODS else "other"
            for observe in self._observers:
                observe(method, getattr(scope.get("route"), "path", "other"), status, time.perf_counter() - began)
