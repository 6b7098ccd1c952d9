"""Ctrl-C, a full disk and damaged files, met by the real command."""

import datetime
import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from sayso.models import DEFAULTS, cache_dir, llm_path
from sayso_tools import add_event, list_events

pytestmark = [pytest.mark.models, pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")]
SAYSO = [sys.executable, "-m", "sayso"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


def interrupt(process):
    process.send_signal(signal.SIGINT)
    try:
        status = process.wait(12)  # less than a tool's deadline
    finally:
        process.kill()
    assert "Traceback" not in process.stderr.read()
    return status


@pytest.mark.parametrize("after", [0.5, 1.5, 3])
def test_ctrl_c_while_starting(after):
    with subprocess.Popen([*SAYSO, "serve", "--port", "0"], **PIPES) as process:
        time.sleep(after)
        assert interrupt(process) in (0, 130)


@pytest.mark.parametrize("last", ["", "Tell me a long story about a dragon.", "Count the stock."])
def test_ctrl_c_while_idle_thinking_or_stuck_in_a_tool_keeps_the_calendar(tmp_path, last):
    (tmp_path / "app.py").write_text(
        "import threading, sayso, sayso_tools\n"
        "def count_stock():\n    'Count the stock.'\n    threading.Event().wait()\n"
        "agent = sayso.Agent(tools=[count_stock, sayso.tool(sayso_tools.add_event, confirm=True)])\n"
    )
    with subprocess.Popen([*SAYSO, "chat", "--json", tmp_path / "app.py"], **PIPES) as process:
        print(f"Add dentist to my calendar for tomorrow.\nYes.\n{last}", file=process.stdin, flush=True)
        process.stdout.readline()
        assert json.loads(process.stdout.readline())["calls"]
        time.sleep(0.7)
        assert interrupt(process) == 130
    assert "dentist" in list_events().lower()


def test_a_program_that_ends_while_the_model_is_thinking_exits_cleanly():
    program = """
import asyncio, atexit, contextlib, threading, sayso
async def main():
    agent = sayso.Agent()
    await agent.start(speech=False)
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(agent.reply("Tell me a long story about a dragon that guards a library."), 0.2)
atexit.register(lambda: print(threading.active_count()))
asyncio.run(main())
"""
    subprocess.run([sys.executable, "-c", program], capture_output=True)  # a first start shows a progress bar
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "1\n", "")  # a thread left in a model crashes by chance


def test_on_a_full_disk_it_goes_on_talking_says_what_it_could_not_store_and_loses_nothing(tmp_path):
    import resource

    add_event("Vet", date=datetime.date.today() + datetime.timedelta(1))
    (tmp_path / "app.py").write_text(
        "import sayso, sayso_tools as t\n"
        "agent = sayso.Agent(tools=[sayso.tool(t.add_event, confirm=True), t.calculate])"
    )
    done = subprocess.run(
        [
            *SAYSO,
            "chat",
            tmp_path / "app.py",
            "--transcripts",
            tmp_path / "calls.jsonl",
            "--instructions",
            f"You are clerk {os.getpid()}.",
        ],
        input="Add dentist to my calendar for tomorrow.\nYes.\nWhat is 6 times 7?\n",
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    assert "I can't use the calendar file" in done.stdout
    assert "42" in done.stdout
    assert "could not be added to" in done.stderr
    assert (tmp_path / "calls.jsonl").read_bytes() == b""
    assert list_events() == "You have Vet tomorrow."


@pytest.mark.parametrize("kind", ["llm", "prompts"])
def test_a_damaged_file_in_the_cache(tmp_path, kind):
    command = [*SAYSO, "ask", "--text", "What is the capital of Italy?"]
    subprocess.run(command, capture_output=True, check=True)
    for folder in cache_dir().iterdir():
        if folder.name != kind:
            (tmp_path / folder.name).symlink_to(folder)
    for file in (cache_dir() / "prompts" if kind == "prompts" else llm_path(DEFAULTS["llm"])).iterdir():
        copy = tmp_path / file.relative_to(cache_dir())
        copy.parent.mkdir(parents=True, exist_ok=True)
        with file.open("rb") as source:
            copy.write_bytes(source.read(5_000_000))
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"SAYSO_CACHE_DIR": str(tmp_path)})
    if kind == "prompts":  # which can be read again
        assert "Rome" in done.stdout
    else:
        assert done.returncode == 2
        assert f"Delete {copy.parent} to have it fetched again" in done.stderr
    shutil.rmtree(tmp_path / kind)
