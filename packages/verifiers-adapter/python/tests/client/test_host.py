import contextlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import PLUGIN, is_alive, right_row, until

from mathcheck_rl import Client, MathCheckError

pytestmark = pytest.mark.usefixtures("fresh_service")

HOLDER = """
import sys, mathcheck_rl
client = mathcheck_rl.Client()
print(client.info()["pid"], flush=True)
sys.stdin.read()
"""


@contextlib.contextmanager
def holders(count):
    """Processes that each keep a client, and lead a process group."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-c", HOLDER]
    with contextlib.ExitStack() as stack:
        yield [
            stack.enter_context(subprocess.Popen(command, start_new_session=True, **pipes))
            for _ in range(count)
        ]


def processes_of(client):
    info = client.info()
    return [info["pid"], *(worker["pid"] for worker in info["workers"])]


def test_processes_that_start_together_share_one_service_which_ends_when_all_are_killed():
    with holders(6) as processes:
        [service] = {int(process.stdout.readline()) for process in processes}
        with Client() as client:
            pids = processes_of(client)
        assert pids[0] == service and len(pids) > 1
        for process in processes:
            process.kill()
        until(lambda: not any(map(is_alive, pids)))


def test_the_first_clients_death_does_not_hurt_the_others():
    with holders(1) as [first]:
        service = int(first.stdout.readline())
        with Client() as client:
            os.killpg(first.pid, signal.SIGKILL)
            first.wait()
            # Another service ends meanwhile, so this one has had time enough to.
            with Client(workers=1) as other:
                clock = other.info()["pid"]
            until(lambda: not is_alive(clock))
            assert client.verify(right_row(1))["reward"] == 1
            assert client.info()["pid"] == service


def test_a_closed_client_starts_the_service_again():
    with Client() as client:
        pids = processes_of(client)
    until(lambda: not any(map(is_alive, pids)))
    with client:
        assert client.verify(right_row(1))["reward"] == 1


def test_opens_no_port():
    with Client() as client:
        client.verify(right_row(1))
        sockets = {os.readlink(fd) for fd in Path(f"/proc/{client.info()['pid']}/fd").iterdir()}
    internet = "".join(path.read_text() for path in Path("/proc/net").glob("tcp*"))
    inodes = {name[8:-1] for name in sockets if name.startswith("socket:")}
    assert inodes and not inodes & set(internet.split())


def test_an_edited_plugin_gets_its_own_service_and_never_replaces_the_old_one(tmp_path):
    plugin = Path(shutil.copy(PLUGIN, tmp_path))
    with Client(plugins=plugin) as old:
        plugin.write_text(plugin.read_text().replace("Find the", "Name the"))
        with Client(plugins=plugin) as new:
            assert new.dataset(families="cubes", count=1)[0]["prompt"].startswith("Name the")
        assert old.dataset(families="cubes", count=1)[0]["prompt"].startswith("Find the")
        os.kill(old.info()["pid"], signal.SIGKILL)
        with pytest.raises(MathCheckError, match="has changed"):
            until(lambda: not old.verify(right_row(1)))


@pytest.mark.parametrize("fault", ["open", "link"])
def test_refuses_a_folder_that_is_not_private(fresh_service, tmp_path, fault):
    folder = Path(fresh_service, f"mathcheck-{os.getuid()}")
    if fault == "link":
        folder.symlink_to(tmp_path)
    else:
        folder.mkdir()
        folder.chmod(0o777)
    with pytest.raises(MathCheckError, match="MATHCHECK_RUNTIME_DIR"):
        Client()
    assert not list(folder.iterdir())


def test_names_a_folder_too_deep_for_a_socket(monkeypatch, tmp_path):
    monkeypatch.setenv("MATHCHECK_RUNTIME_DIR", str(tmp_path / ("x" * 100)))
    with pytest.raises(MathCheckError, match="too long for a Unix socket"):
        Client()


def test_names_bad_settings(tmp_path):
    (tmp_path / "broken.mjs").write_text("export default 5")
    for options, message in [
        ({"plugins": [tmp_path / "absent.mjs"]}, "cannot read .*absent.mjs"),
        ({"plugins": [tmp_path / "broken.mjs"]}, "must export a default function"),
        ({"limits": {"patience": 1}}, 'unknown limit "patience"'),
        ({"workers": 0}, "workers"),
        ({"timeout": 0}, "a timeout above 0"),
    ]:
        with pytest.raises(MathCheckError, match=message):
            Client(**options)
