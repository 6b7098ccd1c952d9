"""Judgements of what a tool says about itself, which need no conversation: its description and its refusals."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from sayso.llm.defuse import defuse
from sayso.llm.local import heads, prompt
from sayso.llm.local.cache import Cache
from sayso.llm.local.heads import Probe
from sayso.llm.local.runtime import Runtime, identity, load_runtime
from sayso.models import cache_dir
from sayso.toolbox import Tool

SURE = 0.9
_QUESTIONS = {
    "reads": "Does this function only give information, or does it change or do something?",
    "blocked": "Does this refusal ask for some other step to be done first, or is it final?",
}


def text_probes(runtime: Runtime, head: str, texts: Sequence[str]) -> list[Probe]:
    probes = []
    cache = Cache(runtime)
    question = cache.root.then(runtime.encode(f"{prompt.USER}{_QUESTIONS[head]}\n"))
    for start in range(0, len(texts), 8):
        question.children.clear()
        cache.prune(question)
        ends = [question.then(runtime.encode(defuse(text[:400]) + "\nIt")) for text in texts[start : start + 8]]
        cache.read(ends)
        probes += [Probe(head, [end.parent.probed, end.probed]) for end in ends if end.parent]
    return probes


@lru_cache(256)
def wants_another_step(runtime: Runtime, refusal: str) -> bool:
    return heads.chance(text_probes(runtime, "blocked", [refusal])[0]) > 0.5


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
    described = [f"{tools[index].name}: {tools[index].description}" for index in new]
    probes = text_probes(load_runtime(model), "reads", described) if new else []
    for index, probe in zip(new, probes, strict=True):
        verdicts[index] = heads.chance(probe) > SURE
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            files[index].write_bytes(b"read" if verdicts[index] else b"write")
    return [verdicts[index] for index in range(len(tools))]
