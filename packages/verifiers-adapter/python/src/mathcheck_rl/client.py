import functools
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from . import _bundle
from ._batches import encode_row, verify_encoded
from ._gathering import Gatherer
from ._host import Host, read_file
from ._remote import Remote
from ._transport import Transport
from .errors import MathCheckError, reward_of
from .shapes import DatasetRow, Format, Row, Split, StrPath, Verdict


class Client:
    """Tasks and verdicts from the service at `url` or MATHCHECK_URL, or else from this host's.

    Making one proves that Lean answers, and raises the cause and its fix if it does not. It may be
    shared by threads and coroutines, forked and pickled.

    >>> client = Client()
    >>> [row] = client.dataset(families=["bounded_count"], count=1)
    >>> client.verify({"answer": row["answer"], "response": "no idea"})["status"]
    'invalid_input'
    """

    def __init__(
        self,
        *,
        url: str | None = None,
        token: str | None = None,
        timeout: float = 900,
        plugins: Sequence[StrPath] | StrPath | None = None,
        limits: Mapping[str, int] | None = None,
        tasks: StrPath | None = None,
        home: StrPath | None = None,
        workers: int | None = None,
        backend: Literal["resident", "oneshot"] | None = None,
        check_timeout_ms: int | None = None,
    ) -> None:
        if not timeout > 0:
            raise MathCheckError("invalid_argument", f"expected a timeout above 0, got {timeout}")
        paths = [plugins] if isinstance(plugins, str | os.PathLike) else plugins or ()
        settings = {
            "plugins": [_absolute(path) for path in paths] or None,
            "limits": dict(limits) if limits else None,
            "tasks": tasks and _absolute(tasks),
            "home": home and _absolute(home),
            "workers": workers,
            "backend": backend,
            "timeoutMs": check_timeout_ms,
        }
        self.__setstate__((url, token, timeout, _given(settings)))
        self.check()

    def verify(self, row: Row) -> Verdict:
        """Judges one row. Every fault of the task, the response or the checker is a verdict."""
        return self.verify_many([row])[0]

    def verify_many(self, rows: Iterable[Row]) -> list[Verdict]:
        """One verdict for each row, in order. Far quicker than a call for each."""
        if isinstance(rows, Mapping | str):
            raise MathCheckError("invalid_argument", "expected several rows; `verify` takes one")
        return self._verify_encoded(map(encode_row, rows))

    async def averify(self, row: Row) -> Verdict:
        """As `verify`, without blocking the event loop. Simultaneous calls share a request."""
        return await self._gatherer.verify(encode_row(row), self._verify_encoded)

    def validate(self, task: Mapping[str, Any]) -> str | None:
        """None if a task (a row less its response) is shown to be winnable, or else why not."""
        reply = self._transport.request("/v1/validate", encode_row(task).encode())
        if reply["verdict"]["status"] == "operational_error":
            reward_of(reply["verdict"])
        problem: str | None = reply["problem"]
        return problem

    def dataset(
        self,
        *,
        families: Sequence[str] | str | None = None,
        count: int | None = None,
        per_family: int | None = None,
        level: int | None = None,
        seed: int | str | None = None,
        split: Split | None = None,
        format: Format | None = None,
        exclude: Iterable[str] | None = None,
        file: StrPath | None = None,
    ) -> list[DatasetRow]:
        """Seeded tasks, with the families in turn, or the tasks of a task `file`.

        By default: 100 tasks in all, of the usual families, at level 1, from seed 0 and the `train`
        split, in the `strict` format. `exclude` holds digests of specifications to leave out.
        """
        names = families.split(",") if isinstance(families, str) else families
        request = _given(
            {
                "families": None if names is None else [name.strip() for name in names],
                "count": count,
                "per_family": per_family,
                "level": level,
                "seed": seed,
                "split": split,
                "format": format,
                "exclude": None if exclude is None else list(exclude),
            }
        )
        if file is None:
            reply = self._transport.request("/v1/dataset", json.dumps(request).encode())
        elif request:
            problem = f"a task file fixes its own tasks, so it takes no {', '.join(request)}"
            raise MathCheckError("invalid_argument", problem)
        else:
            reply = self._transport.request("/v1/dataset/file", read_file(file))
        rows: list[DatasetRow] = reply["rows"]
        return rows

    def info(self) -> dict[str, Any]:
        """The service's `version`, `families`, `limits`, `bounds`, `pid` and `workers`."""
        return dict(self._transport.request("/v1/info"))

    def measures(self, verdict: Verdict) -> dict[str, float]:
        """A verdict's `stage_rank` and `duration_ms`: for logs, never for the reward."""
        rank = self._stage_ranks[verdict["stage"]]
        return {"stage_rank": float(rank), "duration_ms": float(verdict["duration_ms"])}

    def check(self) -> None:
        """Raises the cause and fix unless Lean accepts a right answer and rejects a wrong one."""
        try:
            self._transport.request("/health")
            _ = self._stage_ranks  # /health takes no token, so this is what tests it.
        except MathCheckError as error:
            self.close()
            raise MathCheckError(error.code, _bundle.reword(error.message)) from None

    def close(self) -> None:
        """Lets go of the service, which ends with its last client. A later call starts it again."""
        self._transport.close()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> tuple[Any, ...]:
        return self._arguments

    def __setstate__(self, arguments: tuple[Any, ...]) -> None:
        """The environment is read afresh, so a copy on another node uses that node's service."""
        self._arguments = arguments
        url, token, timeout, settings = arguments
        url = url or os.environ.get("MATHCHECK_URL")
        if url and settings:
            problem = f"a service reached by URL has its own {', '.join(settings)}"
            raise MathCheckError("invalid_argument", f"{problem}: give them to `mathcheck serve`")
        token = token or os.environ.get("MATHCHECK_TOKEN")
        self._transport = Transport(Remote(url, token) if url else Host(settings), timeout)
        self._gatherer = Gatherer()

    @functools.cached_property
    def _stage_ranks(self) -> Mapping[str, int]:
        return dict(self.info()["stage_ranks"])

    def _verify_encoded(self, items: Iterable[str]) -> list[Verdict]:
        return verify_encoded(self._transport, items)


def choose_client(client: Client | None, **options: Any) -> Client:
    """The caller's own client, or else a new one with these options."""
    if client and any(options.values()):
        problem = f"give a client or {', '.join(options)}, not both"
        raise MathCheckError("invalid_argument", problem)
    return client or Client(**options)


def shared_client(**options: Any) -> Client:
    """This process's one client for these options, where a framework leaves nowhere to keep it."""
    key = json.dumps([options, os.environ.get("MATHCHECK_URL")], sort_keys=True, default=_plain)
    if key not in _shared:
        _shared.setdefault(key, Client(**options))
    return _shared[key]


_shared: dict[str, Client] = {}


def _plain(value: Any) -> object:
    """Paths, and the lists and mappings of a configuration library."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return dict(value) if isinstance(value, Mapping) else list(value)


def _absolute(path: StrPath) -> str:
    return os.path.abspath(os.path.expanduser(path))


def _given(options: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}
