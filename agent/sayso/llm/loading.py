"""Picks the way of driving a model that suits it."""

from functools import cache
from pathlib import Path

from sayso.errors import SaysoError
from sayso.llm.scene import Model
from sayso.models import embedder_path, llm_path

MAX_INSTRUCTIONS = 16_000  # characters
CONTEXT = 1536  # tokens, with room for 700 bytes of instructions; each takes 0.4 MB with the default model
NATIVE_CONTEXT = 6656  # more tokens for a model that reads every tool's schema

_native: list[object] = []  # keeps the servers of such models running


def load_model(name: str, url: str | None, instructions: str) -> Model:
    """Blocks. Each embedded model is loaded once in a process."""
    if url:
        from sayso.llm.remote import RemoteModel

        return RemoteModel(name, url)
    if len(instructions) > MAX_INSTRUCTIONS:
        raise SaysoError(f"The instructions have {len(instructions)} characters; the limit is {MAX_INSTRUCTIONS}.")
    return _embedded(llm_path(name), CONTEXT + len(instructions.encode()) // 700 * 256)


@cache
def _embedded(file: Path, context: int) -> Model:
    from sayso.llm.engine import Engine
    from sayso.llm.guided.embedder import Embedder
    from sayso.llm.guided.model import GuidedModel

    engine = Engine(file, context)
    if not engine.calls_tools_natively:
        return GuidedModel(engine, Embedder(embedder_path()))
    from sayso.llm.remote import RemoteModel

    del engine  # its template can only be read once it is loaded, and two copies may not fit
    engine = Engine(file, context + NATIVE_CONTEXT)
    _native.append(engine)
    return RemoteModel(file.stem, engine.url, engine.key)
