"""baresip as a caller: it plays files into a call, and keeps what it hears."""

import asyncio
import json
import os
from pathlib import Path

import numpy as np
from stack import Program

from sayso.transports.audio import Resampler
from sayso.transports.file import write_wav
from sounds import audible, until

RATE, SIP_PORT = 8000, 5070
NUMBER = "+15550100777"
MODULES = next(
    (path for path in map(Path, ["/usr/lib/baresip/modules", "/usr/local/lib/baresip/modules"]) if path.exists()), ""
)


class Softphone(Program):
    def __init__(self, folder, speak, password="", port=SIP_PORT):
        self._control = port + 1000
        self.events = []
        self._folder, self._speak = folder, speak
        self._taken = 0
        (folder / "accounts").write_text(
            f"<sip:{NUMBER}@127.0.0.1>;regint=0;auth_user=shop;auth_pass={password or 'none'}\n"
        )
        (folder / "config").write_text(
            f"""
            sip_listen 127.0.0.1:{port}
            net_interface 127.0.0.1
            module_path {MODULES}
            module g711.so
            module aufile.so
            module aubridge.so
            module sndfile.so
            module_tmp account.so
            module_app menu.so
            module_app ctrl_tcp.so
            ctrl_tcp_listen 127.0.0.1:{self._control}
            audio_source aufile,{self._record(np.zeros(0, np.int16))}
            audio_player aubridge,nowhere
            audio_alert aubridge,nowhere
            snd_path {folder}
            """.replace("\n            ", "\n")
        )
        super().__init__(folder, ["baresip", "-4", "-f", folder], os.environ, self._control)

    async def connect(self):
        reader, self._writer = await asyncio.open_connection("127.0.0.1", self._control)

        async def follow():
            while True:
                size = int((await reader.readuntil(b":"))[:-1])
                self.events.append(json.loads((await reader.readexactly(size + 1))[:-1]))

        self._following = asyncio.create_task(follow())

    def kill(self):
        if hasattr(self, "_writer"):
            self._following.cancel()
            self._writer.close()
        super().kill()

    def do(self, command, parameters=""):
        message = json.dumps({"command": command, "params": parameters})
        self._writer.write(f"{len(message)}:{message},".encode())

    async def event(self, kind):
        return await until(lambda: next((event for event in self.events if event.get("type") == kind), None), 45)

    def say(self, text):
        samples = Resampler(16000, RATE).push((self._speak(text) * 20000).astype(np.int16))
        self.do("ausrc", f"aufile,{self._record(samples)}")

    async def answer(self):
        """What the agent says next, once it has been quiet for a second."""

        def whole():
            sound = self._received()[self._taken :]
            return len(audible(sound, RATE)) > RATE // 4 and not len(audible(sound[-RATE:], RATE))

        await until(lambda: whole() or any(event.get("type") == "CALL_CLOSED" for event in self.events), 45)
        sound = self._received()[self._taken :]
        self._taken += len(sound)
        return sound

    def _received(self):
        data = b"".join(file.read_bytes()[44:] for file in sorted(self._folder.glob("dump-*-dec.wav")))
        return np.frombuffer(data[: len(data) // 2 * 2], np.int16)

    def _record(self, samples):
        """baresip hangs up at the end of a file, so each has two minutes of silence."""
        file = self._folder / f"say-{len(list(self._folder.glob('say-*')))}.wav"
        write_wav(file, np.pad(samples, (RATE // 4, 120 * RATE)), RATE)
        return file
