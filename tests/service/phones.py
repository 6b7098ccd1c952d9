"""Callers written from the AudioSocket and Twilio Media Streams documents. They share no code with the server."""

import asyncio
import base64
import hmac
import struct
import time
import uuid
from collections import deque
from xml.etree import ElementTree

import aiohttp
import av
import numpy as np

from sounds import audible, rms, until

SILENCE = np.zeros(160, np.int16)
AUTH_TOKEN, ACCOUNT = "twilio-auth-token", "AC" + "0" * 32


class Phone:
    """Every 20 ms it plays a frame, if it holds one, and sends one unless muted."""

    def __init__(self, muted=False, echo=None):
        self.muted = muted
        self.ended = False
        self.played = []
        self._queue, self._to_say = deque(), deque()
        delay, decibels = echo or (0, -200)
        self._room, self._gain = deque([SILENCE] * round(delay / 0.02)), 10 ** (decibels / 20)
        self._tasks = []

    @property
    def heard(self):
        return np.concatenate([SILENCE[:0], *self.played])

    @property
    def seconds_heard(self):
        return len(audible(self.heard, 8000)) / 8000

    async def say(self, samples):
        """Speak at real speed. Takes 16-bit samples at 8 kHz."""
        self._to_say.extend(np.pad(samples, (0, -len(samples) % 160)).reshape(-1, 160))
        await until(lambda: not self._to_say or self.ended, 60)

    async def answer(self, quiet=1.2):
        """What is played from now until the other side has spoken and gone quiet."""
        start = len(self.played)

        def finished():
            loud = [index for index, frame in enumerate(self.played[start:], start) if rms(frame) > 200]
            return loud and (self.ended or len(self.played) - loud[-1] > quiet / 0.02)

        await until(finished, 40)
        return np.concatenate(self.played[start:])

    def _start(self):
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._keep_time())]
        return self

    def _stop(self):
        for task in self._tasks:
            task.cancel()

    async def _keep_time(self):
        due = time.monotonic()
        while not self.ended:
            self.played.append(await self._next_frame())
            self._room.append(self.played[-1])
            echo = (self._room.popleft() * self._gain).astype(np.int16)
            if self._to_say or not self.muted:
                await self.send_audio(echo + (self._to_say.popleft() if self._to_say else SILENCE))
            due += 0.02
            await asyncio.sleep(due - time.monotonic())

    async def _next_frame(self):
        return self._queue.popleft() if self._queue else SILENCE


class Asterisk(Phone):
    async def dial(self, port):
        self.id, self.messages = uuid.uuid4(), []
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        self.send(0x01, self.id.bytes)
        return self._start()

    def send(self, kind, payload=b""):
        if not self.writer.is_closing():
            self.writer.write(struct.pack(">BH", kind, len(payload)) + payload)

    async def send_audio(self, frame):
        self.send(0x10, frame.astype("<i2").tobytes())

    async def press(self, keys):
        for key in keys:
            self.send(0x03, key.encode())

    async def drop(self):
        self._stop()
        self.writer.transport.abort()

    @property
    def received(self):
        return np.frombuffer(b"".join(payload for kind, payload in self.messages if kind == 0x10), "<i2")

    async def _listen(self):
        try:
            while True:
                kind, size = struct.unpack(">BH", await self.reader.readexactly(3))
                self.messages.append((kind, await self.reader.readexactly(size)))
                if kind == 0x10:
                    self._queue.append(np.frombuffer(self.messages[-1][1], "<i2"))
        except (EOFError, ConnectionError):
            self.ended = True


def sign(url, form=None, key=AUTH_TOKEN):
    text = url + "".join(name + value for name, value in sorted((form or {}).items()))
    return {"X-Twilio-Signature": base64.b64encode(hmac.digest(key.encode(), text.encode(), "sha1")).decode()}


def _codec(mode):
    codec = av.CodecContext.create("pcm_mulaw", mode)
    codec.sample_rate, codec.layout, codec.format = 8000, "mono", "s16"
    return codec


class Twilio(Phone):
    """`public` is the address that Twilio was given, if a proxy stands before `port`."""

    def __init__(self, port, public=None, mark_delay=0.0, **options):
        super().__init__(**options)
        self.local = f"http://127.0.0.1:{port}"
        self.public = public or self.local
        self.call_sid, self.stream_sid = "CA" + uuid.uuid4().hex, "MZ" + uuid.uuid4().hex
        self.messages, self.marked = [], False
        self._mark_delay = mark_delay
        self._encoder, self._decoder = _codec("w"), _codec("r")
        self.http = aiohttp.ClientSession()

    async def webhook(self, key=AUTH_TOKEN, **fields):
        """The TwiML in reply, or the HTTP status of a refusal."""
        form = {"CallSid": self.call_sid, "AccountSid": ACCOUNT, "From": "+15550100001", "To": "+15550100002", **fields}
        headers = sign(f"{self.public}/twilio/voice", form, key)
        async with self.http.post(f"{self.local}/twilio/voice", data=form, headers=headers) as response:
            return ElementTree.fromstring(await response.text()) if response.ok else response.status

    async def stream(self, url, token, key=AUTH_TOKEN):
        self.socket = await self.http.ws_connect(f"{self.local}/twilio/stream", headers=sign(url, key=key))
        await self.socket.send_json({"event": "connected", "protocol": "Call", "version": "1.0.0"})
        start = {
            "streamSid": self.stream_sid,
            "accountSid": ACCOUNT,
            "callSid": self.call_sid,
            "tracks": ["inbound"],
            "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": 8000, "channels": 1},
            "customParameters": {"token": token},
        }
        await self.send("start", start)
        return self._start()

    async def dial(self, **fields):
        stream = (await self.webhook(**fields)).find("Connect/Stream")
        return await self.stream(stream.get("url"), stream.find("Parameter").get("value"))

    async def send(self, event, body):
        try:
            await self.socket.send_json({"event": event, "streamSid": self.stream_sid, event: body})
        except ConnectionError:
            self.ended = True

    async def send_audio(self, samples):
        frame = av.AudioFrame.from_ndarray(samples[None], "s16", "mono")
        frame.sample_rate = 8000
        payload = base64.b64encode(b"".join(map(bytes, self._encoder.encode(frame)))).decode()
        await self.send("media", {"track": "inbound", "payload": payload})

    async def press(self, keys):
        for key in keys:
            await self.send("dtmf", {"track": "inbound_track", "digit": key})

    async def drop(self):
        self._stop()
        await self.http.close()

    async def _listen(self):
        async for text in self.socket:
            self.messages.append(message := text.json())
            if message["event"] == "media":
                packet = av.Packet(base64.b64decode(message["media"]["payload"]))
                self._queue.append(self._decoder.decode(packet)[0].to_ndarray()[0])
            elif message["event"] == "mark":
                self._queue.append(message["mark"])
            elif message["event"] == "clear":
                self._queue.clear()
        self.ended = True

    async def _next_frame(self):
        if self._queue and isinstance(self._queue[0], dict):
            self._tasks.append(asyncio.create_task(self._return_mark(self._queue.popleft())))
        return await super()._next_frame()

    async def _return_mark(self, mark):
        await asyncio.sleep(self._mark_delay)
        self.marked = not self.ended
        await self.send("mark", mark)
