"""Spots calls that nobody asked for."""

import re
from collections.abc import Sequence

from sayso.llm.scene import Scene
from sayso.toolbox import Call

_EMPTY_WORDS = re.compile("about|and|any|are|can|for|from|get|given|how|that|the|then|there|this|wh.{1,3}|with|your?")


def is_repeat(call: Call, made: Sequence[Call]) -> bool:
    """Given a result, small models ask for the same call again. Only one that arrived broken may be made anew."""
    return any(
        (earlier.name, _loosely(earlier.arguments)) == (call.name, _loosely(call.arguments))
        for earlier in made
        if earlier.arguments or earlier.failure != "arguments"
    )


def is_uninvited(call: Call, before: Sequence[Call], scene: Scene) -> bool:
    """Small models go on to try the other tools. A further tool must share a word or a value with the request."""
    if not before or any(earlier.name == call.name for earlier in before):
        return False
    # After a turn without calls this one may be a mere "yes", and the request lies in the one before.
    earlier = [f"{turn.transcript} {turn.reply}" for turn in scene.history[-1:] if not turn.calls]
    request = " ".join([*earlier, scene.turn.transcript]).casefold()
    about = " ".join([call.name, *(tool.description for tool in scene.tools if tool.name == call.name)])
    values = [re.escape(str(_loosely(value))) for value in call.arguments.values() if value]
    return not (_stems(about) & _stems(request) or any(re.search(rf"\b{value}\b", request) for value in values))


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[^\W\d_]{3,}", text.casefold()) if not _EMPTY_WORDS.fullmatch(word)}


def _loosely(value: object) -> object:
    """The runner mends slips in arguments, so a repeat may say "3" where the record has 3."""
    if isinstance(value, dict):
        return {key: _loosely(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_loosely(item) for item in value]
    return str(value).strip().casefold().removesuffix(".0")
