"""Check this machine, and name the fix for whatever is wrong."""

from __future__ import annotations

import argparse
import shutil
from collections.abc import Iterator
from typing import TYPE_CHECKING

from sayso.errors import SaysoError

if TYPE_CHECKING:
    from sayso.agent import Agent

MEMORY, DISK = 3.5e9, 10e9  # bytes: for one conversation, and for downloading and converting the default models
Finding = tuple[str, str, str]  # verdict, subject, detail


def configure(parser: argparse.ArgumentParser) -> None:
    pass


async def run(args: argparse.Namespace, agent: Agent) -> int:
    from sayso.models import is_cached

    names = {"stt": agent.stt, "voice": agent.chosen_voice} | ({} if agent.llm_url else {"llm": str(agent.llm)})
    absent = [name for kind, name in names.items() if not is_cached(kind, name)]
    failed = False

    def report(verdict: str, subject: str, detail: str) -> None:
        nonlocal failed
        failed |= verdict == "FAIL"
        print(f"{verdict:<5}{subject:<11}{detail}", flush=True)

    for finding in (*_machine(bool(absent)), *_sound()):
        report(*finding)
    if absent:
        report("note", "models", f"{', '.join(absent)} not on disk yet. `sayso models pull` downloads them.")
    else:
        report(*await _try_models(agent))
    return int(failed)


def _machine(must_download: bool) -> Iterator[Finding]:
    import os

    import ctranslate2
    import psutil

    from sayso.cores import THREADS
    from sayso.models import cache_dir

    whisper = "a GPU" if ctranslate2.get_cuda_device_count() else "the CPU"
    where = f"Whisper on {whisper}, the default LLM on the CPU"
    yield "ok" if THREADS > 1 else "note", "processor", f"{THREADS} cores in use (two or more are best); {where}."
    free = psutil.virtual_memory().available
    fix = " Close other programs, or use --llm-url." * (free < MEMORY)
    yield "FAIL" if fix else "ok", "memory", f"{free / 1e9:.1f} GB free, {MEMORY / 1e9:g} GB needed.{fix}"
    folder = next(path for path in (cache_dir(), *cache_dir().absolute().parents) if path.exists())
    free = shutil.disk_usage(folder).free
    cramped = not (folder.is_dir() and os.access(folder, os.W_OK)) or (must_download and free < DISK)
    fix = f" Set SAYSO_CACHE_DIR to a writable folder with {DISK / 1e9:g} GB free." * cramped
    yield "FAIL" if fix else "ok", "disk", f"{free / 1e9:.1f} GB free for {cache_dir()}.{fix}"


def _sound() -> Iterator[Finding]:
    from sayso.transports.devices import NAMES, open_stream

    for kind in ("input", "output"):
        try:
            open_stream(kind, None, lambda *_: None).close()
            yield "ok", NAMES[kind], "The default device opens."
        except SaysoError as error:
            yield "note", NAMES[kind], f"Only `sayso talk` needs it. {str(error).splitlines()[0]}"


async def _try_models(agent: Agent) -> Finding:
    from sayso.errors import LLMError
    from sayso.languages import find_language
    from sayso.llm import LLMRequest, Turn
    from sayso.speech.spoken import plain

    try:
        await agent.start()
        heard = agent.transcribe_recording(agent.speaker.speak_for_whisper(find_language(agent.language).say.greeting))
        request = LLMRequest(agent.briefing, agent.tools, (), Turn(heard), may_call=False)
        reply = "".join([item async for item in agent.model.respond(request) if isinstance(item, str)])
    except (SaysoError, LLMError) as error:
        return "FAIL", "models", str(error)
    if not heard:
        return "FAIL", "models", "Whisper heard nothing of what Piper said. Check --stt, --voice and --language."
    return "ok", "models", f"Said and heard {heard!r}, and answered {plain(reply)!r}."
