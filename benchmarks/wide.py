"""Answer time through each way in, for short and long speech, late in a call and among many tools.

    uv run python benchmarks/wide.py [CASE...]

Times are taken from outside, as in answers.py, and every case but `lengths` asks the same questions. For rooms see
rooms.py, and for several callers calls.py.
"""

import argparse
import asyncio
import json
import os
import tempfile
import time
from pathlib import Path
from statistics import median

import aiohttp
import numpy as np
from caller import speak
from rigs import HERE, SAYSO, Asterisk, Phone, Twilio, caller_voice, rms, served, until, virtual_room

APP = HERE / "calls_app.py"
# Three that code can explain, two that need the model's opinion, and one for no tool.
QUESTIONS = [
    "What's the weather in Lisbon?",
    "Will it snow in Chicago?",
    "Set a timer for nine minutes.",
    "Which ocean is the deepest?",
    "Convert thirty dollars to euros.",
    "Is it windy in Dublin?",
]
SHORT = ["Paris weather.", "Two minute timer.", "Tokyo weather."]
STORY = (
    "So I have been meaning to call you all week, because my sister is getting married in the spring, and the whole "
    "family has been arguing about who should travel with whom. My mother thinks that we ought to take the train, "
    "since she has never liked flying, but my brother says that it would take far too long with the children. In the "
    "end we sat down together on Sunday and went through all of it again, and nobody changed their mind at all. I was "
    "the one who was left to sort it out, as I always am, and I have not even started to think about my own suitcase. "
    "The hotel was very kind about moving our rooms, and my aunt has offered to look after the dog while we are away, "
    "so at least that much is settled, and I can stop worrying about it for now. "
)
LONG = [
    STORY + "Anyway, what's the weather in Madrid?",
    STORY.replace("sister", "cousin") + "Anyway, set a timer for twelve minutes.",
    STORY.replace("all week", "for days") + "What would you pack for a wedding?",
]
IDLE = 10  # seconds


class Page(Phone):
    """A client of the page's socket. A browser's own audio buffers come on top."""

    async def dial(self, port: int) -> "Page":
        self._http, self.called = aiohttp.ClientSession(), 0
        self.socket = await self._http.ws_connect(f"http://127.0.0.1:{port}/socket?rate=8000")
        return self._start()

    async def send_audio(self, frame: np.ndarray) -> None:
        await self.socket.send_bytes(frame.astype("<i2").tobytes())

    async def drop(self) -> None:
        self._stop()
        await self.socket.close()
        await self._http.close()

    async def _listen(self) -> None:
        async for message in self.socket:
            if isinstance(message.data, bytes):
                self._queue.append(np.frombuffer(message.data, "<i2"))
            elif message.json()["type"] == "clear":
                self._queue.clear()
            elif message.json()["type"] == "called":
                self.called += 1


WAYS = {
    "AudioSocket": lambda server: Asterisk().dial(server.audiosocket),
    "Twilio": lambda server: Twilio(server.port).dial(),
    "browser": lambda server: Page().dial(server.port),
}


def show(case: str, times: list[float]) -> None:
    print(
        json.dumps({"case": case, "median_s": round(median(times), 2), "each": np.round(times, 2).tolist()}), flush=True
    )


