"""Logs as JSON lines, each carrying the id of the call that wrote it."""

import json
import logging
import re
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

call_id: ContextVar[str | None] = ContextVar("call_id", default=None)  # inherited by every task of a call
logger = logging.getLogger("sayso.service")
QUOTING = {"sayso.toolbox.runner", "asyncio"}  # loggers whose messages go on to quote an exception


def log(message: str, level: int = logging.INFO, /, **fields: object) -> None:
    logger.log(level, message, extra={"fields": fields})


class JsonFormatter(logging.Formatter):
    """Without `transcripts`, an exception is logged as its type and stack: its message may quote the caller."""

    def __init__(self, transcripts: bool) -> None:
        super().__init__()
        self._transcripts = transcripts

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if record.name in QUOTING and not self._transcripts:
            message = re.split(": |\n", message)[0]
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": message,
            "call": call_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            entry["error"] = repr(error) if self._transcripts else type(error).__name__
            entry["stack"] = [
                f"{at.filename}:{at.lineno} {at.name}" for at in traceback.extract_tb(error.__traceback__)
            ]
        return json.dumps({key: value for key, value in entry.items() if value is not None}, default=str)


def log_as_json(transcripts: bool) -> None:
    """Send the whole process's logs to standard error. Libraries are heard from warnings up."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(transcripts))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logger.setLevel(logging.INFO)
