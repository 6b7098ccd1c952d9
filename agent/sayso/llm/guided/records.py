"""Says a record of named values by rule. A model takes a second or two over it, and may get it wrong."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sayso import phrases
from sayso.english import lexicon
from sayso.english.sentence import unjoin
from sayso.llm.guided.embedder import Embedder
from sayso.toolbox import Call

ALL_OF = 5  # fields; of a larger record, only those that bear most on the question are told
SOME = 4
MAX_FIELDS = 60
MAX_TEXT = 60  # characters of a value; more is prose, which the model sums up
BEARS = 0.3  # the likeness from which a field is what the question asks about
PER_SENTENCE = 3
UNITS = {
    **{code.lower(): code for code in ("USD", "EUR", "GBP", "JPY", "CAD", "AUD", "CHF")},
    **{"pct": "percent", "c": "degrees Celsius", "celsius": "degrees Celsius", "deg": "degrees"},
    **{"f": "degrees Fahrenheit", "fahrenheit": "degrees Fahrenheit", "kmh": "km/h", "kph": "km/h"},
    **{"min": "minutes", "mins": "minutes", "sec": "seconds", "hrs": "hours", "ms": "milliseconds"},
    **{"m": "metres", "g": "grams", "kwh": "kWh", "hpa": "hPa", "mb": "megabytes", "gb": "gigabytes"},
    **{unit: unit for unit in "percent degrees seconds minutes hours days weeks months years cents dollars".split()},
    **{unit: unit for unit in "euros miles metres meters feet grams litres liters watts mph km cm mm kg".split()},
}
FOR_MACHINES = re.compile(r"(?:.* )?(?:id|uuid|url|uri|href|icon|epoch|timestamp|lat|lon|lng|latitude|longitude)")
WENT_WELL = [("ok", True), ("success", True), ("found", True), ("status", "ok"), ("status", "success")]
IS_SO = re.compile(r"(?:in|on|out|at|under) .+|\w+(?:ed|ing|able|ive)|open|ready|free|busy|valid|late|online|on|paid")


class Field(NamedTuple):
    label: str
    value: Any


def fields(result: str) -> list[Field]:
    """The values of a JSON object, however nested. Empty for any other result."""
    try:
        record = json.loads(result)
    except (ValueError, RecursionError):
        return []
    record = record[0] if isinstance(record, list) and len(record) == 1 else record
    return list(_flatten(record, "")) if isinstance(record, dict) else []


def _flatten(record: dict[str, Any], parent: str) -> Iterator[Field]:
    for key, value in record.items():
        label = f"{parent} {unjoin(key)}".strip()
        if isinstance(value, dict):
            yield from _flatten(value, "" if label in ("data", "result", "main", "details") else label)
        elif value not in (None, ""):
            yield Field(label, value)


def news(call: Call) -> list[Field]:
    """The fields that do more than repeat the call's arguments or report that it worked."""
    given = [str(value).casefold() for value in call.arguments.values() if isinstance(value, str)]
    given_numbers = {(unjoin(name), str(value)) for name, value in call.arguments.items()}
    return [
        field
        for field in fields(call.result or "")
        if str(field.value).casefold() not in given
        and (field.label, str(field.value)) not in given_numbers
        and not any(field.label == label and field.value == value for label, value in WENT_WELL)
    ]


def tell_record(call: Call, question: str, embedder: Embedder) -> str | None:
    """None where the rules would not give good English, or might leave out what matters."""
    told = news(call)
    if len(told) > MAX_FIELDS or not all(_is_brief(field.value) for field in told):
        return None
    if len(told) > ALL_OF:
        told = [field for field in told if not FOR_MACHINES.fullmatch(field.label)]
    bearing = {field.label: embedder.likeness(field.label, question) for field in told}
    ranked = sorted(told, key=lambda field: -bearing[field.label] * (bearing[field.label] >= BEARS))
    chosen = ranked if len(told) <= ALL_OF else ranked[:SOME]
    facts = [_fact(*field, "" if at else _subject(call)) for at, field in enumerate(chosen)]
    if not facts or not all(facts):
        return None
    sentences = (phrases.series(facts[at : at + PER_SENTENCE]) for at in range(0, len(facts), PER_SENTENCE))
    return " ".join(phrases.as_sentence(text[0].upper() + text[1:]) for text in sentences)


