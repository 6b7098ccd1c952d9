"""The dialogue's rules: from a state and an event to the next state and what to do. No model has a say in them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from sayso import phrases, values
from sayso.dialogue.outcomes import as_it_is
from sayso.dialogue.state import (
    CutShort,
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

PATIENCE = 4  # turns for which tasks are kept while none of them moves on
RECORD = 200  # calls


def step(state: State, event: Event, setting: Setting) -> Step:
    """Changes neither the state nor the event. The call of a `Run` is a new one, for the runner to fill in."""
    match event:
        case Call():
            return _chosen(state, event, setting)
        case DialogueAct():
            return _understood(state, event, setting)
        case Finished(call):
            record = state.record if call.failure == "arguments" else (*state.record[-RECORD:], call)
            return replace(state, record=record, running=tuple(one for one in state.running if one is not call)), []
        case ModelDone():
            return _resume(state, setting)
        case TurnOver():
            return _ask(state, event, setting)
        case CutShort():
            return step(replace(state, turn=state.turn + 1, called=False), Unheard(), setting)
        case Unheard():
            return replace(state, pending=state.pending and replace(state.pending, heard=False)), []


def _without(state: State, dropped: Callable[[Task], bool]) -> State:
    return replace(state, tasks=tuple(task for task in state.tasks if not dropped(task)))


def _missing(call: Call, tool: Tool | None) -> list[str]:
    return [name for name in (tool.parameters.get("required", ()) if tool else ()) if name not in call.arguments]


def _agree(one: Call, other: Call) -> bool:
    """Whether they may be the same request: one tool, and no value that differs."""
    return one.name == other.name and all(other.arguments.get(key, own) == own for key, own in one.arguments.items())


def _is_pending(state: State, task: Task) -> bool:
    return state.pending is not None and any(task.call is call for call in state.pending.calls)


def _start(state: State, calls: Sequence[Call]) -> Step:
    started = [replace(call) for call in calls]
    return replace(state, running=(*state.running, *started), called=True), [Run(call) for call in started]


def _continued(state: State, call: Call) -> Task | None:
    """The open task that a call is most like. Two calls of one turn are two requests if a value differs."""
    alike = [
        task
        for task in reversed(state.tasks)
        if task.call.name == call.name and (task.touched < state.turn or _agree(task.call, call))
    ]
    return max(
        alike,
        key=lambda task: sum(pair in call.arguments.items() for pair in task.call.arguments.items()),
        default=None,
    )


def _chosen(state: State, chosen: Call, setting: Setting) -> Step:
    call, tool = replace(chosen), setting.toolbox.get(chosen.name)
    # A call to a tool that does not exist is put right by calling another.
    state = _without(state, lambda task: setting.toolbox.get(task.call.name) is None)
    old = _continued(state, call) if call.error is None else None
    group, left_out = state.turn, None
    if old:
        call.arguments = old.call.arguments | call.arguments
        # A task that needed a yes still does, and so does one that goes without a value that the user gave.
        left_out = old.rejected if old.rejected not in call.arguments else None
        dropped_value = left_out is not None and left_out not in _missing(call, tool)
        call.doubtful |= old.call.doubtful or old.stage == "proposed" or dropped_value
        group = old.group if old.stage == "proposed" else group

    runs = False
    if call.error is None and _missing(call, tool):
        new = [Task(call, "gathering", state.turn)]
    elif setting.toolbox.check(call) and tool and _needs_yes(call, tool, setting):
        new = [Task(call, "proposed", state.turn, group)]
    else:  # one that failed its check does not reach its tool, but the model gets to see why
        runs, new = True, [_invalid(call, state.turn)] if call.failure == "arguments" else []

    at = next((at for at, task in enumerate(state.tasks) if task is old), len(state.tasks))
    state = replace(
        state,
        tasks=(*state.tasks[:at], *new, *state.tasks[at + 1 :]),
        pending=None if old and _is_pending(state, old) else state.pending,
        moved=state.turn if old or new else state.moved,
        diverted=state.diverted if old and old.call.arguments == call.arguments else state.turn,
        called=True,
    )
    return _start(state, [call] if runs else [])


def _needs_yes(call: Call, tool: Tool, setting: Setting) -> bool:
    """A misheard phone number or e-mail address passes every check, so only the user can tell."""
    has_contact = phrases.Parameter("", tool.parameters).holds_contact(call.arguments)
    return tool.confirm or call.doubtful or (has_contact and not setting.only_reads(call))


def _invalid(call: Call, turn: int) -> Task:
    """A value that failed its check is asked for again, and the call's other values are kept."""
    named = re.match(r"[^:]*: ([^\s.:]+)[.:]", call.error or "")
    blamed = named[1] if named and named[1] in call.arguments else None
    rest = {name: value for name, value in call.arguments.items() if blamed and name != blamed}
    return Task(Call(call.name, rest, doubtful=call.doubtful), "invalid", turn, rejected=blamed)


def _understood(state: State, act: DialogueAct, setting: Setting) -> Step:
    say = setting.language.say
    # Once a call has been chosen, a yes could be the work of its result and not of the user.
    if act.kind == "yes" and state.pending and state.pending.heard and not state.called:
        left = _without(state, lambda task: _is_pending(state, task))
        return _start(replace(left, pending=None, moved=state.turn), state.pending.calls)
    if act.kind == "no":
        asked = _in_focus(state) or state.tasks
        left = _without(state, lambda task: any(task is one for one in asked))
        return replace(left, pending=None, asked=None), [Say(say.not_done if asked else say.okay)]
    if act.kind == "blocked" and act.call:
        return _block(state, act.call), []
    if act.kind == "status" and act.call:
        return state, [Say(_status(state, act.call, setting))]
    if act.kind == "repeat":
        state = replace(state, diverted=state.turn)
    words = {
        "repeat": state.told,
        "cannot": say.cannot_rest if state.called else say.cannot,
        "unknown": say.cannot_know,
    }
    return state, [Say(words[act.kind])] if words.get(act.kind) else []


