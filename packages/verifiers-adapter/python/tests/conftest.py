import os
import tempfile

import pytest

for name in ("MATHCHECK_URL", "MATHCHECK_TOKEN", "MATHCHECK_NODE"):
    os.environ.pop(name, None)
os.environ.update(
    DO_NOT_TRACK="1",
    HF_HUB_OFFLINE="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    RAY_USAGE_STATS_ENABLED="0",
    WANDB_MODE="disabled",
)


@pytest.fixture(scope="session", autouse=True)
def own_services():
    """Keeps the tests from sharing, and killing, a service that something else uses."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.environ["MATHCHECK_RUNTIME_DIR"] = folder
        yield


@pytest.fixture
def fresh_service(monkeypatch):
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        monkeypatch.setenv("MATHCHECK_RUNTIME_DIR", folder)
        yield folder
