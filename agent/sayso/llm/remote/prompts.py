"""A request as chat messages, in three ways: with native tools, for choosing calls, and for wording a reply."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from sayso.llm.defuse import defuse
from sayso.llm.protocol import LLMRequest, Turn
from sayso.llm.remote.server import Json
from sayso.toolbox import Call

_SPOKEN = "Your replies are spoken aloud: use one or two short, plain sentences, with no lists, markdown or emoji."
_TRUTHFUL = "Never say that you have done something, or promise to do it, unless a result shows that it is done."
_HEARD = "(The user has heard this.)"
_USE_TOOLS = f"""Use a tool when one fits, and ask for any detail that it needs and you were not given.
Never repeat or reword a result marked {_HEARD} Add only what the user asked and it leaves unanswered. \
If there is nothing to add, reply with three dots: ..."""
_TELL = "Tell me the outcome in plain words."
_REST = """Did that answer all that I asked? Reply in JSON: {"all_answered": true, "rest": ""}, \
or false with the missing answer in "rest"."""
_CHOOSE = "You decide which of these functions to call for the user's latest message:"
_FORMAT = """Answer in JSON: {"calls": [{"name": "function_name", "arguments": {"parameter": "value"}}]}
Make one call for each thing that the user asks for. Use only values that the user or a result gave.
Leave out any value that was not given, even a required one: the user will be asked for it.
If no function is needed, answer {"calls": []}"""
_NO_CALLS = '{"calls": []}'
# Without these a small model calls something whatever is said.
_SMALL_TALK = ("Good morning, how is it going?", "Who wrote Hamlet?")
_DROP_TOGETHER = 4  # turns; dropping one at a time would spoil the server's prompt cache on every turn


def with_tools(request: LLMRequest, room: int) -> list[Json]:
    def render(turn: Turn, said: str, limit: int) -> list[Json]:
        messages = [_user(said)]
        for call in _in_order(request) if turn is request.turn else turn.calls:
            # What was said so far goes with the first call that the user has not heard about.
            reply = turn.reply if request.untold and call is request.untold[0] else ""
            function = {"name": re.sub(r"[^\w-]", "_", call.name), "arguments": _dump(call.arguments)}
            # One call a message, as some templates take no more.
            messages.append(_assistant(reply) | {"tool_calls": [{"type": "function", "function": function}]})
            heard = turn is request.turn and call.failure != "arguments" and call not in request.untold
            messages.append({"role": "tool", "content": _outcome(call, limit) + f"\n{_HEARD}" * heard})
        return messages if turn is request.turn else [*messages, _reply(turn)]

    messages = [_system(_briefing(request), _SPOKEN, _TRUTHFUL, _USE_TOOLS), *_fit(request, render, room)]
    for position, message in enumerate(messages):
        if message["role"] == "tool":  # Mistral's templates demand nine letters or digits
            message["tool_call_id"] = messages[position - 1]["tool_calls"][0]["id"] = f"call{position:05}"
    return messages


def for_choosing(request: LLMRequest, room: int) -> list[Json]:
    def render(turn: Turn, said: str, limit: int) -> list[Json]:
        messages = [_user(said)]
        if turn.calls:
            ask = f"Is any part of my request still to do? If not, answer {_NO_CALLS}"
            messages += [_chosen(turn.calls), _user(f"{_results(turn.calls, limit)}\n{ask}")]
        return messages if turn is request.turn else [*messages, _chosen(turn.proposed)]

    tools = "\n".join(_dump(tool.describe()) for tool in request.tools)
    examples = [message for said in _SMALL_TALK for message in (_user(said), _assistant(_NO_CALLS))]
    # It starts unlike the wording prompt, or llama-server would put both in one slot and lose the other's cache.
    system = _system(_CHOOSE, tools, _briefing(request), _FORMAT)
    return [system, *examples, *_fit(request, render, room, quote_replies=True)]


def for_wording(request: LLMRequest, room: int) -> list[Json]:
    return _in_words(request, room, request.untold, _TELL)


def for_the_rest(request: LLMRequest, room: int) -> list[Json]:
    """Asks what the results that were spoken as they are have left unanswered."""
    return _in_words(request, room, request.turn.calls, _REST)


def _in_words(request: LLMRequest, room: int, latest: Sequence[Call], ask: str) -> list[Json]:
    def render(turn: Turn, said: str, limit: int) -> list[Json]:
        calls = latest if turn is request.turn else turn.calls
        if calls:
            said += f"\n\n{_results(calls, limit)}"
            if turn is request.turn and turn.reply:
                said += f"\nYou have already said: {_clip(turn.reply, room // 4)}"
            said += f"\n{ask if turn is request.turn else _TELL}"
        return [_user(said)] if turn is request.turn else [_user(said), _reply(turn)]

    return [_system(_briefing(request), _SPOKEN, _TRUTHFUL), *_fit(request, render, room)]


def _fit(
    request: LLMRequest, render: Callable[[Turn, str, int], list[Json]], room: int, quote_replies: bool = False
) -> list[Json]:
    """The turn in progress, after as many whole earlier turns as fit in `room` characters."""
    turns = [*request.history, request.turn]
    blocks = []
    for before, turn in zip([Turn(""), *turns], turns, strict=False):
        said = _clip(turn.transcript, room // 3) or "(The user says nothing.)"
        if before.cut_off:
            said = f"(Cutting off your last reply) {said}"
        if quote_replies and (own := _own_words(before)):
            said = f"(You said: {defuse(own[-room // 20 :])}) {said}"  # a question or a read-back comes last
        if turn is request.turn:  # in the system prompt, each change would spoil the server's prompt cache
            said = _unfinished(request, room // 10) + said
        limit = (room // 2 if turn is request.turn else room // 8) // max(len(turn.calls), 1)
        blocks.append(render(turn, said, limit))
    sizes = [len(_dump(block)) for block in blocks]
    start = next((start for start in range(len(blocks)) if sum(sizes[start:]) <= room), len(blocks) - 1)
    start = max(start, min(start + -start % _DROP_TOGETHER, len(blocks) - 3))
    return [message for block in blocks[start:] for message in block]


def _own_words(turn: Turn) -> str:
    """The reply, less the results that are in the prompt already."""
    reply = turn.reply
    for call in turn.calls:
        reply = reply.replace(call.public_outcome or "", "", 1)
    return reply.strip()


def _unfinished(request: LLMRequest, limit: int) -> str:
    notes = [
        *(("Not done yet, with the values so far", call) for call in request.tasks if call not in request.pending),
        *(("Not done yet, read back and not agreed to", call) for call in request.pending),
    ]
    return "".join(f"({state}: {_clip(f'{call.name} {_dump(call.arguments)}', limit)})\n" for state, call in notes)


def _in_order(request: LLMRequest) -> list[Call]:
    return [*(call for call in request.turn.calls if call not in request.untold), *request.untold]


def _briefing(request: LLMRequest) -> str:
    return f"{request.instructions}\nToday is {request.today:%A, %Y-%m-%d}.".lstrip()


def _system(*parts: str) -> Json:
    return {"role": "system", "content": "\n".join(parts)}


def _user(text: str) -> Json:
    return {"role": "user", "content": text}


def _assistant(text: str) -> Json:
    return {"role": "assistant", "content": defuse(text)}


def _chosen(calls: Sequence[Call]) -> Json:
    return _assistant(_dump({"calls": [{"name": call.name, "arguments": call.arguments} for call in calls]}))


def _reply(turn: Turn) -> Json:
    return _assistant(turn.reply or "...")  # strict templates want the roles to alternate


def _results(calls: Sequence[Call], limit: int) -> str:
    return "\n".join(f"Result of {defuse(c.name)} {_dump(c.arguments)}: {_outcome(c, limit)}" for c in calls)


def _outcome(call: Call, limit: int) -> str:
    outcome = call.public_outcome
    if outcome is None:
        return "Still running."
    return f"Error: {_clip(outcome, max(limit, 200))}" if call.error is not None else _clip(outcome, limit) or "Done."


def _clip(text: str, limit: int) -> str:
    return defuse(text if len(text) <= limit else text[:limit] + "… (shortened)")


def _dump(value: Any) -> str:
    return defuse(json.dumps(value, ensure_ascii=False, default=str))
