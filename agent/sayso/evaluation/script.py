"""A whole call as a suite gives it: what the caller says, and how the call must end."""

import datetime as dt
import re
from dataclasses import dataclass
from typing import Any

import jsonschema

DEFAULT_TIME = "11:00"
_STRINGS = {"type": "array", "items": {"type": "string"}}
# Unknown keys are refused, because a misspelt check would pass every call.
_LINE = {
    "type": "object",
    "required": ["say"],
    "additionalProperties": False,
    "properties": {
        "say": {"type": "string", "minLength": 1},
        "at_read_back": {"type": "boolean"},
        "hears": _STRINGS,
        "never": _STRINGS,
        "calls": {"type": "array"},
    },
}
SCRIPT = jsonschema.Draft202012Validator(
    {
        "required": ["id", "turns"],
        "additionalProperties": False,
        "dependentRequired": {"now": ["today"]},
        "properties": {
            "id": {"type": ["string", "integer"]},
            "kinds": _STRINGS,
            "today": {"type": "string"},
            "now": {"type": "string"},
            "state": {"type": "object"},
            "turns": {"type": "array", "items": _LINE, "minItems": 1},
        },
    }
)


@dataclass(frozen=True)
class Line:
    say: str
    at_read_back: bool  # it is the answer to a read-back, in place of a yes
    hears: list[re.Pattern[str]]
    never: list[re.Pattern[str]]


@dataclass(frozen=True)
class Script:
    id: str | int
    lines: list[Line]
    state: dict[str, Any]
    kinds: list[str]
    start: dt.datetime | None  # none for the real clock


def parse_script(row: dict[str, Any]) -> Script:
    """The row has passed `SCRIPT`. Raises `ValueError`."""
    lines = [
        Line(turn["say"], turn.get("at_read_back", False), _patterns(turn, "hears", at), _patterns(turn, "never", at))
        for at, turn in enumerate(row["turns"])
    ]
    return Script(row["id"], lines, row.get("state", {}), row.get("kinds", []), _start(row))


def _patterns(turn: dict[str, Any], key: str, at: int) -> list[re.Pattern[str]]:
    try:
        return [re.compile(pattern, re.IGNORECASE) for pattern in turn.get(key, ())]
    except re.error as error:
        raise ValueError(f"turns.{at}.{key}: {error.pattern!r} is not a regular expression: {error}") from error


def _start(row: dict[str, Any]) -> dt.datetime | None:
    if "today" not in row:
        return None
    try:
        day = dt.date.fromisoformat(row["today"])
    except ValueError as error:
        raise ValueError(f"today: {row['today']!r} is not a date such as 2027-03-10") from error
    try:
        return dt.datetime.combine(day, dt.time.fromisoformat(row.get("now", DEFAULT_TIME)))
    except ValueError as error:
        raise ValueError(f"now: {row['now']!r} is not a time such as 14:30") from error
