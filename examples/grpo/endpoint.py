"""Serves the model on loopback, in batches, for as long as the pilot evaluates it."""

import json
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Empty, Queue
from threading import Thread
from typing import Any

from pilot import Pilot
from policy import encode, generate

Json = dict[str, Any]
Request = tuple[Json, Future[Json]]


def evaluate(pilot: Pilot, phase: str, model: Any, tokenizer: Any) -> None:
    """Decodes greedily, up to the protocol's token limit."""
    batch_size = pilot.protocol["training"]["settings"]["evaluation_batch_size"]
    max_tokens = pilot.protocol["decoding"]["max_tokens"]
    model.eval()
    with ThreadPoolExecutor(1) as background, _Server() as server:
        Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        command = background.submit(
            pilot.run, "evaluate", phase=phase, base_url=url, concurrency=batch_size
        )
        while not command.done():
            if batch := server.take(batch_size):
                _answer(batch, model, tokenizer, max_tokens)
        server.shutdown()
    command.result()


def _answer(batch: list[Request], model: Any, tokenizer: Any, max_tokens: int) -> None:
    prompts = [encode(tokenizer, body["messages"]) for body, _ in batch]
    replies = generate(model, tokenizer, prompts, do_sample=False, max_new_tokens=max_tokens)
    for (_, response), prompt, reply in zip(batch, prompts, replies, strict=True):
        text = tokenizer.decode(reply, skip_special_tokens=True)
        choice = {
            "message": {"role": "assistant", "content": text},
            "finish_reason": "stop" if reply[-1] == tokenizer.eos_token_id else "length",
        }
        usage = {"prompt_tokens": len(prompt), "completion_tokens": len(reply)}
        response.set_result({"choices": [choice], "usage": usage})


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024  # With no retries, a dropped connection is an operational error.

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.waiting: Queue[Request] = Queue()

    def take(self, limit: int) -> list[Request]:
        batch: list[Request] = []
        with suppress(Empty):
            while len(batch) < limit:
                batch.append(self.waiting.get(timeout=0.5))
        return batch


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        response: Future[Json] = Future()
        self.server.waiting.put((request, response))
        body = json.dumps(response.result()).encode()
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The pilot reports progress."""
