"""Whether what a model wrote comes from what was said or returned."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from sayso.values.dates import dates, find_dates
from sayso.values.dictation import codes
from sayso.values.locales import measures
from sayso.values.numbers import CENTS, MONEY, durations, numbers
from sayso.values.offers import candidates
from sayso.values.respelling import corrections
from sayso.values.sentence import Mention, Sentence, read
from sayso.values.spans import locate, respell
from sayso.values.times import CERTAIN, LIKELY, times

_MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)?[T ]?(?:(\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?")


def is_grounded(
    name: str, schema: dict[str, Any], value: Any, texts: Sequence[str], today: date, language: str = "en"
) -> bool:
    """Whether every scalar in a value is given by one of the texts or by the schema."""
    if (
        value is None
        or isinstance(value, bool)
        or value in (*schema.get("enum", ()), schema.get("default"), schema.get("const"))
    ):
        return True
    if options := schema.get("anyOf") or schema.get("oneOf"):
        shared = {key: item for key, item in schema.items() if key not in ("anyOf", "oneOf")}
        options = [shared | _schema(option) for option in options if _schema(option).get("type") != "null"]
        return any(is_grounded(name, option, value, texts, today, language) for option in options)
    if isinstance(value, dict):
        known, other = schema.get("properties", {}), schema.get("additionalProperties")
        return all(
            is_grounded(key, _schema(known.get(key, other)), item, texts, today, language)
            for key, item in value.items()
        )
    if isinstance(value, list):
        rest = {"description": schema.get("description", "")} | _schema(schema.get("items"))
        schemas = [*map(_schema, schema.get("prefixItems", ())), *[rest] * len(value)]
        return all(is_grounded(name, schemas[at], item, texts, today, language) for at, item in enumerate(value))

    def offered(**form: str) -> list[Any]:
        return [each for text in texts for each in candidates(name, schema | form, text, today, language)]

    if not isinstance(value, str):
        return value in offered(type="number")
    if value and (moment := _MOMENT.fullmatch(value)):  # the day and the time may come from different turns
        day, clock = moment.groups()
        plain = {"type": "string", "pattern": ""}
        on_day = not day or day in offered(**plain, format="date") or (bool(clock) and day == today.isoformat())
        if on_day and (not clock or clock in offered(**plain, format="time")):
            return True
    squashed = _squash(value)
    if not squashed or squashed in map(_squash, offered(type="string") + offered(type="string", format="")):
        return True
    spelled = corrections([read(text, language) for text in texts])
    for text in {*texts, *(respell(text, spelled) for text in texts if spelled)}:
        said = read(text, language)
        if locate(value, said) or _singular(read(value, language)) in _singular(said):
            return True
        if any(squashed == _squash(each.value) for each in codes(said)):
            return True
    return False


def _schema(node: Any) -> dict[str, Any]:
    return node if isinstance(node, dict) else {}


def _singular(said: Sentence) -> str:
    """The keys, less the endings of plurals and possessives."""
    return " ".join(["", *(re.sub(r"(?<=...)(?:'s|e?s|e)$", "", key) for key in said.keys), ""])


def _squash(text: str) -> str:
    """Without case and punctuation, other than the signs of arithmetic."""
    return re.sub(r"[^\w+*/@]", "", text.casefold())


def unfounded_figures(reply: str, sources: Sequence[str], today: date, language: str = "en") -> list[str]:
    """The numbers, prices, clock times and dates in a reply that no source gives in any form."""
    known: set[Any] = {today, (today.month, today.day), today.year}
    for source in sources:
        known.update(_figures(read(source, language), today))
    said = read(reply, language)
    stated = [each for each in find_dates(said, today).stated if each.rank == 0]
    clocks = [each for each in times(said) if each.rank <= CERTAIN + 1]
    # Each is a phrase, and whether one of its readings is known. An earlier kind of figure claims its words.
    readings = [(each.span, each.value in known or _is_known_day(said, each, known)) for each in stated]
    readings += [(each.span, each.value in known) for each in clocks]
    founded = [each.span for each in durations(said) if ("seconds", each.value) in known]
    founded += [each.span for each in codes(said) if len(each.value) > 3 and each.value in known]
    founded += [each.span for each in times(said) if each.rank <= LIKELY + 1 and each.value in known]
    founded += [each.span for each in dates(said, today) if each.value in known and len(each.span) > 2]
    readings += [(each.span, abs(each.value) in known) for each in numbers(said) if _is_figure(said, each)]
    # "At 5" may be no time at all.
    bare = {each.span for each in clocks if len(each.span) == 1 and ":" not in said.keys[each.span.start]}
    verdicts: dict[range, bool] = {}
    claimed: dict[int, range] = {}
    for span, is_known in readings:
        owner = next((claimed[at] for at in span if at in claimed), span)
        if owner == span or (owner in bare and is_known):
            verdicts[owner] = verdicts.get(owner, False) or is_known
            claimed |= dict.fromkeys(owner, owner)
    excused = {at for span in founded for at in span}
    numeric = {each.span for each in numbers(said)}
    unknown = [
        span
        for span, is_known in verdicts.items()
        if not is_known and not (span in numeric and excused.issuperset(span))
    ]
    return list(dict.fromkeys(_quote(said, span) for span in sorted(unknown, key=lambda span: span.start)))


def _is_known_day(said: Sentence, day: Mention, known: set[Any]) -> bool:
    """A date that is said with no year agrees with any year."""
    has_year = any(str(day.value.year) in key for key in said.keys[day.span.start : day.span.stop])
    return not has_year and (day.value.month, day.value.day) in known


def _is_figure(said: Sentence, number: Mention) -> bool:
    """Not "the one", "first", "a couple" or "half", which are more often turns of phrase."""
    words = said.quote(number.span).lower()
    if words in ("one", "first", "second", "third") or (
        said.language != "en" and number.value == 1 and words.isalpha()
    ):
        unit = said.key(number.span.stop).removesuffix("s")
        return words == "one" and unit != "second" and (unit in measures() or unit in (*MONEY, *CENTS))
    if not said.unbroken(number.span):  # a list, whose items are judged one by one
        return False
    return any(said.keys[at][-1].isdigit() or said.keys[at][0].isdigit() for at in number.span) or "dozen" in words


def _quote(said: Sentence, span: range) -> str:
    return said.quote(range(span.start - (said.key(span.start - 1) in ("$", "£", "€", "¥", "₹")), span.stop))


def _figures(said: Sentence, today: date) -> Iterator[Any]:
    yield from (abs(each.value) for each in numbers(said))
    yield from (int(key) for key in said.keys if key.isdecimal() and len(key) <= 30)
    yield from (("seconds", each.value) for each in durations(said))
    yield from (each.value for each in codes(said))
    for each in dates(said, today):
        yield from (each.value, (each.value.month, each.value.day))
        if each.rank == 0:
            yield from (each.value.day, each.value.year)
    structure = _json(said.text)
    yield from _lengths(structure)
    # A caller's "four" may be a time, but a count or a price in JSON is none.
    for each in (each for each in times(said) if structure is None or each.rank <= CERTAIN + 1):
        yield each.value
        if each.rank <= CERTAIN + 1 and not each.value.minute:  # "open from 9 to 5"
            yield each.value.hour % 12 or 12


def _json(text: str) -> Any:
    opening = re.search(r"[\[{]", text)
    try:
        return json.JSONDecoder().raw_decode(text, opening.start())[0] if opening else None
    except (ValueError, RecursionError):  # a sentence with a bracket in it
        return None


def _lengths(node: Any) -> Iterator[int]:
    if isinstance(node, list):
        yield len(node)
    for child in node if isinstance(node, list) else node.values() if isinstance(node, dict) else ():
        yield from _lengths(child)
