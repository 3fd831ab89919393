"""Finds or starts the one service on this host for a user and configuration."""

import fcntl
import hashlib
import http.client
import json
import os
import socket
import stat
import subprocess
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import _bundle
from .errors import MathCheckError

# Moves the socket from standard input to descriptor 3, and leaves the service nobody's child, so
# that a launcher which kills one client's process tree does not hurt the others.
_DETACH = ["/bin/sh", "-c", 'exec 3<&0 </dev/null; "$@" &', "sh"]
_BACKLOG = 4096
_SOCKET_PATH_BYTES = 107
_FOLDER_FIX = "Set MATHCHECK_RUNTIME_DIR to a local folder of your own, with a short path."

# A fork must not inherit the lock or the listening socket, which would then outlive their owners.
_starting = threading.Lock()
os.register_at_fork(
    before=_starting.acquire, after_in_parent=_starting.release, after_in_child=_starting.release
)


class Host:
    """The endpoint of the service on this host."""

    prefix = ""
    headers: Mapping[str, str] = {}

    def __init__(self, settings: Mapping[str, Any]) -> None:
        home = settings.get("home") or os.environ.get("MATHCHECK_HOME")
        self._settings = {**settings, **({"home": os.path.abspath(home)} if home else {})}
        self._contents = self._hash_files()
        default_home = None if home else [os.environ.get("XDG_DATA_HOME"), str(Path.home())]
        identity = [self._settings, default_home, self._contents, _bundle.digest()]
        key = json.dumps([socket.gethostname(), *identity], sort_keys=True)
        # Not TMPDIR, which launchers set for each job or rank.
        parent = os.path.abspath(os.environ.get("MATHCHECK_RUNTIME_DIR") or "/tmp")
        self._folder = Path(parent, f"mathcheck-{os.getuid()}")
        self._stem = self._folder / hashlib.sha256(key.encode()).hexdigest()[:24]
        if len(os.fsencode(f"{self._stem}.sock")) > _SOCKET_PATH_BYTES:
            problem = f"The path {self._folder} is too long for a Unix socket."
            raise MathCheckError("invalid_argument", f"{problem} {_FOLDER_FIX}")

    def connect(self, timeout: float) -> http.client.HTTPConnection:
        _claim(self._folder)
        connection = http.client.HTTPConnection("localhost")
        connection.auto_open = 0  # It must never fall back on TCP.
        connection.sock = self._dial() or self._start()
        connection.sock.settimeout(timeout)
        return connection

    def describe(self) -> str:
        log = self._stem.with_suffix(".log")
        said = log.read_text(errors="replace")[-2000:].strip() if log.exists() else ""
        return "the local service" + (f" (its log, {log}, ends: {said})" if said else "")

    def _dial(self) -> socket.socket | None:
        client = socket.socket(socket.AF_UNIX)
        try:
            client.connect(f"{self._stem}.sock")
        except OSError as error:
            client.close()
            if isinstance(error, FileNotFoundError | ConnectionRefusedError):
                return None
            raise
        return client

    def _start(self) -> socket.socket:
        with _starting, open(f"{self._stem}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            client = self._dial()
            if client is None:
                self._spawn()
                client = self._dial()
        if client is None:
            raise ConnectionRefusedError("it ended as soon as it started")
        return client

    def _spawn(self) -> None:
        # Or the rewards would change in the midst of a run.
        if self._hash_files() != self._contents:
            problem = "a plugin or task file has changed since this client was made; make a new one"
            raise MathCheckError("invalid_argument", problem)
        command = _DETACH + _bundle.command("serve", self._settings)
        path = self._stem.with_suffix(".sock")
        path.unlink(missing_ok=True)
        with socket.socket(socket.AF_UNIX) as listener, open(f"{self._stem}.log", "a") as log:
            listener.bind(str(path))
            listener.listen(_BACKLOG)
            subprocess.run(
                command,
                stdin=listener.fileno(),
                stdout=log,
                stderr=log,
                cwd="/",
                start_new_session=True,
                check=True,
            )

    def _hash_files(self) -> list[str]:
        paths = [*self._settings.get("plugins", []), self._settings.get("tasks")]
        return [hashlib.sha256(read_file(path)).hexdigest() for path in paths if path]


def read_file(path: str | os.PathLike[str]) -> bytes:
    try:
        return Path(path).expanduser().read_bytes()
    except OSError as error:
        raise MathCheckError("invalid_argument", f"cannot read {path}: {error.strerror}") from error


def _claim(folder: Path) -> None:
    """Whoever can write in the folder can hand out rewards, so it must be this user's alone."""
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        problem = f"Cannot make {folder}: {error}."
        raise MathCheckError("unsafe_folder", f"{problem} {_FOLDER_FIX}") from error
    status = folder.lstat()
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.getuid() or status.st_mode & 0o077:
        found = f"{stat.filemode(status.st_mode)} of user {status.st_uid}"
        problem = f"Expected {folder} to be drwx------ of user {os.getuid()}, found {found}."
        raise MathCheckError("unsafe_folder", f"{problem} {_FOLDER_FIX}")
