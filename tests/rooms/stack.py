"""The programs of docker-compose.yml, run natively on the files in deploy/."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from sayso.rooms.account import Account
from sounds import until

ROOT = Path(__file__).parents[2]
DESK = Path(__file__).with_name("desk.py")
SAYSO = Path(sys.executable).with_name("sayso")


class Program:
    def __init__(self, folder, command, environment, port=None):
        if not shutil.which(command[0]):
            pytest.skip(f"needs {command[0]}")
        self.log = folder / f"{Path(command[0]).name}-{secrets.token_hex(3)}.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        give_up = time.monotonic() + 60
        while port and not _is_open(port):
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.kill()
                pytest.fail(f"{command[0]} did not start: {self.log.read_text()}")
            time.sleep(0.05)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        print(self.log.name, self.log.read_text(errors="replace")[-6000:], sep="\n")


def _is_open(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), 1):
        return True
    return False


class Stack(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.account = account = Account("ws://127.0.0.1:7880", "sayso", secrets.token_hex(32))
        inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        self.environment = inherited | {
            "LIVEKIT_URL": account.url,
            "LIVEKIT_API_KEY": account.key,
            "LIVEKIT_API_SECRET": account.secret,
            "LIVEKIT_KEYS": f"{account.key}: {account.secret}",
        }
        self.run(["redis-server", ROOT / "deploy/redis.conf"], 7879)
        self.start_server()

    def run(self, command, port=None):
        return self.enter_context(Program(self.folder, command, self.environment, port))

    def start_server(self):
        self.server = self.run(["livekit-server", "--config", ROOT / "deploy/livekit.yaml"], 7880)

    def command(self, *arguments, **environment):
        """Run a `sayso` command to its end."""
        options = {"cwd": self.folder, "env": self.environment | environment, "timeout": 90}
        return subprocess.run([SAYSO, *arguments], capture_output=True, text=True, **options)


class Sayso(Program):
    def __init__(self, stack, command, *options, **environment):
        super().__init__(stack.folder, [SAYSO, command, DESK, *options], stack.environment | environment)

    def logged(self, message, field=None):
        lines = self.log.read_text().split("\n")[:-1]
        entries = [
            entry for line in lines if line.startswith("{") and (entry := json.loads(line))["message"] == message
        ]
        return [entry.get(field) for entry in entries] if field else entries

    async def logs(self, message, count=1, timeout=90):
        """The entry, once there are so many."""
        await until(lambda: len(self.logged(message)) >= count or self.process.poll() is not None, timeout)
        assert len(self.logged(message)) >= count, self.log.read_text()
        return self.logged(message)[count - 1]

    async def exit_status(self):
        await until(lambda: self.process.poll() is not None, 40)
        return self.process.returncode
