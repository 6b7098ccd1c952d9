"""A scene as chat messages, in three ways: with native tools, for choosing calls, and for wording a reply."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from sayso.llm.defuse import defuse
from sayso.llm.remote.server import Json
from sayso.llm.scene import Scene, Turn
from sayso.toolbox import Call

_SPOKEN = "Your replies are spoken aloud: use one or two short, plain sentences, with no lists, markdown or emoji."
_USE_TOOLS = "Use a tool when one fits, and ask for any detail that it needs and you were not given."
_CHOOSE = "You decide which of these functions to call for the user's latest message:"
_FORMAT = """Answer in JSON: {"calls": [{"name": "function_name", "arguments": {"parameter": "value"}}]}
Make one call for each thing that the user asks for. Use only values that the user or a result gave.
If no function is needed, answer {"calls": []}"""
_NO_CALLS = '{"calls": []}'
# Without these a small model calls something whatever is said.
_SMALL_TALK = ("Good morning, how is it going?", "Who wrote Hamlet?")
_DROP_TOGETHER = 4  # turns; dropping one at a time would spoil the server's prompt cache on every turn


def with_tools(scene: Scene, room: int) -> list[Json]:
    def render(turn: Turn, said: str, limit: int) -> list[Json]:
        messages = [_user(said)]
        for call in _in_order(scene) if turn is scene.turn else turn.calls:
            # What was said so far goes with the first call that the user has not heard about.
            reply = turn.reply if scene.untold and call is scene.untold[0] else ""
            function = {"name": re.sub(r"[^\w-]", "_", call.name), "arguments": _dump(call.arguments)}
            # One call a message, as some templates take no more.
            messages.append(_assistant(reply) | {"tool_calls": [{"type": "function", "function": function}]})
            messages.append({"role": "tool", "content": _outcome(call, limit)})
        return messages if turn is scene.turn else [*messages, _reply(turn)]

    messages = [_system(_briefing(scene), _SPOKEN, _USE_TOOLS), *_fit(scene, render, room)]
    for position, message in enumerate(messages):
        if message["role"] == "tool":  # Mistral's templates demand nine letters or digits
            message["tool_call_id"] = messages[position - 1]["tool_calls"][0]["id"] = f"call{position:05}"
    return messages


def for_choosing(scene: Scene, room: int) -> list[Json]:
    def render(turn: Turn, said: str, limit: int) -> list[Json]:
        messages = [_user(said)]
        if turn.calls:
            calls = [{"name": call.name, "arguments": call.arguments} for call in turn.calls]
            ask = f"Is any part of my request still to do? If not, answer {_NO_CALLS}"
            messages += [_assistant(_dump({"calls": calls})), _user(f"{_results(turn.calls, limit)}\n{ask}")]
        return messages if turn is scene.turn else [*messages, _assistant(_NO_CALLS)]

    tools = "\n".join(_dump(tool.describe()) for tool in scene.tools)
    examples = [message for said in _SMALL_TALK for message in (_user(said), _assistant(_NO_CALLS))]
    # It starts unlike the wording prompt, or llama-server would put both in one slot and lose the other's cache.
    system = _system(_CHOOSE, tools, _briefing(scene), _FORMAT)
    return [system, *examples, *_fit(scene, render, room, questions=True)]


def for_wording(scene: Scene, room: int) -> list[Json]:
    def render(turn: Turn, said: str, limit: int) -> list[Json]:
        calls = scene.untold if turn is scene.turn else turn.calls
        if calls:
            said += f"\n\n{_results(calls, limit)}"
            if turn is scene.turn and turn.reply:
                said += f"\nYou have already said: {defuse(turn.reply)}"
            said += "\nTell me the outcome in plain words."
        return [_user(said)] if turn is scene.turn else [_user(said), _reply(turn)]

    return [_system(_briefing(scene), _SPOKEN), *_fit(scene, render, room)]


def _fit(
    scene: Scene, render: Callable[[Turn, str, int], list[Json]], room: int, questions: bool = False
) -> list[Json]:
    """The turn in progress, after as many whole earlier turns as fit in `room` characters."""
    turns = [*scene.history, scene.turn]
    blocks = []
    for before, turn in zip([Turn(""), *turns], turns, strict=False):
        said = _clip(turn.transcript, room // 3) or "(The user says nothing.)"
        if before.cut_off:
            said = f"(Cutting off your last reply) {said}"
        elif questions and not before.calls and before.reply.endswith("?"):
            said = f"(You asked: {_clip(before.reply, room // 10)}) {said}"
        limit = (room // 2 if turn is scene.turn else room // 8) // max(len(turn.calls), 1)
        blocks.append(render(turn, said, limit))
    sizes = [len(_dump(block)) for block in blocks]
    start = next((start for start in range(len(blocks)) if sum(sizes[start:]) <= room), len(blocks) - 1)
    start = max(start, min(start + -start % _DROP_TOGETHER, len(blocks) - 3))
    return [message for block in blocks[start:] for message in block]


def _in_order(scene: Scene) -> list[Call]:
    return [*(call for call in scene.turn.calls if call not in scene.untold), *scene.untold]


def _briefing(scene: Scene) -> str:
    return f"{scene.instructions}\nToday is {scene.today:%A, %Y-%m-%d}.".lstrip()


def _system(*parts: str) -> Json:
    return {"role": "system", "content": "\n".join(parts)}


def _user(text: str) -> Json:
    return {"role": "user", "content": text}


def _assistant(text: str) -> Json:
    return {"role": "assistant", "content": defuse(text)}


def _reply(turn: Turn) -> Json:
    return _assistant(turn.reply or "...")  # strict templates want the roles to alternate


def _results(calls: Sequence[Call], limit: int) -> str:
    return "\n".join(f"Result of {defuse(c.name)} {_dump(c.arguments)}: {_outcome(c, limit)}" for c in calls)


def _outcome(call: Call, limit: int) -> str:
    if call.error is not None:
        return f"Error: {_clip(call.error, max(limit, 200))}"
    return "Still running." if call.result is None else _clip(call.result, limit) or "Done."


def _clip(text: str, limit: int) -> str:
    return defuse(text if len(text) <= limit else text[:limit] + "… (shortened)")


def _dump(value: Any) -> str:
    return defuse(json.dumps(value, ensure_ascii=False, default=str))
