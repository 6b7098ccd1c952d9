"""Joins streamed `tool_calls` fragments into calls, however a server numbers and cuts them."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sayso.toolbox import Call


def make_call(name: str, arguments: object) -> Call:
    """Cut-off JSON is never mended: `{"amount": 12` may have been going to say 120."""
    with suppress(ValueError, RecursionError):
        for _ in range(2):  # some models encode the arguments twice
            if isinstance(arguments, str):
                arguments = json.loads(arguments.strip() or "{}")
    if arguments is None or isinstance(arguments, dict):
        return Call(name, arguments or {})
    return broken_call(name)


def broken_call(name: str) -> Call:
    error = "The call did not run: its arguments were cut off or were not a JSON object. Make it again, in full."
    return Call(name, {}, error=error, failure="arguments")


@dataclass
class _Draft:
    id: object
    index: object
    name: str = ""
    arguments: str = ""
    sent: bool = False


class Deltas:
    def __init__(self, names: Collection[str]) -> None:
        self._names = names
        self._drafts: list[_Draft] = []

    def push(self, delta: dict[str, Any]) -> list[Call]:
        """Add one fragment, and return the call that it completes, if any."""
        function = delta.get("function") or {}
        name, fragment = function.get("name") or "", function.get("arguments") or ""
        fragment = fragment if isinstance(fragment, str) else json.dumps(fragment)
        draft = self._find(delta.get("id"), delta.get("index"), name, fragment)
        if name != draft.name:
            draft.name += name
        # "{}" can be a placeholder, with the real arguments to follow.
        draft.arguments = fragment if draft.arguments == "{}" and fragment.strip() else draft.arguments + fragment
        if draft.sent or not draft.name or not draft.arguments.rstrip().endswith("}"):
            return []
        call = make_call(draft.name, draft.arguments)
        draft.sent = bool(call.arguments)
        return [call] if draft.sent else []

    def flush(self, truncated: bool) -> list[Call]:
        """The calls left at the end of the stream: those without arguments, and broken ones."""
        return [
            broken_call(draft.name) if truncated and not draft.arguments else make_call(draft.name, draft.arguments)
            for draft in self._drafts
            if draft.name and not draft.sent
        ]

    def _find(self, id: object, index: object, name: str, fragment: str) -> _Draft:
        drafts = [draft for draft in self._drafts if index is None or draft.index == index]
        if id:
            # A new id starts a call only along with a name, as some servers give every fragment its own.
            drafts = [draft for draft in drafts if draft.id == id] or ([] if name else drafts)
        last = drafts[-1] if drafts else None
        if last:
            renamed = name not in ("", last.name) and last.name and (last.arguments or last.name in self._names)
            resent = fragment == last.arguments and (id or not name)
            again = last.sent and fragment.lstrip().startswith("{") and not resent
            if not (renamed or again):
                return last
        self._drafts.append(_Draft(id, index, name or (last.name if last else "")))
        return self._drafts[-1]
