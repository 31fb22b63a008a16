"""Keeps a function under test from sending model requests to any server but the drill's.

The guard inspects socket writes, so it also covers an open connection and leaves database connections alone.
"""

import re
import socket
import ssl
from collections.abc import Buffer, Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

from conformance.core.errors import CannotJudge

_MAX_HEADER_BYTES = 1 << 16
# The path of an HTTP/2 request is compressed, so its connection preface is blocked.
_MODEL_REQUEST = re.compile(rb"POST \S*/(?:responses|chat/completions)\b\S* HTTP/1|PRI \* HTTP/2")
_HOST_HEADER = re.compile(rb"\r\nhost: *(\S+)", re.IGNORECASE)
_WRITE_METHODS = (
    (socket.socket, "send"),
    (socket.socket, "sendall"),
    (ssl.SSLSocket, "send"),
    (ssl.SSLSocket, "write"),
    (ssl.SSLObject, "write"),
)


class RequestBlocked(BaseException):
    """Raised in place of a socket write. It is no `Exception`, so that an SDK does not retry the request."""


@contextmanager
def block_other_model_requests(base_url: str) -> Iterator[None]:
    """Block each model request that is not addressed to `base_url`, and raise CannotJudge on exit if there was one."""
    allowed_host, blocked_hosts = urlsplit(base_url).netloc, []
    send_message = socket.socket.sendmsg

    def check_write(data: Buffer) -> None:
        head = bytes(memoryview(data)[:_MAX_HEADER_BYTES])
        if _MODEL_REQUEST.match(head):
            header = _HOST_HEADER.search(head)
            host = header[1].decode(errors="replace") if header else "another server"
            if host != allowed_host:
                blocked_hosts.append(host)
                raise RequestBlocked

    def guard_write(write: Callable[..., Any]) -> Callable[..., Any]:
        def write_checked(connection: object, data: Buffer, *arguments: Any) -> Any:
            check_write(data)
            return write(connection, data, *arguments)

        return write_checked

    def send_checked_message(connection: socket.socket, buffers: Iterable[Buffer], *arguments: Any) -> int:
        buffers = list(buffers)
        check_write(b"".join(buffers))
        return send_message(connection, buffers, *arguments)

    with ExitStack() as stack:
        for owner, name in _WRITE_METHODS:
            stack.enter_context(patch.object(owner, name, guard_write(getattr(owner, name))))
        stack.enter_context(patch.object(socket.socket, "sendmsg", send_checked_message))
        yield
    if blocked_hosts:
        raise CannotJudge(
            f"Blocked a request to {blocked_hosts[0]}, which is not the drill's server. "
            "Create the client inside the function or the test, where OPENAI_BASE_URL is set, and not at import."
        )
