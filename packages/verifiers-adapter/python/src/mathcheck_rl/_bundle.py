"""The JavaScript that the wheel carries, and the Node that runs it."""

import functools
import hashlib
import json
import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from .errors import MathCheckError

FOLDER = Path(__file__).resolve().parent / "_js"
LEAST_NODE = (20, 19)
NODE_FIX = (
    "Install Node 20.19 or later (`conda install -c conda-forge nodejs` will do), "
    "and put it on PATH or name it in MATHCHECK_NODE."
)


def command(name: str, settings: Mapping[str, object]) -> list[str]:
    # Room for a step's short-lived objects, which then cost the collector nothing.
    node = [find_node(), "--min-semi-space-size=32", "--max-semi-space-size=32"]
    return [*node, str(FOLDER / "dist" / "host.mjs"), name, json.dumps(settings)]


def find_node() -> str:
    name = os.environ.get("MATHCHECK_NODE") or "node"
    path = shutil.which(name)
    if path is None:
        raise MathCheckError("node_unavailable", f"Node was not found as {name!r}. {NODE_FIX}")
    ran = subprocess.run([path, "--version"], capture_output=True, text=True, check=False)
    if tuple(map(int, re.findall(r"\d+", ran.stdout)[:2])) < LEAST_NODE:
        said = (ran.stdout + ran.stderr).strip()
        raise MathCheckError("node_unavailable", f"`{path} --version` gave {said!r}. {NODE_FIX}")
    return os.path.abspath(path)


@functools.cache
def digest() -> str:
    """Tells apart any two builds, even of one version."""
    files = sorted(path for path in FOLDER.rglob("*") if path.is_file())
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in files)).hexdigest()


def reword(advice: str) -> str:
    """The bundle's advice names the npm package's command, and ours has another name."""
    return advice.replace("`mathcheck ", "`mathcheck-rl ")
