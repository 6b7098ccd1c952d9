"""The dialogue's rules: from a state and an event to the next state and what to do. No model has a say in them."""

import re
from collections.abc import Callable
from dataclasses import replace

from sayso import phrases
from sayso.dialogue.outcomes import as_it_is
from sayso.dialogue.state import (
    Event,
    Finished,
    ModelDone,
    PendingConfirmation,
    Run,
    Say,
    Setting,
    State,
    Step,
    Task,
    TurnOver,
    Unheard,
)
from sayso.llm import DialogueAct
from sayso.toolbox import Call, Tool

PATIENCE = 4  # turns for which a task is kept without moving on
RECORD = 200  # calls


def step(state: State, event: Event, setting: Setting) -> Step:
    match event:
        case Call():
            return _chosen(state, event, setting)
        case DialogueAct():
            return _understood(state, event, setting)
        case Finished(call):
            return replace(state, record=(*state.record[-RECORD:], call)), []
        case ModelDone():
            return _resume(state, setting)
        case TurnOver(told):
            return _ask(replace(state, told=told or state.told), setting)
        case Unheard():
            return replace(state, pending=state.pending and replace(state.pending, heard=False)), []


def _without(state: State, dropped: Callable[[Task], bool]) -> State:
    return replace(state, tasks=tuple(task for task in state.tasks if not dropped(task)))


def _missing(call: Call, tool: Tool | None) -> list[str]:
    return [name for name in (tool.parameters.get("required", ()) if tool else ()) if name not in call.arguments]


def _is_pending(state: State, task: Task) -> bool:
    return state.pending is not None and any(task.call is call for call in state.pending.calls)


def _chosen(state: State, call: Call, setting: Setting) -> Step:
    tool, state = setting.toolbox.get(call.name), replace(state, called=True)
    # It carries on the open task that it is most like. Two whole calls of one turn are two requests.
    alike = [
        task
        for task in state.tasks
        if task.call.name == call.name
        and (task.touched < state.turn or task.call.arguments.items() <= call.arguments.items())
    ]
    if alike and call.error is None:
        task = max(
            reversed(alike), key=lambda one: sum(pair in call.arguments.items() for pair in one.call.arguments.items())
        )
        call.arguments = task.call.arguments | call.arguments
        call.doubtful |= task.call.doubtful or task.stage == "proposed"
        # Calls that were read back together are read back together again.
        together = [one for one in state.tasks if _is_pending(state, task) and _is_pending(state, one)]
        tasks = [replace(one, touched=state.turn) if one in together else one for one in state.tasks if one is not task]
        state = replace(state, tasks=tuple(tasks))
    if call.error is None and _missing(call, tool):
        return replace(state, tasks=(*state.tasks, Task(call, "gathering", state.turn))), []
    if setting.toolbox.check(call) and tool and (tool.confirm or call.doubtful):
        return replace(state, tasks=(*state.tasks, Task(call, "proposed", state.turn))), []
    return state, [Run(call)]


def _understood(state: State, act: DialogueAct, setting: Setting) -> Step:
    say = setting.language.say
    if act.kind == "yes" and state.pending and state.pending.heard:
        agreed = [Run(task.call) for task in state.tasks if _is_pending(state, task)]
        return replace(_without(state, lambda task: _is_pending(state, task)), pending=None, called=True), [*agreed]
    if act.kind == "no":
        latest = max((task.touched for task in state.tasks), default=0)
        left = _without(state, lambda task: _is_pending(state, task) if state.pending else task.touched == latest)
        return replace(left, pending=None), [Say(say.not_done if state.tasks else say.okay)]
    if act.kind == "blocked" and act.call:
        known = any(task.call.name == act.call.name for task in state.tasks) or act.call is not _last(
            state, act.call.name
        )
        return state if known else replace(state, tasks=(*state.tasks, Task(act.call, "blocked", state.turn))), []
    if act.kind == "status" and act.call:
        return state, [Say(_status(state, act.call, setting))]
    words = {
        "repeat": state.told,
        "cannot": say.cannot_rest if state.called else say.cannot,
        "unknown": say.cannot_know,
    }
    return state, [Say(words[act.kind])] if words.get(act.kind) else []


def _last(state: State, name: str) -> Call | None:
    return next((call for call in reversed(state.record) if call.name == name), None)


def _status(state: State, asked: Call, setting: Setting) -> str:
    """Whether a deed is done is told from the record, in the tool's own words."""
    say = setting.language.say
    if any(task.call.name == asked.name for task in state.tasks):
        return say.not_yet_waiting
    for call in reversed(state.record):
        if call.name == asked.name and all(
            call.arguments.get(name, one) == one for name, one in asked.arguments.items()
        ):
            outcome = as_it_is(call, setting.toolbox.get(call.name), say)
            # A later change may have undone it, so the old result would no longer be true.
            return (outcome or say.done) if call is state.record[-1] or call.error else say.did_earlier
    return say.not_yet


def _resume(state: State, setting: Setting) -> Step:
    """Try a blocked call again once a tool that had not been used before it has succeeded."""
    for task in state.tasks:
        at = next((at for at, call in enumerate(state.record) if call is task.call), None)
        if task.stage == "blocked" and at is not None:
            before, since = (
                {call.name for call in part if not call.error} for part in (state.record[:at], state.record[at:])
            )
            if since - before:
                again = Call(task.call.name, task.call.arguments, doubtful=task.call.doubtful)
                return _chosen(_without(state, lambda one, task=task: one is task), again, setting)  # type: ignore[misc]
    return state, []


def _ask(state: State, setting: Setting) -> Step:
    """End the turn with the question that the latest open task needs."""
    say, toolbox = setting.language.say, setting.toolbox
    state, words = _reopen(state, setting)
    lapsed = [task for task in state.tasks if state.turn - task.touched >= PATIENCE]
    words += [say.not_done] * any(_is_pending(state, task) for task in lapsed)
    state = _without(state, lambda task: task in lapsed)
    following = replace(state, turn=state.turn + 1, pending=None, asked=None, called=False)
    if askable := [task for task in state.tasks if task.stage != "blocked"]:
        focus = max(askable, key=lambda task: (task.touched, task.stage == "gathering"))
        tool = toolbox.get(focus.call.name)
        if focus.stage == "gathering" and tool:
            name = _missing(focus.call, tool)[0]
            words.append(phrases.question(tool, name, setting.language))
            following = replace(following, asked=(tool.name, name))
        else:
            calls = tuple(task.call for task in askable if task.touched == focus.touched)
            read_back = phrases.read_back(calls, toolbox, setting.language, setting.today)
            words += [read_back, say.go_ahead]
            following = replace(following, pending=PendingConfirmation(calls, read_back))
        following = replace(following, tasks=(*(task for task in state.tasks if task is not focus), focus))
    return following, [Say(text) for text in words]


def _reopen(state: State, setting: Setting) -> tuple[State, list[str]]:
    """A value that failed its check is asked for again, and the call's other values are kept."""
    call, say = state.record[-1] if state.record and state.called else None, setting.language.say
    if call is None or call.failure != "arguments":
        return state, []
    state = replace(state, record=state.record[:-1])
    tool, cause = setting.toolbox.get(call.name), (call.error or "").partition(": ")[2]
    blamed = re.match(r"\w*", cause)
    rest = Call(call.name, {name: value for name, value in call.arguments.items() if blamed and name != blamed[0]})
    rest.doubtful = call.doubtful
    if not _missing(rest, tool):
        return state, [say.bad_details]
    return replace(state, tasks=(*state.tasks, Task(rest, "gathering", state.turn))), [say.invalid]
