"""Installs and examines Lean on this machine."""

import json
import os
import subprocess
from typing import Any

from . import _bundle
from .errors import MathCheckError
from .shapes import Finding, StrPath


def setup(*, home: StrPath | None = None, toolchain: StrPath | None = None) -> None:
    """Installs the pinned Lean and the sandbox, and builds the checker. Does only what is missing.

    `home` defaults to MATHCHECK_HOME. `toolchain` is a Lean to adopt instead of installing one.
    """
    _run("setup", home=home, toolchain=toolchain)


def doctor(*, home: StrPath | None = None) -> list[Finding]:
    """Examines Node, Lean and the sandbox. The list ends at the first failure, which has a `fix`.

    >>> all(finding["ok"] for finding in doctor())
    True
    """
    try:
        node = _bundle.find_node()
    except MathCheckError as error:
        detail = error.message.removesuffix(_bundle.NODE_FIX).strip()
        return [{"name": "Node", "ok": False, "detail": detail, "fix": _bundle.NODE_FIX}]
    return [{"name": "Node", "ok": True, "detail": node}, *_run("doctor", home=home)]


def _run(name: str, **paths: StrPath | None) -> Any:
    settings = {key: os.path.expanduser(path) for key, path in paths.items() if path is not None}
    ran = subprocess.run(_bundle.command(name, settings), stdout=subprocess.PIPE, check=False)
    result = json.loads(_bundle.reword(ran.stdout.decode()) or "null")
    if ran.returncode == 0:
        return result
    if result is None:
        raise MathCheckError("setup_failed", f"Node ended with status {ran.returncode}.")
    raise MathCheckError(**result["error"])
