"""Lets in only the holder of the key, and only from the workspace's own pages."""

import contextlib
import hmac
import os
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from judge.storage.home import data_folder

SECRET_FILE, SECRET_BYTES = "workspace.secret", 32
COOKIE_SECONDS = 30 * 24 * 3600
REFUSAL = "Forbidden. Open the address that `judge serve` printed, with its key.\n"
HEADERS = {
    # Vue compiles its templates in the page, hence eval. Nothing can come from elsewhere.
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """It wraps the whole application, so the framework's own routes and sockets are behind it.

    The key is new at each start. The cookie outlives a restart on the same folder and port, so
    that an open tab carries on.
    """

    def __init__(self, app: ASGIApp, port: int, workspace_id: str) -> None:
        self.app = app
        self.key = secrets.token_urlsafe(24)
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}
        # A browser shares one host's cookies among all its ports.
        self._cookie_name = f"ripple-judge-{port}"
        self._cookie = hmac.new(_secret(), f"{port} {workspace_id}".encode(), "sha256").hexdigest()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        connection = HTTPConnection(scope)
        has_key = _same(connection.query_params.get("key"), self.key)
        if not (self._is_addressed_here(connection) and (has_key or self._has_cookie(connection))):
            if scope["type"] == "websocket":
                # Before the handshake, the server answers this with 403.
                return await send({"type": "websocket.close"})
            return await PlainTextResponse(REFUSAL, 403, HEADERS)(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                if has_key:
                    headers.append("Set-Cookie", self._cookie_header())
            await send(message)

        await self.app(scope, receive, send_with_headers)

    def _is_addressed_here(self, connection: HTTPConnection) -> bool:
        """Another site may point its own name at this machine, or send from its own page."""
        hosts, origins = (connection.headers.getlist(name) for name in ("host", "origin"))
        if len(hosts) != 1 or hosts[0] not in self._hosts:
            return False
        return all(origin == f"http://{hosts[0]}" for origin in origins)

    def _has_cookie(self, connection: HTTPConnection) -> bool:
        # A page on another port is the same site, so its images and links carry the cookie too.
        is_own = connection.headers.get("sec-fetch-site", "none") in ("same-origin", "none")
        return is_own and _same(connection.cookies.get(self._cookie_name), self._cookie)

    def _cookie_header(self) -> str:
        attributes = f"Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Strict"
        return f"{self._cookie_name}={self._cookie}; {attributes}"


def _same(given: str | None, wanted: str) -> bool:
    return given is not None and hmac.compare_digest(given.encode(), wanted.encode())


def _secret() -> bytes:
    """Where it cannot be kept, a restart only means opening the new address."""
    path, fresh = data_folder() / SECRET_FILE, secrets.token_bytes(SECRET_BYTES)
    with contextlib.suppress(OSError):
        if len(kept := path.read_bytes()) == SECRET_BYTES:
            return kept
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(fresh)
    return fresh
