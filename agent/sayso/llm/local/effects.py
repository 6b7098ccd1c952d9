"""Tells from a tool's description whether it only reads."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sayso.llm.defuse import defuse
from sayso.llm.local import heads, prompt
from sayso.llm.local.cache import Cache
from sayso.llm.local.heads import Probe
from sayso.llm.local.runtime import Runtime, identity, load_runtime
from sayso.models import cache_dir
from sayso.toolbox import Tool

SURE = 0.9
_QUESTION = f"{prompt.USER}Does this function only give information, or does it change or do something?\n"


def effect_probes(runtime: Runtime, tools: Sequence[tuple[str, str]]) -> list[Probe]:
    """For tools given by name and description."""
    probes = []
    cache = Cache(runtime)
    question = cache.root.then(runtime.encode(_QUESTION))
    for start in range(0, len(tools), 8):
        question.children.clear()
        cache.prune(question)
        texts = [defuse(f"{name}: {description[:300]}") + "\nIt" for name, description in tools[start : start + 8]]
        ends = [question.then(runtime.encode(text)) for text in texts]
        cache.read(ends)
        probes += [Probe("reads", [end.parent.probed, end.probed]) for end in ends if end.parent]
    return probes


def only_read(model: Path, tools: Sequence[Tool]) -> list[bool]:
    """Verdicts are kept on disk, so that a tool costs time only at the first start after an edit."""
    folder, version = cache_dir() / "effects", heads.WEIGHTS.read_bytes()
    salt = hashlib.sha256(version + identity(model).encode()).hexdigest()
    keys = [f"{salt} {tool.name} {tool.description}".encode(errors="replace") for tool in tools]
    files = [folder / hashlib.sha256(key).hexdigest()[:32] for key in keys]
    verdicts: dict[int, bool] = {}
    for index, file in enumerate(files):
        with suppress(OSError):
            verdicts[index] = file.read_bytes() == b"read"
    new = [index for index in range(len(tools)) if index not in verdicts]
    described = [(tools[index].name, tools[index].description) for index in new]
    probes = effect_probes(load_runtime(model), described) if new else []
    for index, probe in zip(new, probes, strict=True):
        verdicts[index] = heads.chance(probe) > SURE
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            files[index].write_bytes(b"read" if verdicts[index] else b"write")
    return [verdicts[index] for index in range(len(tools))]
