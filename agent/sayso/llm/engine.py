"""llama.cpp's server, inside this process."""

import hashlib
import math
import os
import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import httpx
import xllamacpp

from sayso.cores import THREADS, Work, cores
from sayso.errors import LLMError
from sayso.models import cache_dir, damaged

SLOTS = {Work.CALLS: 0, Work.TALK: 1}  # each kind of prompt keeps its own cached state
KEPT_STATES = 12
MAX_FRESH = 640  # tokens
READ_AT_ONCE = 24  # tokens; more urgent work gets the cores between two reads
Message = dict[str, str]


class Abandoned(Exception):
    """Nobody is waiting for this answer any more."""


class Engine:
    """Blocking and thread-safe. Hold `in_use[work]` across the steps of one answer, so that its state stays cached."""

    def __init__(self, model: Path, context: int) -> None:
        self.context = context
        self.key = secrets.token_urlsafe()
        self.in_use = {work: threading.Lock() for work in SLOTS}
        self._identity = f"{model.resolve()} {model.stat().st_mtime_ns} {xllamacpp.__version__}"
        self._states = cache_dir() / "prompts"
        with suppress(OSError):  # on a full or read-only disk, prompts are read anew at each start
            self._states.mkdir(parents=True, exist_ok=True)
        self._read: dict[Work, list[int]] = {work: [] for work in SLOTS}
        try:
            self._server = xllamacpp.Server(self._settings(model))
        except RuntimeError as error:
            raise damaged(model, "a GGUF model") from error
        self.url: str = self._server.listening_address
        headers = {"Authorization": f"Bearer {self.key}"}
        self._http = httpx.Client(base_url=self.url, headers=headers, timeout=300, trust_env=False, verify=False)

    def _settings(self, model: Path) -> Any:
        settings = xllamacpp.CommonParams()
        settings.model.path = str(model)
        settings.hostnames, settings.api_keys, settings.ui = ["127.0.0.1"], [self.key], False
        settings.n_parallel, settings.n_ctx, settings.kv_unified = len(SLOTS), len(SLOTS) * self.context, False
        settings.cpuparams.n_threads = settings.cpuparams_batch.n_threads = THREADS
        settings.slot_save_path = f"{self._states}/"
        settings.cache_ram_mib, settings.warmup, settings.verbosity, settings.n_threads_http = 0, False, 0, 4
        if all(device["name"] == "CPU" for device in xllamacpp.get_device_info()):
            settings.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED  # slower on a CPU
            # The weights are repacked for the CPU, so a mapped file would be a second copy in memory.
            settings.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
            settings.fit_params, settings.n_ubatch = False, 128
        return settings

    @cached_property
    def calls_tools_natively(self) -> bool:
        return bool(self._http.get("/props").json().get("chat_template_caps", {}).get("supports_tools"))

    def render(self, messages: Sequence[Message]) -> str:
        """The messages in the model's own chat template, ending where the assistant's answer begins."""
        request = {"messages": messages, "chat_template_kwargs": {"enable_thinking": False}}
        return str(self._post("/apply-template", request)["prompt"])

    def tokens(self, text: str) -> list[int]:
        return list(self._post("/tokenize", {"content": text, "add_special": True})["tokens"])

    def prompt(self, start: str, text: str) -> list[int]:
        """The tokens of a text that begins with `start`. Of what follows that, only the end is kept if it is long."""
        tokens = self.tokens(text)
        fixed = len(self.tokens(start)) if len(tokens) > MAX_FRESH else len(tokens)
        return tokens[:fixed] + tokens[fixed:][-MAX_FRESH:]

    def prepare(self, work: Work, prefix: str) -> None:
        """Have the fixed start of a prompt read already: from disk, if any earlier run has read it."""
        state = self._states / hashlib.sha256(f"{self._identity} {prefix}".encode()).hexdigest()[:32]
        slot = f"/slots/{SLOTS[work]}?action="
        tokens = self.tokens(prefix)
        with self.in_use[work]:
            if state.exists() and self._http.post(slot + "restore", json={"filename": state.name}).is_success:
                self._read[work] = tokens
            else:
                self.complete(work, tokens, 1)
                self._save(slot, state)
        with suppress(OSError):
            os.utime(state)
            for old in sorted(self._states.iterdir(), key=lambda file: file.stat().st_mtime)[:-KEPT_STATES]:
                old.unlink(missing_ok=True)

    def _save(self, slot: str, state: Path) -> None:
        partial = state.with_suffix(f".{secrets.token_hex(4)}")
        with suppress(OSError):
            if self._http.post(slot + "save", json={"filename": partial.name}).is_success:
                partial.replace(state)
            partial.unlink(missing_ok=True)

    def complete(
        self, work: Work, prompt: list[int], most: int, abandoned: threading.Event | None = None, **options: Any
    ) -> dict[str, Any]:
        """Greedy completion. `options` and the result are those of llama.cpp's /completion."""
        if len(prompt) + most >= self.context:
            raise LLMError(f"A prompt of {len(prompt)} tokens does not fit the context of {self.context}.")
        known = next(
            (at for at, pair in enumerate(zip(prompt, self._read[work], strict=False)) if len(set(pair)) > 1), None
        )
        known = len(self._read[work]) if known is None else known

        def read(tokens: list[int], **more: Any) -> dict[str, Any]:
            request = {"id_slot": SLOTS[work], "temperature": 0, "cache_prompt": True, "return_tokens": True}
            with cores(work):
                if abandoned and abandoned.is_set():
                    raise Abandoned
                result = self._post("/completion", request | {"prompt": tokens} | more)
            self._read[work] = tokens + result["tokens"]
            return result

        for end in range(known + READ_AT_ONCE, len(prompt) - READ_AT_ONCE // 2, READ_AT_ONCE):
            read(prompt[:end], n_predict=1)
        return read(prompt, n_predict=most, **options)

    def odds(self, work: Work, prompt: list[int], abandoned: threading.Event) -> dict[str, float]:
        """The likeliest next tokens."""
        steps = self.complete(work, prompt, 1, abandoned, n_probs=10).get("completion_probabilities", [])
        return {top["token"]: math.exp(top["logprob"]) for step in steps for top in step["top_logprobs"]}

    def _post(self, path: str, request: dict[str, Any]) -> dict[str, Any]:
        try:
            response = self._http.post(path, json=request)
        except httpx.HTTPError as error:
            raise LLMError(f"The embedded model failed: {error}") from error
        if not response.is_success:
            raise LLMError(f"The embedded model failed: {response.text[:200]}")
        return dict(response.json())
