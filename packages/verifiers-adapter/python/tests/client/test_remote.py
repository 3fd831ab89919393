import pickle

import pytest
from support import PLUGIN, constant, right_row, serving

from mathcheck_rl import Client, MathCheckError


@pytest.fixture(scope="module")
def url():
    bounds = ["--max-body-bytes", 300_000, "--max-queue-rows", 1024]
    with serving(*bounds, "--limit", "responseBytes=10000", token="sesame") as address:
        yield address


@pytest.fixture
def client(url, monkeypatch):
    monkeypatch.setenv("MATHCHECK_URL", url + "/")
    monkeypatch.setenv("MATHCHECK_TOKEN", "sesame")
    monkeypatch.setenv("MATHCHECK_NODE", "not-needed")
    # If it were used as a proxy, the service would refuse this path.
    monkeypatch.setenv("http_proxy", url + "/proxy")
    with Client() as made:
        yield made


def test_uses_the_url_and_token_of_the_environment_and_pickles_neither(client):
    pickled = pickle.dumps(client)
    assert b"sesame" not in pickled
    assert pickle.loads(pickled).verify(right_row(1))["reward"] == 1


@pytest.mark.parametrize("token", [None, "guess"])
def test_names_a_missing_or_wrong_token(url, token):
    with pytest.raises(MathCheckError, match="MATHCHECK_TOKEN"):
        Client(url=url, token=token)


def test_waits_for_a_full_queue(client):
    verdicts = client.verify_many({"id": n, **right_row(n)} for n in range(3000))
    assert [(each["id"], each["reward"]) for each in verdicts] == [(n, 1) for n in range(3000)]


def test_splits_a_batch_that_is_past_the_body_limit(client):
    rows = [{"id": n, **right_row(n), "padding": " " * 9000} for n in range(300)]
    verdicts = client.verify_many(rows)
    assert [(each["id"], each["reward"]) for each in verdicts] == [(n, 1) for n in range(300)]


def test_blames_a_response_too_large_to_send_on_the_model(client):
    padded = {**right_row(1), "response": right_row(1)["response"] + " " * 10**8}
    verdicts = client.verify_many([right_row(1), padded, right_row(2)])
    assert [each["reward"] for each in verdicts] == [1, 0, 1]
    assert (verdicts[1]["status"], verdicts[1]["submission_digest"]) == ("invalid_input", None)
    with pytest.raises(MathCheckError, match="at most 300000 bytes"):
        client.verify({"specification": constant("1" * 400_000), "response": ""})


def test_refuses_settings_that_only_the_service_can_apply(url):
    with pytest.raises(MathCheckError, match="mathcheck serve"):
        Client(url=url, plugins=[PLUGIN])


def test_names_a_bad_url_and_a_service_that_has_gone():
    for bad in ("just-a-name", "http://127.0.0.1:80a", "http://[::1"):
        with pytest.raises(MathCheckError, match="expected the service's URL"):
            Client(url=bad)
    with serving() as address:
        client = Client(url=address)
    with pytest.raises(MathCheckError, match=address) as raised:
        client.verify(right_row(1))
    assert raised.value.code == "service_unavailable"