def first_sound(samples: np.ndarray, rate: int) -> float:
    frames = samples[: len(samples) // (rate // 50) * (rate // 50)].reshape(-1, rate // 50)
    return 0.02 * next((at + 1 for at, frame in enumerate(frames) if rms(frame) > 200), 0)


async def ask_all(case: str, phone: Phone, questions: list[str] = QUESTIONS) -> None:
    await phone.answer(0.3)
    times = []
    for question in questions:
        speech = await asyncio.to_thread(speak, caller_voice(), question)
        await phone.say(np.concatenate(speech))
        times.append(first_sound(await phone.answer(0.5), 8000))
    await phone.drop()
    show(case, times)


async def transports() -> None:
    async with served(APP, "--greeting", "Hi.") as server:
        for name in WAYS:
            await ask_all(name, await WAYS[name](server))


async def lengths() -> None:
    async with served(APP, "--greeting", "Hi.") as server:
        for questions in SHORT, LONG:
            seconds = np.mean([0.02 * len(speak(caller_voice(), question)) for question in questions])
            await ask_all(f"{seconds:.0f} s of speech", await Asterisk().dial(server.audiosocket), questions)


async def late() -> None:
    async with served(APP, "--greeting", "Hi.") as server:
        page = await Page(muted=True).dial(server.port)
        for turn in range(1, 100):
            text = f"Set a timer for {turn} minutes." if turn % 2 else f"Convert {turn} euros to yen."
            await page.socket.send_json({"type": "text", "text": text})
            await until(lambda turn=turn: page.called == turn)
            await asyncio.sleep(1)  # under the limit on messages
        page.muted = False
        await ask_all("browser, from turn 100", page)


async def tools() -> None:
    for count in 30, 300:
        async with served(APP, HERE / "many_tools.py", "--greeting", "Hi.", TOOL_COUNT=str(count - 3)) as server:
            show(f"start, {count} tools", [server.start_s])
            await ask_all(f"AudioSocket, {count} tools", await Asterisk().dial(server.audiosocket))


async def microphone() -> None:
    with virtual_room(echo=-12) as room, room.recording() as played:
        talk = await asyncio.create_subprocess_exec(
            SAYSO, "talk", APP, env=room.environment | {"PYTHONUNBUFFERED": "1"}, stdout=asyncio.subprocess.PIPE
        )
        try:
            await talk.stdout.readuntil(b"Listening")
            await asyncio.sleep(1)
            times = []
            for question in QUESTIONS:
                speech = caller_voice().speak_for_whisper(question) * 0.6
                await room.say(speech[: np.flatnonzero(abs(speech) > 0.01)[-1]])
                start = len(played())
                await talk.stdout.readuntil(b"Agent")
                times.append(first_sound(played()[start:], 16000))
                await asyncio.sleep(0.5)
            show("microphone", times)
        finally:
            talk.kill()
            await talk.wait()


async def chat() -> None:
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
    process, times = await asyncio.create_subprocess_exec(SAYSO, "chat", APP, "--json", **pipes), []
    for question in ["Hello.", *QUESTIONS]:
        started = time.monotonic()
        process.stdin.write(f"{question}\n".encode())
        await process.stdout.readline()
        times.append(time.monotonic() - started)
    await process.communicate(b"")
    show("chat, to the whole reply", times[1:])


async def starts() -> None:
    with tempfile.TemporaryDirectory() as folder:
        app, times = Path(folder, "app.py"), []
        for edit in ["", "", "", "", f" and {os.getpid()}"]:
            app.write_text(APP.read_text().replace("countdown timer", f"countdown timer{edit}"))
            async with served(app) as server:
                times.append(server.start_s)
    show("start", times[1:-1])
    show("start after editing a tool", times[-1:])


async def idle() -> None:
    async with served(APP, "--greeting", "Hi.") as server:
        for name in WAYS:
            phone = await WAYS[name](server)
            await phone.answer(4)
            before = sum(server.process.cpu_times()[:2])
            await asyncio.sleep(IDLE)
            used = (sum(server.process.cpu_times()[:2]) - before) / IDLE
            await phone.drop()
            print(json.dumps({"case": f"idle call, {name}", "percent_of_a_core": round(100 * used, 1)}), flush=True)


CASES = {case.__name__: case for case in (starts, idle, transports, microphone, chat, lengths, late, tools)}


async def main(names: list[str]) -> None:
    for name in names or CASES:
        await CASES[name]()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"default: all of {', '.join(CASES)}")
    asyncio.run(main(parser.parse_args().cases))
