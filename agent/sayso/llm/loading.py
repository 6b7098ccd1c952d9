"""Picks the way of driving a model that suits it."""

from functools import cache
from pathlib import Path

from sayso.errors import SaysoError
from sayso.llm.protocol import Model
from sayso.models import llm_path

MAX_INSTRUCTIONS = 16_000  # characters
GGUF_CONTEXT = 8192  # tokens, with room for 700 bytes of instructions

_engines: list[object] = []  # keeps the servers of GGUF models running


def load_model(name: str, url: str | None, instructions: str) -> Model:
    """Blocks. Each embedded model is loaded once in a process."""
    if url:
        from sayso.llm.remote import RemoteModel

        return RemoteModel(name, url)
    if len(instructions) > MAX_INSTRUCTIONS:
        raise SaysoError(f"The instructions have {len(instructions)} characters; the limit is {MAX_INSTRUCTIONS}.")
    path = llm_path(name)
    return _local(path) if path.is_dir() else _gguf(path, GGUF_CONTEXT + len(instructions.encode()) // 700 * 256)


@cache
def _local(folder: Path) -> Model:
    from sayso.llm.local.model import LocalModel

    return LocalModel(folder)


@cache
def _gguf(file: Path, context: int) -> Model:
    from sayso.llm.engine import Engine
    from sayso.llm.remote import RemoteModel

    engine = Engine(file, context)
    _engines.append(engine)
    return RemoteModel(file.stem, engine.url, engine.key)
