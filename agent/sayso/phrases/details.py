"""The values of a call, each with as many words as it needs to be understood."""

from collections.abc import Mapping
from datetime import date, time

from sayso.languages import Language
from sayso.phrases import grammar
from sayso.phrases.grammar import wording
from sayso.phrases.parameters import Parameter
from sayso.phrases.values import is_empty, moment_of, spoken


def details(values: Mapping[str, object], whole: Parameter, language: Language, today: date) -> str:
    """In the order of the schema. A null is left out only where it means the same as no value."""
    return _listed(_given(values, whole), language, today)


def after_deed(values: Mapping[str, object], whole: Parameter, direction: str, language: Language, today: date) -> str:
    """The details as they go on from an English deed: choices before a date, and no colon before a preposition."""
    given = _given(values, whole)
    if not given:
        return ""
    first, value = given[0]
    if when := moment_of(value, first):
        if first.occasion == "new":
            first.preposition, first.nouns = "to", []
        given.sort(key=lambda pair: not pair[0].choices or bool(pair[0].preposition))
        follows_deed = given[0][0] is first and (direction != "on" or not isinstance(when, time))
        if not (first.preposition or first.occasion) and (follows_deed or direction == "to"):
            first.preposition = direction
    first, value = given[0]
    text = _listed(given, language, today)
    has_lead = first.preposition or moment_of(value, first)  # a value's own first word may look like one
    return f" {text}" if has_lead and text.partition(" ")[0] in grammar.PREPOSITIONS else f": {text}"


def _given(values: Mapping[str, object], whole: Parameter) -> list[tuple[Parameter, object]]:
    order = [*whole.schema.get("properties", {}), *values]
    given = [(whole.part(name), values[name]) for name in sorted(values, key=order.index)]
    return [(part, value) for part, value in given if value is not None or part.schema.get("default") is not None]


def _listed(given: list[tuple[Parameter, object]], language: Language, today: date) -> str:
    text, before, after_day = "", "", False
    for at, (parameter, value) in enumerate(given):
        when = moment_of(value, parameter)
        role = parameter.preposition if when is None or parameter.preposition in ("from", "to", "until") else ""
        if when is not None and not role:
            role = "day" if not isinstance(when, time) else "" if parameter.occasion else "time"
        runs_on = (after_day and role == "time") or (before == "from" and role in ("to", "until"))
        rivals = [other for other, _ in given if other is not parameter]
        bare = _speaks_for_itself(value, parameter, rivals, is_first=at == 0)
        text += ("" if not at else " " if runs_on else ", ") + _detail(value, parameter, bare, language, today)
        before, after_day = role, isinstance(when, date)
    return text


def _speaks_for_itself(value: object, parameter: Parameter, rivals: list[Parameter], is_first: bool) -> bool:
    if parameter.label in grammar.CONTENTS:
        return True
    if parameter.kind in ("phone", "email"):
        return parameter.kind == "email" and all(rival.kind != "email" for rival in rivals)
    if parameter.is_identifier or isinstance(value, int | float):
        return False
    if parameter.choices:
        is_vague = str(value).lower() in grammar.GRADES or len(str(value)) == 1
        return not rivals or not (is_vague or any(value in rival.choices for rival in rivals))
    return is_first and all(rival.head != parameter.head for rival in rivals)


def _detail(value: object, parameter: Parameter, bare: bool, language: Language, today: date) -> str:
    words, name = wording(language), " ".join(parameter.words)
    if isinstance(value, dict) and value:
        said = details(value, parameter, language, today) or words.tell["none"]
    elif isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        said = "; ".join(details(item, parameter.item, language, today) or words.tell["none"] for item in value)
    else:
        said = spoken(value, parameter, language, today)
    if isinstance(value, bool):
        return said if parameter.is_switch else _flag(value, parameter) if words.is_english else f"{name}: {said}"
    if is_empty(value):
        return f"no {parameter.label}" if words.is_english and parameter.label else f"{name}: {said}"
    lead = parameter.preposition
    if not words.is_english and lead in ("from", "to", "until"):
        lead = words.tell[lead]
    if when := moment_of(value, parameter):
        if "birth" in parameter.label or (parameter.occasion and parameter.nouns[0] in grammar.MOMENTS):
            return f"{parameter.label} {said}"
        if parameter.preposition in ("", "at", "on"):
            return _join(
                parameter.occasion, words.tell["at_time" if isinstance(when, time) else "on_date"].format(said)
            )
        return _join(parameter.occasion, lead, said)
    if isinstance(value, int | float):
        return _join(lead, _quantity(said, value, parameter, bare, words.is_english))
    is_named = not bare and (not lead or parameter.is_identifier or len(parameter.nouns) > 1)
    return _join(lead, parameter.label if is_named else "", said)


def _quantity(said: str, number: float, parameter: Parameter, bare: bool, in_english: bool) -> str:
    unit = parameter.unit if in_english else ""
    noun = parameter.counted or unit
    if not noun:
        return _join("" if bare else parameter.label, said)
    measure = "" if parameter.counted or parameter.measure in grammar.CONTENTS else parameter.measure
    return _join(measure, said, grammar.singular(noun) if number == 1 and in_english else noun)


def _flag(value: bool, parameter: Parameter) -> str:
    first, *rest = parameter.words
    name = " ".join(parameter.words)
    if rest and first in ("has", "with"):
        return _join("with" if value else "without", *rest)
    if rest and first == "is":
        return _join("" if value else "not", *rest)
    if value:
        return name
    if first in grammar.VERBS:
        return f"don't {name}"
    if first in ("no", "not") or not parameter.label:
        return f"{name}: no"
    return f"not {name}" if grammar.is_adjective(parameter.words[-1]) else f"no {name}"


def _join(*words: str) -> str:
    return " ".join(filter(None, words))
