"""A private PulseAudio server with a speaker, and a microphone that picks the speaker up."""

import asyncio
import ctypes.util
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

PLUGIN = "alsa-lib/libasound_module_pcm_pulse.so"
RAW = ["--raw", "--rate=16000", "--channels=1", "--latency-msec=30"]


class Room:
    def __init__(self, folder):
        self._folder = folder
        (folder / "asound.conf").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        self.environment = {
            **os.environ,
            "ALSA_CONFIG_PATH": str(folder / "asound.conf"),  # hides this machine's real devices
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "air.monitor",
        }
        modules = [
            f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
            "module-null-sink sink_name=speaker rate=48000 channels=2 norewinds=1",
            "module-null-sink sink_name=air rate=48000 channels=2 norewinds=1",
            "module-loopback source=speaker.monitor sink=air latency_msec=120 adjust_time=0",
        ]
        private = dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"], str(folder))
        self.server = subprocess.Popen(
            ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", *(f"--load={module}" for module in modules)],
            env={"PATH": os.environ["PATH"], **private},
            stderr=subprocess.DEVNULL,
        )

    def set_echo(self, decibels):
        volume = str(round(65536 * 10 ** (decibels / 60)))  # PulseAudio's scale is cubic
        for _ in range(100):
            command = ["pactl", "set-sink-input-volume", "0", volume]
            if subprocess.run(command, env=self.environment, capture_output=True).returncode == 0:
                return
            time.sleep(0.1)
        pytest.fail("PulseAudio did not start")

    async def say(self, samples):
        """Speak float samples at 16 kHz into the room."""
        command = ["pacat", "--device=air", "--format=float32le", *RAW]
        player = await asyncio.create_subprocess_exec(*command, env=self.environment, stdin=subprocess.PIPE)
        await player.communicate(samples.astype("<f4").tobytes())

    @contextmanager
    def recording(self):
        """Gives a function that returns what the speaker has played, at 16 kHz."""
        path = self._folder / "speaker.raw"
        command = ["parec", "--device=speaker.monitor", "--format=s16le", *RAW]
        with path.open("wb") as file, subprocess.Popen(command, env=self.environment, stdout=file) as recorder:
            try:
                yield lambda: np.fromfile(path, "<i2")
            finally:
                recorder.terminate()

    def unplug(self):
        self.server.kill()
        self.server.wait()


@contextmanager
def virtual_room(echo):
    needs = {
        "pulseaudio": shutil.which("pulseaudio"),
        "pulseaudio-utils": shutil.which("pactl"),
        "libportaudio2": ctypes.util.find_library("portaudio"),
        "libasound2-plugins": [*Path("/usr/lib").glob(f"*/{PLUGIN}"), *Path("/usr").glob(f"lib*/{PLUGIN}")],
    }
    if missing := [package for package, found in needs.items() if not found]:
        pytest.skip(f"needs {', '.join(missing)}")
    with tempfile.TemporaryDirectory() as folder:  # pytest's own paths are too long for a socket
        room = Room(Path(folder))
        try:
            room.set_echo(echo)
            yield room
        finally:
            room.unplug()
