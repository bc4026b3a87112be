"""Lets a page on any origin play through /ms, without credentials. It can neither list nor delete sessions."""

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from banmen.server.guards import adding_headers

_ANY_ORIGIN = [(b"access-control-allow-origin", b"*")]


class CorsMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, path = self._app, scope.get("path", "").rstrip("/")
        if scope["type"] == "http" and (path == "/ms" or path.startswith("/ms/")):
            method, open_methods = scope["method"], ("POST",) if path == "/ms" else ("GET", "POST")
            if method == "OPTIONS":
                request = Headers(scope=scope)
                method = request.get("access-control-request-method", "")
                granted = {
                    "Access-Control-Allow-Methods": ", ".join(open_methods),
                    "Access-Control-Allow-Headers": request.get("access-control-request-headers", "content-type"),
                    "Access-Control-Max-Age": "600",
                }
                app = Response(headers=granted) if method in open_methods else Response(status_code=403)
            if method in open_methods:
                send = adding_headers(send, _ANY_ORIGIN)
        await app(scope, receive, send)
