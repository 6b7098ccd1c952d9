"""One answer from the model, which can be started before it is wanted."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing

from sayso.llm import LLMRequest, Model, Output


class Response:
    def __init__(self, model: Model, request: LLMRequest) -> None:
        self.request = request
        self.items: list[Output] = []
        self._grew = asyncio.Event()
        self._task = asyncio.create_task(self._fetch(model))

    @property
    def done(self) -> bool:
        return self._task.done()

    def drop(self) -> None:
        self._task.cancel()

    async def _fetch(self, model: Model) -> Exception | None:
        try:
            async with aclosing(model.respond(self.request)) as items:
                async for item in items:
                    self.items.append(item)
                    self._grew.set()
        except Exception as error:  # raised to whoever reads this response, if anyone does
            return error
        finally:
            self._grew.set()
        return None

    async def __aiter__(self) -> AsyncIterator[Output]:
        given = 0
        while given < len(self.items) or not self.done:
            if given < len(self.items):
                given += 1
                yield self.items[given - 1]
            else:
                self._grew.clear()
                await self._grew.wait()
        if error := self._task.result():
            raise error
