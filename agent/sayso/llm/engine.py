"""llama.cpp's server, inside this process."""

import atexit
import secrets
from pathlib import Path
from typing import Any

import xllamacpp

from sayso.cores import THREADS
from sayso.models import damaged

SLOTS = 2  # the prompt that chooses calls and the one that words replies each keep their cached state


class Engine:
    """Serves a GGUF at `url`, on loopback, to whoever has `key`. It runs until it is closed or the process ends."""

    def __init__(self, model: Path, context: int) -> None:
        self.key = secrets.token_urlsafe()
        try:
            self._server: Any = xllamacpp.Server(_settings(model, context, self.key))
        except RuntimeError as error:
            raise damaged(model, "a GGUF model") from error
        self.url: str = self._server.listening_address
        # A process that exits while llama.cpp computes frees the tables under it, and crashes.
        atexit.register(self.close)

    def close(self) -> None:
        """Blocks until llama.cpp has finished its step, which the server's destructor waits for."""
        atexit.unregister(self.close)
        self._server = None


def _settings(model: Path, context: int, key: str) -> Any:
    settings = xllamacpp.CommonParams()
    settings.model.path = str(model)
    settings.hostnames, settings.api_keys, settings.ui = ["127.0.0.1"], [key], False
    settings.n_parallel, settings.n_ctx, settings.kv_unified = SLOTS, SLOTS * context, False
    settings.cpuparams.n_threads = settings.cpuparams_batch.n_threads = THREADS
    settings.cache_ram_mib, settings.warmup, settings.verbosity, settings.n_threads_http = 0, False, 0, 4
    if all(device["name"] == "CPU" for device in xllamacpp.get_device_info()):
        settings.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED  # slower on a CPU
        # The weights are repacked for the CPU, so a mapped file would be a second copy in memory.
        settings.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
        settings.fit_params, settings.n_ubatch = False, 128
    return settings
