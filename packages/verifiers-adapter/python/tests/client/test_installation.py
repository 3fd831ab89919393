import json
import os
import subprocess
from pathlib import Path

import pytest

import mathcheck_rl
from mathcheck_rl import Client, MathCheckError

pytestmark = pytest.mark.usefixtures("fresh_service")


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


def test_runs_from_the_installed_wheel():
    assert "site-packages" in mathcheck_rl.__file__
    assert Path(mathcheck_rl.__file__).with_name("py.typed").exists()


def test_the_command_sets_up_and_examines():
    subprocess.run(["mathcheck-rl", "setup"], check=True)
    findings = json.loads(subprocess.check_output(["mathcheck-rl", "doctor", "--json"]))
    assert len(findings) > 1 and all(finding["ok"] for finding in findings)


def test_setup_names_a_folder_that_holds_no_lean(tmp_path):
    with pytest.raises(MathCheckError, match="nothing-here"):
        mathcheck_rl.setup(home=tmp_path, toolchain=tmp_path / "nothing-here")


@pytest.mark.parametrize("version", [None, "v20.18.3"])
def test_names_a_missing_or_old_node(monkeypatch, tmp_path, version):
    if version:
        script(tmp_path / "node", f"echo {version}")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MathCheckError, match=r"Install Node 20\.19"):
        Client()
    [finding] = mathcheck_rl.doctor()
    assert not finding["ok"] and "Install Node" in finding["fix"]


def test_names_a_missing_lean(tmp_path):
    with pytest.raises(MathCheckError, match="mathcheck-rl setup") as raised:
        Client(home=tmp_path)
    assert raised.value.code == "not_set_up"
    environment = {**os.environ, "MATHCHECK_HOME": str(tmp_path)}
    ran = subprocess.run(["mathcheck-rl", "doctor"], env=environment, capture_output=True)
    assert ran.returncode == 1 and b"mathcheck-rl setup" in ran.stdout


def test_names_missing_user_namespaces(tmp_path):
    build = next(Path(each["detail"]) for each in mathcheck_rl.doctor() if each["name"] == "build")
    record = json.loads((build.parents[1] / "toolchain.json").read_text())
    complaint = "bwrap: No permissions to create new namespace"
    record["bubblewrap"] = script(tmp_path / "bwrap", f"echo '{complaint}' >&2; exit 1")
    (tmp_path / "toolchain.json").write_text(json.dumps(record))
    (tmp_path / "builds").symlink_to(build.parent)
    with pytest.raises(MathCheckError, match="user namespaces") as raised:
        Client(home=tmp_path)
    assert raised.value.code == "sandbox_unavailable"
