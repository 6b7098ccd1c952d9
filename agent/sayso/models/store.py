"""The cache on disk. A folder in it is either absent or whole."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from sayso.errors import SaysoError


def cache_dir() -> Path:
    return Path(os.environ.get("SAYSO_CACHE_DIR") or user_cache_path("sayso")).expanduser()


def place(kind: str, name: str) -> Path:
    return cache_dir() / kind / re.sub(r"[^\w.-]+", "--", name)


def damaged(path: Path, kind: str) -> SaysoError:
    """The error for a model that will not load."""
    if not path.is_relative_to(cache_dir()):
        return SaysoError(f"Cannot load {path}: it is not {kind}, or it is damaged.")
    folder = path if path.is_dir() else path.parent
    return SaysoError(f"Cannot load {path}: it is damaged, or not {kind}. Delete {folder} to have it fetched again.")


def build_once(target: Path, build: Callable[[Path, Path], None]) -> Path:
    """Call `build(downloads, folder)` unless `target` exists, then move the folder there in one step.

    `downloads` outlives an interruption, so finished files are not fetched again.
    """
    if target.exists():
        return target
    downloads, partial, lock_file = (target.with_name(target.name + end) for end in (".downloads", ".partial", ".lock"))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _acquired(FileLock(lock_file), target.name):
            if not target.exists():
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                build(downloads, partial)
                for file in partial.iterdir():
                    with file.open("r+b") as written:
                        os.fsync(written.fileno())
                partial.rename(target)
                shutil.rmtree(downloads, ignore_errors=True)
    except OSError as error:
        raise SaysoError(f"Cannot store a model in {target.parent}: {error}. SAYSO_CACHE_DIR moves it.") from error
    return target


def _acquired(lock: FileLock, name: str) -> FileLock:
    try:
        with lock.acquire(blocking=False):
            pass
    except Timeout:
        print(f"Waiting for another process that is preparing {name}", file=sys.stderr)
    return lock
