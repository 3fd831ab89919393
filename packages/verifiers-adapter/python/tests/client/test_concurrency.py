import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import is_alive, respond, right_row, until

from mathcheck_rl import Client

pytestmark = pytest.mark.usefixtures("fresh_service")


def laborious_row(index):
    """Slow enough that a thousand keep the workers busy."""
    task = {"kind": "count", "expression": f"(x + {index}) % 5 == 0", "start": 0, "stop": 100_000}
    return {"id": index, "specification": task, "response": respond(20_000)}


def on_threads(client, rows):
    start = threading.Barrier(len(rows))

    def verify(row):
        start.wait()
        return client.verify(row)

    with ThreadPoolExecutor(len(rows)) as threads:
        return list(threads.map(verify, rows))


def on_coroutines(client, rows):
    async def gather():
        return await asyncio.gather(*map(client.averify, rows))

    return asyncio.run(gather())


@pytest.mark.parametrize("victim", ["nobody", "worker", "service"])
@pytest.mark.parametrize("run", [on_threads, on_coroutines])
def test_a_thousand_simultaneous_right_answers_all_earn_1(run, victim):
    with Client() as client, Client() as watcher, ThreadPoolExecutor(1) as background:
        service = watcher.info()["pid"]
        running = background.submit(run, client, list(map(laborious_row, range(1000))))
        if victim != "nobody":
            worker, *_ = until(
                lambda: [w["pid"] for w in watcher.info()["workers"] if w["state"] == "busy"]
            )
            assert not running.done()
            os.kill(worker if victim == "worker" else service, signal.SIGKILL)
            until(lambda: not is_alive(worker))
        verdicts = running.result()
        assert [(each["id"], each["reward"]) for each in verdicts] == [(i, 1) for i in range(1000)]
        assert (client.info()["pid"] == service) == (victim != "service")


def test_a_cancelled_coroutine_leaves_the_others_their_verdicts():
    async def race(client):
        calls = [asyncio.ensure_future(client.averify(right_row(n))) for n in range(2)]
        await asyncio.sleep(0)
        calls[0].cancel()
        return await calls[1]

    with Client() as client:
        assert asyncio.run(race(client))["reward"] == 1


def verify_in_child(client, index, results):
    ids = [client.verify({"id": index, **right_row(n)})["id"] for n in range(50)]
    results.put((set(ids) == {index}, client.info()["pid"]))


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_forked_and_pickled_clients_share_the_service_and_no_connection(method):
    context = multiprocessing.get_context(method)
    results = context.Queue()
    with Client() as client:
        children = [
            context.Process(target=verify_in_child, args=(client, index, results))
            for index in range(3)
        ]
        for child in children:
            child.start()
        verify_in_child(client, 3, results)
        assert {results.get(timeout=120) for _ in range(4)} == {(True, client.info()["pid"])}
        for child in children:
            child.join()
