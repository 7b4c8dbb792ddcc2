"""Lets only the page's own requests through."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_REQUEST = 4 * 2**20
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, host: str, secret: str) -> None:
        """The secret is the first part of every path."""
        self._app, self._host, self._secret = app, host, secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._refusal(scope) or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        headers, own_origin = Headers(scope=scope), f"http://{self._host}"
        if [host.removesuffix(":80") for host in headers.getlist("host")] != [self._host]:
            return PlainTextResponse(f"This server answers only as {self._host}.", 403)
        if not secrets.compare_digest(
            f"{scope['path']}/".split("/")[1].encode(errors="replace"), self._secret.encode()
        ):
            return PlainTextResponse("Open the whole address that `tapa serve` printed. It changes at each start.", 403)
        if headers.get("origin", own_origin) != own_origin:
            return PlainTextResponse("This server answers only its own page.", 403)
        if "transfer-encoding" in headers:
            return PlainTextResponse("A request must state its length.", 411)
        if int(headers.get("content-length", 0)) > LARGEST_REQUEST:
            return PlainTextResponse(f"The request is larger than the limit of {LARGEST_REQUEST >> 20} MiB.", 413)
        return None
