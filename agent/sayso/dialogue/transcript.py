"""Writes a conversation down, on request, as cases that `sayso eval` reads."""

import datetime as dt
import errno
import json
import logging
import os
import secrets
from pathlib import Path
from typing import Any

from sayso.errors import SaysoError
from sayso.llm import Turn
from sayso.toolbox import Call

logger = logging.getLogger(__name__)


class Transcript:
    def __init__(self, file: str) -> None:
        self._file = Path(file).expanduser()
        self._name = f"{dt.datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
        self._count = 0

    def check(self) -> None:
        try:
            self._append(b"")
        except OSError as error:
            raise SaysoError(f"Cannot write transcripts to {self._file}: {error.strerror}.") from error

    def add(self, turn: Turn, today: dt.date) -> None:
        """A failure to write is logged, and the conversation goes on."""
        if not (turn.transcript and (turn.reply or turn.calls or turn.proposed)):
            return
        self._count += 1
        case = {
            "id": f"{self._name}-{self._count}",
            "conversation": self._name,
            "today": today.isoformat(),
            "text": turn.transcript,
            "expect": [_expected(call) for call in turn.calls],
            "reply": turn.reply,
        }
        try:
            self._append(json.dumps(case, ensure_ascii=False, default=str).encode(errors="replace") + b"\n")
        except OSError as error:
            logger.error("A turn could not be added to %s: %s", self._file, error.strerror)

    def _append(self, line: bytes) -> None:
        """All of it or none, as half a line would spoil the suite."""
        self._file.touch(mode=0o600)
        with self._file.open("a+b", buffering=0) as file:
            size = file.tell()
            file.seek(max(0, size - 1))
            last = file.read(1)
            if last == b"\0":
                raise OSError(errno.EILSEQ, "it has been saved as UTF-16. Save it as UTF-8")
            if line and last not in (b"", b"\n"):  # an editor may leave the last line open
                line = b"\n" + line
            if (written := file.write(line)) < len(line):
                file.truncate(file.tell() - written)
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def _expected(call: Call) -> dict[str, Any]:
    return call.describe() | {"arguments": {name: [value] for name, value in call.arguments.items()}}
