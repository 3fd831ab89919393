"""Requests over kept-alive connections. Every route is safe to repeat, so a lost one is resent."""

import contextlib
import json
import os
import random
import threading
import time
import weakref
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from typing import Any, Protocol

from .errors import MathCheckError

# Seconds before each new attempt. The first is at once, for a connection that had gone stale.
_PAUSES = (0, 0.1, 0.5, 2)
_GATEWAY_FAILURES = (502, 503, 504)
# So that a thousand threads do not run out of file descriptors.
_CALLS_AT_ONCE = 64


class Endpoint(Protocol):
    prefix: str
    headers: Mapping[str, str]

    def connect(self, timeout: float) -> HTTPConnection: ...

    def describe(self) -> str: ...


@dataclass
class Exchange:
    """A request on its way: the connection that it went out on, or why it did not."""

    path: str
    body: bytes | None
    connection: HTTPConnection | OSError
    sent_at: float = field(default_factory=time.monotonic)


class Transport:
    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        self._endpoint = endpoint
        self._timeout = timeout
        self._idle: deque[HTTPConnection] = deque()
        self._open: set[HTTPConnection] = set()
        self._calls = threading.BoundedSemaphore(_CALLS_AT_ONCE)
        _transports.add(self)

    def request(self, path: str, body: bytes | None = None) -> Any:
        with self.call():
            return self.receive(self.send(path, body))

    @contextlib.contextmanager
    def call(self) -> Iterator[deque[Exchange]]:
        """A turn to use the service. Exchanges left in the queue at its end are given up."""
        exchanges: deque[Exchange] = deque()
        with self._calls:
            try:
                yield exchanges
            finally:
                for exchange in exchanges:
                    self._discard(exchange.connection)

    def send(self, path: str, body: bytes | None) -> Exchange:
        """Does not wait for the reply, so that one thread can have several requests under way."""
        try:
            connection = self._take()
        except OSError as error:
            return Exchange(path, body, error)
        headers = {"Content-Type": "application/json", **self._endpoint.headers}
        try:
            # A refusal may come, and the connection close, before all of the body has gone.
            with contextlib.suppress(OSError):
                method = "GET" if body is None else "POST"
                connection.request(method, self._endpoint.prefix + path, body, headers)
        except BaseException:
            self._discard(connection)
            raise
        return Exchange(path, body, connection)

    def receive(self, exchange: Exchange) -> Any:
        """The reply's JSON. Waits while the queue is full, and raises any other refusal."""
        deadline = time.monotonic() + self._timeout
        pauses = iter(_PAUSES)
        while True:
            pause: float | None
            try:
                status, retry_after, body = self._read(exchange.connection)
            except (OSError, HTTPException) as error:
                self.close()  # The others are likely to be as dead.
                problem, pause = f"{type(error).__name__}: {error}", next(pauses, None)
            else:
                if status == 429:
                    problem = "its queue stayed full"
                    pause = (int(retry_after) if retry_after.isdigit() else 1) + random.random() / 2
                    # The refusal may have lain unread while an earlier request was waited for.
                    pause = max(0.1, pause - (time.monotonic() - exchange.sent_at))
                # /health says with a 503 that Lean does not answer, which is a reply all the same.
                elif status in _GATEWAY_FAILURES and not body.startswith(b'{"ok"'):
                    problem, pause = f"HTTP {status}", next(pauses, None)
                else:
                    return self._decode(status, body)
            if pause is None or time.monotonic() + pause >= deadline:
                message = f"No reply from {self._endpoint.describe()}: {problem}"
                raise MathCheckError("service_unavailable", message)
            time.sleep(pause)
            exchange = self.send(exchange.path, exchange.body)

    def close(self) -> None:
        with contextlib.suppress(IndexError):
            while True:
                self._discard(self._idle.pop())

    __del__ = close

    def forget_parent(self) -> None:
        """After a fork, the connections are the parent's: to use, and to end by its death."""
        for connection in self._open:
            if connection.sock is not None and (descriptor := connection.sock.detach()) >= 0:
                os.close(descriptor)
        self._idle.clear()
        self._open.clear()
        self._calls = threading.BoundedSemaphore(_CALLS_AT_ONCE)

    def _take(self) -> HTTPConnection:
        with contextlib.suppress(IndexError):
            return self._idle.pop()
        connection = self._endpoint.connect(self._timeout)
        self._open.add(connection)
        return connection

    def _read(self, connection: HTTPConnection | OSError) -> tuple[int, str, bytes]:
        if isinstance(connection, OSError):
            raise connection
        reusable = False
        try:
            response = connection.getresponse()
            body = response.read()
            # Other refusals may leave part of the request unread.
            reusable = response.status in (200, 400) and not response.will_close
            return response.status, response.getheader("Retry-After", ""), body
        finally:
            if reusable:
                self._idle.append(connection)
            else:
                self._discard(connection)

    def _discard(self, connection: HTTPConnection | OSError) -> None:
        if isinstance(connection, HTTPConnection):
            self._open.discard(connection)
            connection.close()

    def _decode(self, status: int, body: bytes) -> Any:
        try:
            reply = json.loads(body)
            if status == 200:
                return reply
            code, message = reply["error"]["code"], reply["error"]["message"]
        except (ValueError, LookupError, TypeError):
            code = "request_too_large" if status == 413 else "service_unavailable"
            message = f"Unexpected HTTP {status} from {self._endpoint.describe()}: {body[:200]!r}"
        raise MathCheckError(code, message + (": set MATHCHECK_TOKEN" if status == 401 else ""))


_transports: weakref.WeakSet[Transport] = weakref.WeakSet()


def _after_fork() -> None:
    for transport in _transports:
        transport.forget_parent()


os.register_at_fork(after_in_child=_after_fork)
