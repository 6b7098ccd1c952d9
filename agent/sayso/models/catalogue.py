"""The models known by name."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

DEFAULTS = {
    "stt": "whisper-base",
    "llm": "smollm3-3b",
    "voice": "en_US-ljspeech-medium",
    "embedder": "all-minilm-l6-v2",
}


@dataclass(frozen=True)
class Entry:
    kind: str
    name: str
    repo: str
    revision: str = "main"
    megabytes: int = 0
    licence: str = ""


@cache
def catalogue() -> list[Entry]:
    packaged = Path(__file__).with_name("catalogue.toml")
    file = packaged if packaged.exists() else Path(__file__).parents[3] / "models" / packaged.name
    kinds = tomllib.loads(file.read_text("utf-8"))
    return [Entry(kind, name, **facts) for kind, models in kinds.items() for name, facts in models.items()]
