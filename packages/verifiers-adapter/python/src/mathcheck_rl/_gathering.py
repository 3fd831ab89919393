"""Gathers the calls that coroutines make in one turn of an event loop into one batch."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from .shapes import Verdict


@dataclass
class _Turn:
    items: list[str]
    verdicts: "asyncio.Task[list[Verdict]]"


class Gatherer:
    def __init__(self) -> None:
        self._turns: dict[asyncio.AbstractEventLoop, _Turn] = {}

    async def verify(self, item: str, send: Callable[[list[str]], list[Verdict]]) -> Verdict:
        loop = asyncio.get_running_loop()

        async def flush() -> list[Verdict]:
            await asyncio.sleep(0)  # An eager task factory would start this before the turn exists.
            return await asyncio.to_thread(send, self._turns.pop(loop).items)

        # A turn that is done and still here was cancelled before it began.
        if loop not in self._turns or self._turns[loop].verdicts.done():
            self._turns[loop] = _Turn([], loop.create_task(flush()))
        turn = self._turns[loop]
        index = len(turn.items)
        turn.items.append(item)
        # One caller's cancellation leaves the others their verdicts.
        return (await asyncio.shield(turn.verdicts))[index]
