"""The `mathcheck pilot` commands, on one folder."""

import json
import subprocess
from pathlib import Path
from typing import Any


class Pilot:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # A second attempt would overwrite the adapter that the baseline measured.
        if (folder / "adapter-before").exists():
            raise SystemExit(f"expected a newly frozen pilot, but {folder} has been run")
        self.run("status")
        self.protocol: dict[str, Any] = json.loads((folder / "frozen.json").read_text())["protocol"]

    def run(self, *step: str, **options: object) -> str:
        """Gives the status as JSON text. A refusal or a ceiling ends the program."""
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
        command = ["mathcheck", "pilot", *step, str(self.folder), *flags]
        done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
        if done.returncode != 0:
            raise SystemExit(done.returncode)
        return done.stdout
