"""The instructions and tools, read by the model once and then kept on disk."""

import hashlib
import os
import secrets
import threading
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from tqdm import tqdm

from sayso.cores import Work
from sayso.llm.local.cache import Cache
from sayso.llm.local.runtime import KeyValues, Runtime, identity
from sayso.models import cache_dir

MOST_ON_DISK = 2_000_000_000  # bytes; a thousand tokens take 74 MB


def read_fixed_prompt(runtime: Runtime, text: str, abandoned: threading.Event) -> KeyValues:
    name = hashlib.sha256(f"{identity(runtime.folder)} {text}".encode(errors="replace")).hexdigest()[:32]
    file = cache_dir() / "prompts" / f"{name}.npz"
    try:
        with np.load(file) as saved:
            keys, values = saved["keys"], saved["values"]
    except (OSError, ValueError, KeyError, EOFError, BadZipFile):
        cache, tokens = Cache(runtime), runtime.encode(text)
        cache.abandoned, cache.work = abandoned, Work.TALK
        with tqdm(desc="Reading the instructions and tools, once", total=len(tokens), delay=2, leave=False) as bar:
            cache.read([cache.root.then(tokens)], bar.update)
        # They are rounded as they will be on disk, so that the first run answers as later ones do.
        read = cache.contents()
        keys, values = read.keys.astype(np.float16), read.values.astype(np.float16)
        with suppress(OSError):  # on a full or read-only disk, the prompt is read anew at each start
            _save(file, keys=keys, values=values)
    with suppress(OSError):
        os.utime(file)
        _evict(file.parent)
    return KeyValues(keys.astype(np.float32), values.astype(np.float32))


def _save(file: Path, **arrays: np.ndarray) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_suffix(f".{secrets.token_hex(4)}.npz")
    try:
        partial.touch(mode=0o600)  # the instructions could be recovered from it
        np.savez(partial, allow_pickle=False, **arrays)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def _evict(folder: Path) -> None:
    total = 0
    for file in sorted(folder.iterdir(), key=lambda file: -file.stat().st_mtime):
        total += file.stat().st_size
        if total > MOST_ON_DISK:
            file.unlink(missing_ok=True)
