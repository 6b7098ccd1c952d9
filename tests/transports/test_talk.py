"""`sayso talk`: its view, and the whole command through PortAudio with the real models."""

import asyncio
import io
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from rich.console import Console
from virtual_room import virtual_room

from sayso.cli.live_view import LiveView
from sayso.conversation.events import Called, Finished, Heard
from sayso.llm.protocol import Turn
from sayso.toolbox import Call
from sounds import audible, until

SHOP = Path(__file__).parents[1] / "service" / "shop.py"


def test_the_view_shows_a_turn_and_obeys_nothing_in_it():
    output = io.StringIO()
    call = Call("note", {"text": "[red]x"}, "\x1b[2J[/] saved")
    with LiveView(["note"], lambda: 0, Console(file=output, width=80)) as view:
        view.show(Heard("Note [bold]this"))
        view.show(Called(call))
        view.show(Finished(Turn("", [call], "Saved\x07", {"listen": 0.25, "think": 0.75, "total": 1}, cut_off=True)))
    assert [" ".join(line.split()) for line in output.getvalue().splitlines()[3:-1]] == [
        "You Note [bold]this",
        'note(text="[red]x")',
        "→ [2J[/] saved",
        "Agent Saved (interrupted)",
        "━━━━━━━━━━━━━━━━ 1.00 s listen 0.25 think 0.75",
    ]


@pytest.mark.models
async def test_with_open_speakers_it_hears_the_user_and_not_itself(speak, transcribe, tmp_path):
    hours, weather = 0.6 * speak("What are your opening hours?"), 0.6 * speak("Can you tell me the weather in London?")
    shown = (tmp_path / "view").read_text
    with (
        virtual_room(echo=-12) as room,
        room.recording() as played,
        (tmp_path / "view").open("w") as view,
        subprocess.Popen(
            [Path(sys.executable).with_name("sayso"), "talk", SHOP],
            env=room.environment,
            stdout=view,
            stderr=subprocess.STDOUT,
        ) as talk,
    ):
        try:
            await until(lambda: "this is the bike shop." in shown() or talk.poll() is not None, 600)
            assert talk.poll() is None, shown()
            greeting = len(audible(played(), 16000))
            await room.say(hours)
            await until(lambda: len(audible(played(), 16000)) > greeting + 2 * 16000, 40)
            await room.say(weather)
            await until(lambda: "Agent It is sunny in London." in shown(), 40)
            await asyncio.sleep(0.5)
            speaker = played()
            room.unplug()
            assert talk.wait(30) == 2
        finally:
            talk.kill()
    heard = " ".join(re.findall(r"You (.*)", shown())).lower()
    assert "opening hours" in heard
    assert not re.search("bike|monday|evening|sunny", heard)
    assert re.findall(r"^ +(\w+\(.*\))", shown(), re.MULTILINE) == ["opening_hours()", 'get_weather(location="London")']
    assert shown().count("(interrupted)") == 1
    assert "stopped working. Was it unplugged?" in shown()
    spoken = transcribe(speaker, 16000)
    assert "sunny" in spoken
    assert "fishing" not in spoken


@pytest.mark.models
@pytest.mark.parametrize("options", [["--wake", "Hey Jarvis"], ["--push-to-talk"]], ids=["wake", "push"])
async def test_it_answers_only_when_addressed(speak, tmp_path, options):
    def get(city):
        return 0.6 * speak(f"{'Hey Jarvis, ' * (city == 'London' and len(options) > 1)}what's the weather in {city}?")

    (tmp_path / "app.py").write_text('def get_weather(location: str):\n    return f"It is sunny in {location}."\n')
    command, shown = [sys.executable, "-u", "-m", "sayso", "talk", tmp_path / "app.py"], (tmp_path / "view").read_text
    with (
        virtual_room(echo=-12) as room,
        (tmp_path / "view").open("w") as view,
        subprocess.Popen(
            [*command, *options], env=room.environment, stdin=subprocess.PIPE, stdout=view, bufsize=0
        ) as talk,
    ):
        try:
            await until(lambda: "Ctrl+C" in shown(), 600)
            await room.say(get("Paris"))
            await asyncio.sleep(1.2)
            talk.stdin.write(b"\n")
            await room.say(get("London"))
            await asyncio.sleep(0.3)
            talk.stdin.write(b"\n")
            await until(lambda: "Agent It is sunny in London." in shown(), 30)
            talk.send_signal(signal.SIGINT)
            assert talk.wait(30) == 130
        finally:
            talk.kill()
    assert "Paris" not in shown()
