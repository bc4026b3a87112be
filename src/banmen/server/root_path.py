"""Serving under a sub-path, whether or not the proxy takes that path off."""

from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send


class RootPathMiddleware:
    """All that lies behind it sees a hall at the root."""

    def __init__(self, app: ASGIApp, root_path: str) -> None:
        self._app, self._root = app, root_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path == self._root and scope["type"] == "http":  # the page's relative addresses need the slash
            return await RedirectResponse(f"{self._root}/", 308)(scope, receive, send)
        if path.startswith(f"{self._root}/"):
            scope["path"] = path.removeprefix(self._root)

        async def send_with_root(message: Message) -> None:
            if message["type"] == "http.response.start" and 300 <= message["status"] < 400:
                headers = MutableHeaders(scope=message)
                if "location" in headers:
                    target = urlsplit(headers["location"])
                    headers["location"] = target._replace(scheme="", netloc="", path=self._root + target.path).geturl()
            await send(message)

        return await self._app(scope, receive, send_with_root if scope["type"] == "http" else send)
