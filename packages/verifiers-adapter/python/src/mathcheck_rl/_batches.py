"""Sends any number of rows in requests of a good size, several at a time."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ._transport import Exchange, Transport
from .errors import MathCheckError
from .shapes import Row, Verdict

# Small enough that Python encodes one request while Node reads another and Lean checks a third.
_ROWS = 1024
_CHARACTERS = 2**21
_REQUESTS_AT_ONCE = 8

# In ASCII, so that a lone surrogate travels as its escape.
_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


class _Batch(NamedTuple):
    first_index: int
    items: list[str]


def encode_row(row: Row) -> str:
    try:
        return _encode(row if isinstance(row, dict) or not isinstance(row, Mapping) else dict(row))
    except (TypeError, ValueError) as error:
        raise MathCheckError("invalid_argument", f"a row must be JSON data: {error}") from error


def verify_encoded(transport: Transport, items: Iterable[str]) -> list[Verdict]:
    verdicts: list[Verdict] = []
    batches: list[_Batch] = []
    with transport.call() as exchanges:
        for batch in _split(items):
            batches.append(batch)
            exchanges.append(_send(transport, batch))
            if len(exchanges) == _REQUESTS_AT_ONCE:
                verdicts += _receive(transport, batches.pop(0), exchanges.popleft())
        for batch in batches:
            verdicts += _receive(transport, batch, exchanges.popleft())
    return verdicts


def _split(items: Iterable[str]) -> Iterator[_Batch]:
    batch, size = _Batch(0, []), 0
    for item in items:
        batch.items.append(item)
        size += len(item)
        if len(batch.items) == _ROWS or size >= _CHARACTERS:
            yield batch
            batch, size = _Batch(batch.first_index + len(batch.items), []), 0
    if batch.items:
        yield batch


def _send(transport: Transport, batch: _Batch) -> Exchange:
    body = f'{{"first_index":{batch.first_index},"items":[{",".join(batch.items)}]}}'
    return transport.send("/v1/verify", body.encode())


def _receive(transport: Transport, batch: _Batch, exchange: Exchange) -> list[Verdict]:
    first_index, items = batch
    try:
        verdicts: list[Verdict] = transport.receive(exchange)["verdicts"]
        return verdicts
    except MathCheckError as error:
        if error.code != "request_too_large":
            raise
        if len(items) == 1:
            return [_verify_cut(transport, batch, error)]
    half = len(items) // 2
    halves = _Batch(first_index, items[:half]), _Batch(first_index + half, items[half:])
    return [each for part in halves for each in _receive(transport, part, _send(transport, part))]


def _verify_cut(transport: Transport, batch: _Batch, refusal: MathCheckError) -> Verdict:
    """A response too large to send is past the limit on responses, and so is its beginning."""
    limit = transport.receive(transport.send("/v1/info", None))["limits"]["responseBytes"]
    row = json.loads(batch.items[0])
    response = row.get("response") if isinstance(row, dict) else None
    if not isinstance(response, str) or len(response) <= limit + 1:
        raise refusal
    cut = _Batch(batch.first_index, [encode_row({**row, "response": response[: limit + 1]})])
    [verdict] = _receive(transport, cut, _send(transport, cut))
    verdict["submission_digest"] = None
    return verdict
