import http.client
from collections.abc import Mapping
from urllib.parse import urlsplit

from .errors import MathCheckError

_CONNECT_SECONDS = 10


class Remote:
    """The endpoint of a `mathcheck serve`. It is reached directly, never through a proxy."""

    def __init__(self, url: str, token: str | None) -> None:
        try:
            self._url = urlsplit(url)
            usable = self._url.port != 0 and self._url.scheme in ("http", "https")
        except ValueError:
            usable = False
        if not usable or not self._url.hostname:
            problem = f"expected the service's URL, such as http://127.0.0.1:8000, got {url!r}"
            raise MathCheckError("invalid_argument", problem)
        if self._url.username is not None:
            problem = "expected no user or password in the URL; set MATHCHECK_TOKEN instead"
            raise MathCheckError("invalid_argument", problem)
        self.prefix = self._url.path.rstrip("/")
        self.headers: Mapping[str, str] = (
            {"Authorization": f"Bearer {token.strip()}"} if token else {}
        )

    def connect(self, timeout: float) -> http.client.HTTPConnection:
        secure = self._url.scheme == "https"
        kind = http.client.HTTPSConnection if secure else http.client.HTTPConnection
        connection = kind(self._url.netloc, timeout=min(timeout, _CONNECT_SECONDS))
        connection.connect()
        connection.sock.settimeout(timeout)
        return connection

    def describe(self) -> str:
        return f"the service at {self._url.geturl()}"