def _is_brief(value: Any) -> bool:
    if isinstance(value, list):
        return len(value) <= 6 and all(not isinstance(item, dict | list) and _is_brief(item) for item in value)
    return len(str(value)) <= MAX_TEXT


def _subject(call: Call) -> str:
    """What the record is about, if the call names one thing."""
    if len(call.arguments) != 1:
        return ""
    ((name, value),) = call.arguments.items()
    if type(value) is int or str(value).isdigit():
        return f"{re.sub(r'(?<=.) (number|id|no)$', '', unjoin(name))} {value}"
    return value if isinstance(value, str) and len(value.split()) <= 4 and value[:1].isalpha() else ""


def _fact(label: str, value: Any, subject: str) -> str:
    """One field as a clause, or "" if its label is of no known shape."""
    words, about = label.split(), f" for {subject}" * bool(subject)
    if not words or words[0] in lexicon.QUESTION_WORDS - {"is", "has"} or not words[0].isalpha():
        return ""
    if isinstance(value, bool):
        return _state(words, value, subject or "it")
    if words[0] in ("is", "has"):
        return ""
    if isinstance(value, int | float):
        value = round(value, 2) if abs(value) >= 1 else float(f"{value:.3g}") or 0
        if amount := _amount(words, value, about):
            return amount
    many = isinstance(value, list) and len(value) != 1
    text = phrases.series([str(item) for item in value] or ["none"]) if isinstance(value, list) else str(value)
    text = text.replace("_", " ") if text.islower() and "@" not in text else text
    if words[-1] in lexicon.PREPOSITIONS or words[0] in lexicon.PREPOSITIONS:  # "opens at", "due on", "from"
        verb = "" if _is_plural(words[0]) else "was " if words[0].endswith("ed") else "is "
        return f"{subject or 'it'} {verb}{label} {text}" if words[-1] in lexicon.PREPOSITIONS else ""
    return f"the {label}{about} {'are' if many or _is_plural(words[-1]) else 'is'} {text}"


def _state(words: list[str], value: bool, it: str) -> str:
    rest = " ".join(words[1:])
    if words[0] == "has" and rest:
        return f"{it} has {'no ' * (not value)}{rest}"
    if words == ["found"]:
        return "I found nothing" + f" for {it}" * (it != "it")
    state = rest if words[0] == "is" else " ".join(words)
    return f"{it} is {'not ' * (not value)}{state}" if state and (words[0] == "is" or IS_SO.fullmatch(state)) else ""


def _amount(words: list[str], value: float, about: str) -> str:
    """A number whose label holds its unit, or names what it counts."""
    *rest, last = words
    unit = UNITS.get(last)
    if last == "min" and not set(rest) & {"delay", "duration", "time", "wait", "eta", "length"}:
        unit = None  # it is as likely a minimum
    if unit and (rest or len(last) > 2):
        amount = f"{value} {unit.removesuffix('s') if value == 1 and ' ' not in unit else unit}"
        name = " ".join(rest[:-1] if rest[-1:] == ["in"] else rest)
        return f"the {name}{about} is {amount}" if name else f"it is {amount}{about}"
    counted = words[1:] if words[0] in ("num", "total") else words
    if isinstance(value, int) and counted and (_is_plural(counted[0]) or _is_plural(last) or counted[0] == "in"):
        if last in lexicon.PREPOSITIONS or "like" in words:
            return ""
        things = " ".join(word.removesuffix("s") if value == 1 and _is_plural(word) else word for word in counted)
        return f"there {'is' if value == 1 else 'are'} {value} {things}{about}"
    return ""


def _is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is", "news"))
