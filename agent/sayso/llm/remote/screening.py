"""Spots calls that nobody asked for."""

import re
from collections.abc import Sequence

from sayso.english import form, lexicon
from sayso.english.sentence import Sentence, unjoin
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
    request, about = _request(scene).casefold(), f"{call.name} {_description(call, scene)}"
    values = [re.escape(str(_loosely(value))) for value in call.arguments.values() if value]
    return not (_stems(about) & _stems(request) or any(re.search(rf"\b{value}\b", request) for value in values))


def is_doubtful(call: Call, scene: Scene) -> bool:
    """Whether it may come from a misread question, or from orders planted in a result, and not from the user."""
    said, description = Sentence(scene.turn.transcript), _description(call, scene)
    verb = form.main_verb(call.name, description)
    if verb in lexicon.CHANGING_VERBS and form.asks_whether(said) and form.is_question(said):
        return True
    seen = [one for turn in (*scene.history, scene.turn) for one in turn.calls if one.failure != "arguments"]
    if not seen:
        return False
    last = next((turn for turn in reversed(scene.history) if turn.calls), None)
    if last and not scene.turn.calls and form.is_follow_up(said) and call.name in [one.name for one in last.calls]:
        return False
    request = Sentence(_request(scene))
    named = bool(_stems(f"{unjoin(call.name)} {description}") & _stems(request.text))
    if verb in lexicon.READING_VERBS:  # a chain may need a look-up that the user did not name
        outcomes = (f"{one.result} {one.error}" for one in seen if one.name != call.name)
        return not named and any(_stems(unjoin(call.name)) <= _stems(unjoin(outcome)) for outcome in outcomes)
    if verb in lexicon.UNDOING_VERBS:
        return not (named and set(request.keys) & lexicon.UNDOING_WORDS)
    parts = [said.part(span) for span in form.split_requests(said)]
    only_looks = all(form.is_question(part) or form.verb(part) in lexicon.READING_VERBS for part in parts)
    return not named or (verb in lexicon.CHANGING_VERBS and only_looks)


def _request(scene: Scene) -> str:
    """After a turn without calls this one may be a mere "yes", and the request lies in the one before."""
    earlier = [f"{turn.transcript} {turn.reply}" for turn in scene.history[-1:] if not turn.calls]
    return " ".join([*earlier, scene.turn.transcript])


def _description(call: Call, scene: Scene) -> str:
    return next((tool.description for tool in scene.tools if tool.name == call.name), "")


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[^\W\d_]{3,}", text.casefold()) if not _EMPTY_WORDS.fullmatch(word)}


def _loosely(value: object) -> object:
    """The runner mends slips in arguments, so a repeat may say "3" where the record has 3."""
    if isinstance(value, dict):
        return {key: _loosely(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_loosely(item) for item in value]
    return str(value).strip().casefold().removesuffix(".0")