def _block(state: State, call: Call) -> State:
    """Only a refusal is safe to try again. After a crash or a missed deadline the deed may be done."""
    last = next((one for one in reversed(state.record) if _agree(one, call)), None)
    if last is None or last.failure != "refused" or any(_agree(task.call, last) for task in state.tasks):
        return state
    return replace(state, tasks=(*state.tasks, Task(last, "blocked", state.turn)), moved=state.turn)


def _status(state: State, asked: Call, setting: Setting) -> str:
    """Whether a deed is done is told from the record, in the tool's own words."""
    say = setting.language.say
    if any(_agree(call, asked) for call in (*state.running, *(task.call for task in state.tasks))):
        return say.not_yet_waiting
    changed = False  # since then, so that the old result may no longer be true
    for call in reversed(state.record):
        if _agree(call, asked):
            outcome = as_it_is(call, setting.toolbox.get(call.name), say) or say.done
            return say.did_earlier if changed and call.error is None else outcome
        changed |= call.failure != "refused" and not setting.only_reads(call)
    return say.not_yet


def _resume(state: State, setting: Setting) -> Step:
    """Try each blocked call again once a step that had not been taken before it has succeeded."""
    ready = [task for task in state.tasks if task.stage == "blocked" and _is_unblocked(state.record, task.call)]
    state = _without(state, lambda task: task in ready)
    actions: list[Run | Say] = []
    for task in ready:
        state, more = _chosen(state, Call(task.call.name, task.call.arguments, doubtful=task.call.doubtful), setting)
        actions += more
    return replace(state, moved=state.turn) if ready else state, actions


def _is_unblocked(record: Sequence[Call], blocked: Call) -> bool:
    at = next((at for at, call in enumerate(record) if call is blocked), 0)
    return any(call.error is None and call.name != blocked.name and call not in record[:at] for call in record[at:])


def _in_focus(state: State) -> list[Task]:
    """What to ask about: the task that moved on last if it lacks a value, or else its group."""
    askable = [task for task in state.tasks if task.stage != "blocked"]
    if not askable:
        return []
    asked = askable[-1] if state.asked else None
    focus = max(askable, key=lambda task: (task.touched, task.stage != "proposed", task is asked))
    if focus.stage != "proposed":
        return [focus]
    return [task for task in askable if task.stage == "proposed" and task.group == focus.group]


def _question(state: State, task: Task, tool: Tool, name: str, turn: TurnOver, setting: Setting) -> list[str]:
    """The question for a value, with more help if the user has tried to give it and failed."""
    language, say = setting.language, setting.language.say
    parameter = phrases.Parameter("", tool.parameters).part(name)
    failed, again = task.stage == "invalid", state.asked == (tool.name, name)
    # Someone whose aside was answered has not tried yet.
    missed = again and state.diverted != state.turn and turn.told in ("", say.cannot, say.cannot_know, say.dont_know)
    beyond = False
    if bounds := parameter.bounds:
        said = values.quantities(turn.heard, setting.today, language.code)
        beyond = any(not bounds[0] <= one <= bounds[1] and one not in task.call.arguments.values() for one in said)
    words = [
        say.invalid if failed else "",
        phrases.allowed_range(parameter, language) if failed or again or beyond else "",
        phrases.question(tool, name, language),
        phrases.another_way(parameter, language, setting.has_keypad) if failed or missed else "",
    ]
    return [text for text in words if text]


def _ask(state: State, turn: TurnOver, setting: Setting) -> Step:
    """End the turn with the question that the latest open task needs."""
    say, toolbox = setting.language.say, setting.toolbox
    words = [say.bad_details] * any(task.stage == "invalid" and not task.rejected for task in state.tasks)
    state = _without(state, lambda task: task.stage == "invalid" and not task.rejected)
    if state.turn - state.moved >= PATIENCE:
        words += [say.not_done] * any(task.stage != "blocked" for task in state.tasks)
        state = replace(state, tasks=())
    # A refusal that asks for another step is this turn's question.
    refused = any(task.stage == "blocked" and task.touched == state.turn for task in state.tasks)
    told, focus = " ".join([turn.told, *words]).strip(), [] if refused else _in_focus(state)
    others = [task for task in state.tasks if all(task is not one for one in focus)]
    pending = asked = None
    if focus and focus[0].stage == "proposed":
        calls = tuple(task.call for task in focus)
        pending = PendingConfirmation(calls, phrases.read_back(calls, toolbox, setting.language, setting.today))
        words += [pending.words, say.go_ahead]
    elif focus and (tool := toolbox.get(focus[0].call.name)):
        name = focus[0].rejected or _missing(focus[0].call, tool)[0]
        words += _question(state, focus[0], tool, name, turn, setting)
        asked, focus = (tool.name, name), [replace(focus[0], stage="gathering")]
    following = replace(state, turn=state.turn + 1, tasks=(*others, *focus), pending=pending, asked=asked, called=False)
    return replace(following, told=told if told or focus else state.told), [Say(text) for text in words]
