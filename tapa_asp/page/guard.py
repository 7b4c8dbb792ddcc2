"""The guard in front of all routes, which lets only the page's own requests through."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LARGEST_REQUEST_MIB = 4
LARGEST_REQUEST = _LARGEST_REQUEST_MIB * 2**20
"""The limit in bytes. It bounds the memory that one request can take."""

# These keep the page from loading anything from elsewhere, and other sites from embedding or reading it.
_RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    """An ASGI application that passes a request on only if it has the right host, origin, secret and size."""

    def __init__(self, app: ASGIApp, host: str, secret: str) -> None:
        """The secret must be the first part of every path."""
        self._app = app
        self._host = host
        self._secret = secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        respond = self._refusal(scope) or self._app
        await respond(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        """Return the response that refuses a request, or None if the request may pass."""
        headers = Headers(scope=scope)
        hosts = [host.removesuffix(":80") for host in headers.getlist("host")]
        if hosts != [self._host]:
            return PlainTextResponse(f"This server answers only as {self._host}.", 403)
        if not self._starts_with_secret(scope["path"]):
            return PlainTextResponse("Open the whole address that `tapa serve` printed. It changes at each start.", 403)
        if "origin" in headers and headers["origin"] != f"http://{self._host}":
            return PlainTextResponse("This server answers only its own page.", 403)
        if "transfer-encoding" in headers:
            return PlainTextResponse("A request must state its length.", 411)
        if int(headers.get("content-length", 0)) > LARGEST_REQUEST:
            return PlainTextResponse(f"The request is larger than the limit of {_LARGEST_REQUEST_MIB} MiB.", 413)
        return None

    def _starts_with_secret(self, path: str) -> bool:
        first_part = f"{path}/".split("/")[1]
        return secrets.compare_digest(first_part.encode(errors="replace"), self._secret.encode())
