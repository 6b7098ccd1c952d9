"""Turns a model's name into files on disk, downloading and converting on first use."""

from sayso.models.catalogue import DEFAULTS, Entry, catalogue
from sayso.models.locate import embedder_path, is_cached, llm_path, stt_path, voice_halves, voice_path
from sayso.models.store import cache_dir, damaged

__all__ = [
    "DEFAULTS",
    "Entry",
    "cache_dir",
    "catalogue",
    "damaged",
    "embedder_path",
    "is_cached",
    "llm_path",
    "stt_path",
    "voice_halves",
    "voice_path",
]
