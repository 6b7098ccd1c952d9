"""One `sayso serve` process with the real models, called with synthesised speech."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from phones import AUTH_TOKEN, Asterisk, Twilio
from playwright.async_api import expect

from sayso.transports.audio import Resampler
from sayso.transports.file import write_wav
from sounds import sounds_like, until

pytestmark = pytest.mark.models


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    log = tmp_path_factory.mktemp("served") / "log"
    command = [
        Path(sys.executable).with_name("sayso"),
        "serve",
        Path(__file__).with_name("shop.py"),
        "--log-transcripts",
    ]
    with (
        log.open("w") as stderr,
        subprocess.Popen(
            [*command, "--port", "0", "--audiosocket", "0"],
            env={**os.environ, "TWILIO_AUTH_TOKEN": AUTH_TOKEN, "SAYSO_TOKEN": ""},
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
        ) as process,
    ):

        def logged(call, message, *fields):
            entries = [json.loads(line) for line in log.read_text().split("\n")[:-1] if line.startswith("{")]
            found = [entry for entry in entries if (entry.get("call"), entry["message"]) == (str(call), message)]
            return [tuple(entry.get(field) for field in fields) for entry in found]

        try:
            ports = re.findall(r":(\d+)", "".join(process.stdout.readline() for _ in range(3)))
            assert len(ports) == 3, log.read_text()
            yield SimpleNamespace(process=process, port=int(ports[0]), audiosocket=int(ports[2]), logged=logged)
        finally:
            process.kill()


@pytest.fixture
def line_voice(speak):
    return lambda text: Resampler(16000, 8000).push((speak(text) * 20000).astype(np.int16))


async def test_two_audiosocket_callers_at_once_one_on_a_speakerphone(served, line_voice, transcribe):
    questions = [line_voice("What's the weather in London?"), line_voice("What's the weather in Paris?")]

    async def call(phone, question):
        await phone.dial(served.audiosocket)
        greeting = await phone.answer()
        phone.muted = phone is muting  # sends nothing at all after the last word
        await phone.say(question)
        answer = await phone.answer()
        # The model may still be looking for a further call after the answer has been played.
        await until(lambda: len(served.logged(phone.id, "turn finished")) == 2, 40)
        await phone.drop()
        return greeting, answer

    speakerphone, muting = Asterisk(echo=(0.3, -18)), Asterisk()
    calls = await asyncio.gather(call(speakerphone, questions[0]), call(muting, questions[1]))
    for phone, (greeting, answer), city in zip([speakerphone, muting], calls, ["London", "Paris"], strict=True):
        assert sounds_like(transcribe(greeting, 8000), "Hello, this is the bike shop.")
        assert sounds_like(transcribe(answer, 8000), f"It is sunny in {city}.")
        assert served.logged(phone.id, "tool called", "tool", "arguments") == [("get_weather", {"location": city})]
        assert served.logged(phone.id, "turn finished", "reply", "cut_off") == [
            ("Hello, this is the bike shop.", False),
            (f"It is sunny in {city}.", False),
        ]


async def test_one_word_answers_a_question_and_nothing_crosses_to_the_next_call(served, line_voice):
    async def call(*turns):
        phone = Asterisk()
        await phone.dial(served.audiosocket)
        await phone.answer()
        for text in turns:
            await phone.say(line_voice(text))
            await phone.answer()
        await phone.drop()
        return served.logged(phone.id, "tool called", "tool", "arguments")

    first = await call("Where is my order?", "Seven.", "What's the weather in London?")
    assert first == [("order_status", {"order_id": 7}), ("get_weather", {"location": "London"})]
    assert await call("Where is my order?") == []


async def test_a_twilio_caller_interrupts_keys_in_a_number_and_is_hung_up_on(served, line_voice, transcribe):
    hours, order, goodbye = map(
        line_voice, ["What are your opening hours?", "Can you tell me where my order is?", "Please hang up the call."]
    )
    phone = await Twilio(served.port, mark_delay=0.5).dial()
    try:
        await phone.answer()
        await phone.say(hours)
        heard = phone.seconds_heard
        await until(lambda: phone.seconds_heard > heard + 1.2, 40)
        await phone.say(order)
        assert {"event": "clear", "streamSid": phone.stream_sid} in phone.messages
        await phone.answer()
        await phone.press("4821#")
        assert sounds_like(transcribe(await phone.answer(), 8000), "Order 4821 is out for delivery.")
        await phone.say(goodbye)
        assert sounds_like(transcribe(await phone.answer(), 8000), "Thanks for calling, goodbye.")
        await until(lambda: phone.ended)
    finally:
        await phone.drop()
    assert phone.marked
    assert "fishing" not in transcribe(phone.heard, 8000)
    assert served.logged(phone.call_sid, "tool called", "tool", "arguments") == [
        ("opening_hours", {}),
        ("order_status", {"order_id": 4821}),
        ("end_call", {}),
    ]


async def test_the_page_hears_a_microphone_and_takes_typing(served, browse, speak, transcribe, tmp_path):
    speech = (speak("What's the weather in London?") * 20000).astype(np.int16)
    write_wav(tmp_path / "microphone.wav", np.pad(speech, (4 * 16000, 16000)), 16000)
    page = await browse(f"http://127.0.0.1:{served.port}/", tmp_path / "microphone.wav")
    sockets, frames = [], []
    page.on(
        "websocket",
        lambda socket: (sockets.append(socket), socket.on("framereceived", lambda data: frames.append(data))),
    )
    await page.click("#talk")
    await expect(page.locator(".call")).to_have_text(
        'get_weather(location="London")It is sunny in London.', timeout=40_000
    )
    await expect(page.locator(".turn:has(.call) .timing")).to_contain_text("s to answer", timeout=20_000)
    audio = np.frombuffer(b"".join(frame for frame in frames if isinstance(frame, bytes)), "<i2")
    rate = int(sockets[0].url.rpartition("=")[2])
    assert sounds_like(transcribe(audio, rate), "Hello, this is the bike shop. It is sunny in London.")

    await page.fill("#text", "And in Paris?")
    await page.press("#text", "Enter")
    await expect(page.locator(".reply").last).to_have_text("It is sunny in Paris.", timeout=40_000)
    await expect(page.locator(".heard").last).to_have_text("And in Paris?")


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")
async def test_sigterm_lets_a_call_finish_and_then_exits(served, line_voice, transcribe):
    """Last, since it stops the server."""
    question = line_voice("What's the weather in London?")
    phone = await Asterisk().dial(served.audiosocket)
    await phone.answer()
    served.process.send_signal(signal.SIGTERM)
    await phone.say(question)
    late = await Asterisk().dial(served.audiosocket)
    answer = await phone.answer()
    await until(lambda: late.ended)
    await phone.drop()
    await late.drop()
    assert sounds_like(transcribe(answer, 8000), "It is sunny in London.")
    assert served.logged(late.id, "call started") == []
    assert await asyncio.to_thread(served.process.wait, 15) == 0
