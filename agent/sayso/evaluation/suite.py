"""Reads a suite: one JSON object a line."""

import datetime as dt
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jsonschema

from sayso.errors import SaysoError
from sayso.evaluation.script import SCRIPT, Script, parse_script
from sayso.files import read_text

MAX_MEGABYTES = 100
_CALL = {
    "type": "object",
    "required": ["name"],
    "properties": {
        "name": {"type": "string"},
        "arguments": {"type": "object", "additionalProperties": {"type": "array"}},
    },
}
_STEP: dict[str, Any] = {
    "type": "object",
    "required": ["expect"],
    "properties": {
        "text": {"type": "string"},
        "audio": {"type": "string"},
        "expect": {"type": "array", "items": _CALL, "maxItems": 8},
    },
}
_TOOL = {
    "type": "object",
    "required": ["name"],
    "properties": {"name": {"type": "string"}, "description": {"type": "string"}, "parameters": {"type": "object"}},
}
_MORE = {
    "id": {"type": ["string", "integer"]},
    "conversation": {"type": "string"},
    "today": {"type": "string"},
    "before": {"type": "array", "items": _STEP},
    "tools": {"type": "array", "items": _TOOL},
}
_CASE = jsonschema.Draft202012Validator(
    {"type": "object", "required": ["id", "expect"], "properties": _STEP["properties"] | _MORE}
)


@dataclass(frozen=True)
class Step:
    text: str
    audio: Path | None
    expect: list[dict[str, Any]]


@dataclass(frozen=True)
class Case:
    id: str | int
    steps: list[Step]
    tools: list[dict[str, Any]] | None
    conversation: str | None = None  # cases that share one are the turns of one conversation
    today: dt.date | None = None


def read_suite(file: str | Path) -> list[Case | Script]:
    """All are of one type, so that a suite that runs no tool cannot hide a line that does."""
    path = Path(file)
    lines = read_text(path, MAX_MEGABYTES).split("\n")
    cases: dict[str | int, Case | Script] = {}
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                case = _parse(json.loads(line), path.parent)
                if cases.setdefault(case.id, case) is not case:
                    raise ValueError(f"the id {case.id!r} is used twice")
                if type(case) is not type(next(iter(cases.values()))):
                    raise ValueError("whole calls (with turns) and single cases need separate files")
        except json.JSONDecodeError as error:
            raise SaysoError(f"{path}, line {number}: not JSON: {error.msg} at column {error.colno}.") from error
        except (ValueError, RecursionError) as error:
            raise SaysoError(f"{path}, line {number}: {error}.") from error
    if not cases:
        raise SaysoError(f"{path} has no cases.")
    return list(cases.values())


def _parse(row: Any, folder: Path) -> Case | Script:
    is_call = isinstance(row, dict) and "turns" in row
    if error := jsonschema.exceptions.best_match((SCRIPT if is_call else _CASE).iter_errors(row)):
        where = ".".join(map(str, error.absolute_path))
        raise ValueError(f"{where}{': ' * bool(where)}{error.message[:200]}")
    return parse_script(row) if is_call else _case(row, folder)


def _case(row: dict[str, Any], folder: Path) -> Case:
    steps = [_step(step, folder) for step in (*row.get("before", ()), row)]
    today = dt.date.fromisoformat(row["today"]) if "today" in row else None
    return Case(row["id"], steps, row.get("tools"), row.get("conversation"), today)


def _step(row: dict[str, Any], folder: Path) -> Step:
    if ("text" in row) == ("audio" in row):
        raise ValueError("give either text or audio")
    audio = folder / row["audio"].replace("\\", "/") if "audio" in row else None
    if audio and not audio.is_file():
        raise ValueError(f"{audio} does not exist")
    return Step(row.get("text", ""), audio, row["expect"])
