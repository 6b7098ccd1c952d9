"""Brings a new dialogue up to date: from the last exchange that the session kept, and what its chat has gained."""

from collections.abc import Sequence
from dataclasses import replace

from livekit.agents import llm

from sayso.dialogue import Dialogue
from sayso.dialogue.dialogue import LAPSES
from sayso.dialogue.state import State
from sayso.livekit.exchange import Exchange
from sayso.livekit.function_tools import is_ours
from sayso.livekit.items import author_of, finished_calls, mark_of, messages, unanswered
from sayso.llm import Turn
from sayso.toolbox import Call, Toolbox


def next_exchange(
    dialogue: Dialogue, toolbox: Toolbox, earlier: Exchange | None, items: Sequence[llm.ChatItem]
) -> Exchange:
    """Changes nothing in `earlier`, since the session may yet discard the new one."""
    new = [item for item in items if not (earlier and item.id in earlier.seen)]
    asked, history = unanswered(new), dialogue.history
    said = [item for item in messages(items, "assistant") if earlier and author_of(item) == earlier.id]
    state, before, memory = State(), State(), dict(earlier.memory) if earlier else {}
    cut: Turn | None = None
    if earlier:
        state, before = _carried(earlier.dialogue.state, toolbox), _unheard(_carried(earlier.before, toolbox))
        history.extend(turn for turn in earlier.dialogue.history if turn is not earlier.turn)
        # Calls without an outcome come back below, if the session ran them.
        finished = [call for call in earlier.turn.calls if call.public_outcome is not None]
        history.append(replace(earlier.turn, calls=finished))
        if not earlier.is_over:
            state = replace(state, turn=state.turn + 1, called=False)
        if earlier.last_words and not any(mark_of(one) == earlier.last_words and not one.interrupted for one in said):
            cut = history[-1]
        if not (asked and said and dialogue.may_call and _yes_counts(earlier, said[-1], asked)):
            state = _unheard(state)

    calls, unheard = finished_calls(items, dialogue.language.say), list[Call]()
    for at, item in enumerate(new):
        if isinstance(item, llm.FunctionCallOutput) and (call := calls.get(item.id)):
            if not history or history[-1] is cut:
                history.append(Turn(""))
            history[-1].calls.append(call)
            state = replace(state, record=(*state.record, call))
            # A session's own tool may have asked for silence. Ours never do, so the user must have interrupted.
            owed = item.reply_required or is_ours(toolbox.get(call.name))
            if owed and (earlier or not messages(new[at:], "user", "assistant")):
                unheard.append(call)
        elif isinstance(item, llm.ChatMessage) and item is not asked and item not in said:
            text = item.text_content or ""
            if item.role == "user":
                history.append(Turn(text, cut_off=True))  # until a reply turns up
                before, state = state, _unheard(state)
            elif item.role == "assistant":
                answered = history.pop() if history and not history[-1].reply else Turn("")
                history.append(replace(answered, reply=text, cut_off=item.interrupted))
                before = state = replace(_unheard(state), told=text)

    dialogue.restore(state, before, memory, unheard)
    if cut:
        dialogue.cut_off(cut, " ".join(item.text_content or "" for item in said))
        dialogue.forget_early()
    return Exchange(dialogue, toolbox, memory, Turn((asked.text_content or "").strip() if asked else ""), earlier)


def _yes_counts(earlier: Exchange, said: llm.ChatMessage, asked: llm.ChatMessage) -> bool:
    """Apart from how much of the read-back was played, which the dialogue judges."""
    # Unless text is synchronised with audio, the chat keeps all of an interrupted reply, so nobody can tell.
    unknown = said.interrupted and earlier.turn.reply.endswith(" ".join((said.text_content or "").split()))
    lapsed = asked.created_at > said.metrics.get("stopped_speaking_at", said.created_at) + LAPSES
    return earlier.is_over and earlier.read_back.answered_by is None and not (unknown or lapsed)


def _unheard(state: State) -> State:
    return replace(state, pending=state.pending and replace(state.pending, heard=False))


def _carried(state: State, toolbox: Toolbox) -> State:
    """Without tasks for tools that have been taken away. The chat tells which calls are still running."""
    is_offered = state.pending and all(toolbox.get(call.name) for call in state.pending.calls)
    tasks = tuple(task for task in state.tasks if toolbox.get(task.call.name))
    return replace(state, tasks=tasks, running=(), pending=state.pending if is_offered else None)
