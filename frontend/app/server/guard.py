"""What a request must pass before any route sees it."""

import hmac
import ipaddress
from functools import lru_cache
from urllib.parse import parse_qs, urlsplit

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from frontend.core.errors import FrontendError

SHORTEST_TOKEN = 16
# With the static files: they hold nothing of the user's, and a browser sends no token for them.
PUBLIC = ("/", "/health")


@lru_cache(maxsize=64)
def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def check_address(host: str, token: str | None) -> None:
    if token is None and not is_loopback(host):
        raise FrontendError(f"other machines could reach {host or 'every address'}; set a token in TTS_FRONTEND_TOKEN")
    if token is not None and (len(token) < SHORTEST_TOKEN or not all("!" <= sign <= "~" for sign in token)):
        raise FrontendError(f"a token has at least {SHORTEST_TOKEN} ASCII characters, and no space")


def failure(status: int, message: object, headers: dict[str, str] | None = None) -> JSONResponse:
    line = " ".join(str(message).splitlines()).encode(errors="backslashreplace").decode()
    return JSONResponse({"error": line}, status, headers)


class Guard:
    """On loopback the danger is a web page in the user's own browser. Such a page shows in Origin, or, once its name
    has been rebound to this machine, in Host."""

    def __init__(self, app: ASGIApp, host: str, token: str | None, largest: int) -> None:
        self._app, self._is_local, self._token, self._largest = app, is_loopback(host), token, largest

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        if refusal := self._refusal(scope, headers):
            return await refusal(scope, receive, send)
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)
        # Every body is JSON, whatever a client such as `curl -d` calls it.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
        size = 0

        async def limited() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > self._largest:
                raise HTTPException(413, self._too_large())
            return message

        await self._app(scope, limited, send)

    def _too_large(self) -> str:
        return f"a request may have up to {self._largest:,} bytes"

    def _refusal(self, scope: Scope, headers: dict[bytes, str]) -> JSONResponse | None:
        host, origin = headers.get(b"host", "").lower(), headers.get(b"origin")
        if self._is_local and not is_loopback(_host_name(host)):
            return failure(403, "the Host header must name this machine, as localhost or 127.0.0.1")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return failure(403, "requests from the pages of other sites are refused")
        is_public = scope["path"] in PUBLIC or scope["path"].startswith("/static/")
        if self._token and not is_public and not hmac.compare_digest(_token(scope, headers), self._token.encode()):
            return failure(
                401, "send the server's token as `Authorization: Bearer TOKEN`", {"WWW-Authenticate": "Bearer"}
            )
        length = headers.get(b"content-length", "0")
        return failure(413, self._too_large()) if length.isdecimal() and float(length) > self._largest else None


def _host_name(host: str) -> str:
    try:
        return "" if "@" in host else urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _token(scope: Scope, headers: dict[bytes, str]) -> bytes:
    """A browser cannot give a WebSocket headers, so there the query may have it."""
    scheme, _, token = headers.get(b"authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip().encode()
    query = parse_qs(scope["query_string"].decode("latin-1")) if scope["type"] == "websocket" else {}
    return str(query.get("token", [""])[0]).encode()
