"""Who may ask, and how much. Any page in the user's browser can send requests to loopback."""

import asyncio
import re
from contextlib import suppress
from dataclasses import asdict

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pyengine.errors import Fault
from pyengine.workbench import limits

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def refusal(status: int, message: str) -> JSONResponse:
    return JSONResponse({"faults": [asdict(Fault(message))]}, status)


def own_origin_only(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = _objection(scope) if scope["type"] == "http" else None
        await (refusal(403, objection) if objection else app)(scope, receive, send_with_headers)

    return guarded


def _objection(scope: Scope) -> str | None:
    headers, port = Headers(scope=scope), scope["server"][1]
    host = headers.get("host", "").lower()
    if not _LOOPBACK.fullmatch(host):
        return "the workbench answers only as 127.0.0.1 or localhost"
    if not {f"http://{host}", f"http://127.0.0.1:{port}", f"http://localhost:{port}"} >= {*headers.getlist("origin")}:
        return "the workbench answers only its own page, and programs that send no Origin"
    return None


async def body_of(request: Request, most: int = limits.BODY) -> str:
    data, chunks = bytearray(), request.stream()
    too_large = int(request.headers.get("content-length", 0)) > most
    try:
        async with asyncio.timeout(limits.SENDING):
            while not too_large and (chunk := await anext(chunks, None)) is not None:
                data += chunk
                too_large = len(data) > most
    except TimeoutError:
        raise HTTPException(408, f"the request took more than {limits.SENDING:g} seconds to arrive") from None
    if too_large:
        with suppress(TimeoutError):  # a client that is cut off while it sends never reads the reason
            async with asyncio.timeout(1):
                async for _ in chunks:
                    pass
        raise HTTPException(413, f"the request is larger than the limit of {most:,} bytes")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise HTTPException(400, "the request must be JSON, in UTF-8") from None
