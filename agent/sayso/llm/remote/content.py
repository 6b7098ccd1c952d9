"""Sorts a model's streamed text into words to say, calls written out as text, and reasoning to drop."""

import json
import re
from collections.abc import Collection
from contextlib import suppress

from sayso.llm.remote.deltas import broken_call, make_call
from sayso.toolbox import Call

_THINKING = r"<(?:think|thinking|reasoning)>|\[THINK\]"
THOUGHT_END = re.compile(r"</(?:think|thinking|reasoning)>|\[/THINK\]")
_WRAPPING = (
    rf"{THOUGHT_END.pattern}|</?tool_calls?>|</function>|<\|\w+\|>|\[TOOL_CALLS\]|```(?:\w*\n|json|(?=\W))"
    r'|\{\s*"(?:tool_)?calls"\s*:\s*\[|\[\s*(?=\{)'
)
# The end of the text so far, where it could still turn into one of the things that we look for.
_UNDECIDED = r"<[/|\w=-]{0,80}|\[/?[A-Z_]*\s*|`+\w*|\{\s*"
_ASIDE = re.compile(r"\([A-Za-z ]+\)")  # "the timer(s)" is prose, even with a tool named timer
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*"?|[(){}\[\]]', re.DOTALL)


class Content:
    def __init__(self, names: Collection[str]) -> None:
        self._names = names
        self._text = ""
        self._thinking = False
        self._after_data = False
        named = "|".join(map(re.escape, names)) or "(?!)"
        self._start = re.compile(
            rf"(?P<thinking>{_THINKING})|(?P<wrapping>{_WRAPPING})|(?=\{{\s*[\"'}}])"
            rf"|(?:<function=|\b)(?P<name>{named})(?:>\s*|\[ARGS\])?(?=[({{])"
        )
        prefixes = {re.escape(name[:end]) for name in names for end in range(1, len(name) + 1)}
        self._undecided = re.compile(
            rf"(?:{_UNDECIDED}|<function=[\w-]+>\s*|\b(?:{'|'.join(prefixes) or '(?!)'})(?:\[[A-Z]*\]?)?)\Z"
        )

    def push(self, piece: str) -> list[str | Call]:
        self._text += piece
        return self._sort(final=False)

    def flush(self) -> list[str | Call]:
        return self._sort(final=True)

    def _sort(self, final: bool) -> list[str | Call]:
        found: list[str | Call] = []
        while self._text:
            if self._thinking:
                if not (closing := THOUGHT_END.search(self._text)):
                    break
                self._thinking, self._text = False, self._text[closing.end() :]
            if self._after_data:  # what closes a list or a fence is not speech either
                self._text = self._text.lstrip(",]} \n")
                self._after_data = not self._text
            start = self._start.search(self._text)
            if not start:
                undecided = self._undecided.search(self._text)
                held = undecided and not (final and undecided[0][0] not in "`{")
                found.append(self._take(undecided.start() if undecided and held else len(self._text)))
                break
            found.append(self._take(start.start()))
            if start["thinking"] or start["wrapping"]:
                self._thinking = bool(start["thinking"])
                self._take(len(start[0]))
                continue
            end = _find_close(self._text, len(start[0]))
            if not (end or final):
                break
            data = self._take(end or len(self._text))[len(start[0]) :]
            if start["name"] and _ASIDE.fullmatch(data):
                found.append(start[0] + data)
            else:
                found += [*self._read(start["name"], data), " "]
                self._after_data = True
        return [item for item in found if item]

    def _take(self, length: int) -> str:
        taken, self._text = self._text[:length], self._text[length:]
        return taken

    def _read(self, name: str | None, data: str) -> list[Call]:
        if name:
            return [make_call(name, data[1:-1] if data[0] + data[-1] == "()" else data)]
        with suppress(ValueError, RecursionError):
            value = json.loads(data)
            call = value["function"] if isinstance(value.get("function"), dict) else value
            name = str(call.get("name") or call.get("tool") or call.get("function") or "")
            keys = [key for key in ("arguments", "parameters", "args") if key in call]
            if name and keys:
                return [make_call(name, call[keys[0]])]
            if name not in self._names:
                return []  # data, not a call
            return [Call(name, {}) if call.keys() <= {"name", "tool", "function", "type"} else broken_call(name)]
        named = re.search(r"""["']name["']\s*:\s*["']([\w-]+)""", data)
        return [broken_call(named[1])] if named else []


def _find_close(text: str, opening: int) -> int:
    """The position after the bracket that closes the one at `opening`, or 0 if it is yet to come."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text, opening):
        depth += (token[0] in ("(", "{", "[")) - (token[0] in (")", "}", "]"))
        if not depth:
            return token.end()
    return 0
