"""The model's work before it is wanted: reading the history, and answering words that may be the whole turn."""

import asyncio
import logging

from sayso.dialogue.response import Response
from sayso.errors import LLMError
from sayso.llm import LLMRequest, Model

logger = logging.getLogger(__name__)


class Lookahead:
    """Does one thing at a time, and drops it for the next."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._early: Response | None = None
        self._readings: set[asyncio.Task[None]] = set()  # cancelled ones too, until they have ended
        self._closed = False

    def read(self, request: LLMRequest) -> None:
        async def read() -> None:
            try:
                await self._model.read_ahead(request)
            except LLMError:
                pass  # the next turn will meet it again, and tell
            except Exception:
                logger.exception("The model could not read ahead")

        self.forget()
        if not self._closed:
            self._readings.add(task := asyncio.create_task(read()))
            task.add_done_callback(self._readings.discard)

    def begin(self, request: LLMRequest) -> Response:
        self.forget()
        self._early = Response(self._model, request)
        return self._early

    def respond(self, request: LLMRequest) -> Response:
        """The answer begun early, if it was begun for these words at this point in the conversation."""
        early = self._early
        if early and not request.turn.calls and _point(early.request) == _point(request):
            self._early = None
            return early
        self.forget()
        return Response(self._model, request)

    def forget(self) -> None:
        if self._early:
            self._early.drop()
        self._early = None
        for task in self._readings:
            task.cancel()

    async def aclose(self) -> None:
        self._closed = True
        self.forget()
        if self._readings:
            await asyncio.wait(self._readings)


def _point(request: LLMRequest) -> object:
    return request.turn.transcript, request.history, request.tasks, request.pending
