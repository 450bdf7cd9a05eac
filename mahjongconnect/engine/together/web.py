"""The little HTTP that a host speaks: a fixed list of files, and one path that becomes a WebSocket."""

import io
import re
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.client import HTTPException, parse_headers
from typing import NamedTuple, TypeAlias

MAX_HEAD_BYTES = 8192
END_OF_HEAD = b"\r\n\r\n"
SOCKET_PATH = "/play"
_REQUEST = re.compile(rb"([A-Z]+) (/[!-~]*) HTTP/1\.[01]\r\n")
_FIELDS = re.compile(rb"(?:[\w!#$%&'*+.^`|~-]+:[\t -~\x80-\xff]*\r\n)*\r\n")  # Qt would log any others
_AUTHORITY = re.compile(r"[a-z0-9.:\[\]-]{1,270}")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Served(NamedTuple):
    media_type: str
    body: bytes


# By path. Each is given the languages that the browser asks for, the favourite first.
Site: TypeAlias = Mapping[str, Callable[[list[str]], Served]]


def respond(head: bytes, site: Site) -> bytes | None:
    """The whole answer to a request. None if it may go on to become a WebSocket."""
    if not head.endswith(END_OF_HEAD) or len(head) > MAX_HEAD_BYTES:
        return refusal(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
    if (request := _REQUEST.match(head)) is None or not _FIELDS.fullmatch(head, request.end()):
        return refusal(HTTPStatus.BAD_REQUEST)
    try:
        headers = parse_headers(io.BytesIO(head[request.end() :]))
    except HTTPException:
        return refusal(HTTPStatus.BAD_REQUEST)
    method, path, host = request[1], request[2].decode().partition("?")[0], str(headers["Host"] or "").lower()
    if not _AUTHORITY.fullmatch(host):
        return refusal(HTTPStatus.BAD_REQUEST)
    if method not in (b"GET", b"HEAD"):
        return refusal(HTTPStatus.METHOD_NOT_ALLOWED)
    if path == SOCKET_PATH:
        if any(str(origin).lower() != f"http://{host}" for origin in headers.get_all("Origin", [])):
            return refusal(HTTPStatus.FORBIDDEN)
        return (
            None if str(headers["Upgrade"]).lower() == "websocket" else refusal(HTTPStatus.UPGRADE_REQUIRED)
        )
    if path not in site:
        return refusal(HTTPStatus.NOT_FOUND)
    served = site[path](re.findall(r"(?:^|,)\s*([A-Za-z0-9-]+)", str(headers["Accept-Language"] or ""))[:20])
    return _head(HTTPStatus.OK, served, _POLICY.format(host=host)) + served.body * (method == b"GET")


def refusal(status: HTTPStatus) -> bytes:
    served = Served("text/plain", status.phrase.encode())
    return _head(status, served, "default-src 'none'") + served.body


def _head(status: HTTPStatus, served: Served, policy: str) -> bytes:
    lines = (
        f"HTTP/1.1 {status.value} {status.phrase}",
        f"Content-Type: {served.media_type}; charset=utf-8",
        f"Content-Length: {len(served.body)}",
        f"Content-Security-Policy: {policy}",
        "X-Content-Type-Options: nosniff",
        "Referrer-Policy: no-referrer",
        "Cache-Control: no-cache",
        "Connection: close",
    )
    return "\r\n".join(lines).encode() + END_OF_HEAD
