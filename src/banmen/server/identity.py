"""Who is calling. A guest is a random token that this hall has signed, so guests need no rows in the database."""

import hashlib
import hmac
import secrets

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from banmen.server.errors import UnknownTokenError
from banmen.server.guards import adding_headers, refuse

_YEAR_S = 365 * 24 * 3600


class GuestTokens:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret
        # Browsers share cookies between ports, so two halls on one machine need two names.
        self.cookie_name = f"banmen_{self._signature('cookie name')[:8]}"

    def issue(self) -> str:
        nonce = secrets.token_hex(16)
        return f"{nonce}.{self._signature(nonce)}"

    def is_genuine(self, token: str) -> bool:
        nonce, _, signature = token.partition(".")
        return hmac.compare_digest(signature.encode(), self._signature(nonce).encode())

    def _signature(self, text: str) -> str:
        return hashlib.blake2b(text.encode(), key=self._secret, digest_size=16).hexdigest()


def fingerprint(token: str) -> str:
    """What the database holds in a token's place."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def player_of(connection: HTTPConnection) -> str:
    """The caller's player id, on any route under /api."""
    player: str = connection.scope["player"]
    return player


class IdentityMiddleware:
    """Names the player behind each request to /api, and gives or renews the guest cookie."""

    def __init__(self, app: ASGIApp, tokens: GuestTokens) -> None:
        self._app, self._tokens = app, tokens

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or not scope["path"].startswith("/api"):
            return await self._app(scope, receive, send)
        connection, tokens = HTTPConnection(scope), self._tokens
        headers = [(b"cache-control", b"no-store")]
        token = bearer_token(connection)
        if token is None:
            token = connection.cookies.get(tokens.cookie_name, "")
            if not tokens.is_genuine(token):
                token = tokens.issue()
            cookie = f"{tokens.cookie_name}={token}; Max-Age={_YEAR_S}; Path=/; HttpOnly; SameSite=Lax"
            headers.append((b"set-cookie", (cookie + "; Secure" * (scope["scheme"] == "https")).encode()))
        elif not tokens.is_genuine(token):
            return await refuse(UnknownTokenError("This hall did not issue that token."), scope, receive, send)
        scope["player"] = fingerprint(token)
        return await self._app(scope, receive, adding_headers(send, headers))
