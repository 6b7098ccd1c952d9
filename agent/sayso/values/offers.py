"""The candidates for one parameter."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import Any

from sayso.values.arithmetic import sums
from sayso.values.currencies import currencies
from sayso.values.dates import dates, find_dates
from sayso.values.details import email_addresses, phone_numbers
from sayso.values.dictation import codes, spellings
from sayso.values.emails import emails
from sayso.values.numbers import CENTS, durations, in_unit, numbers, whole
from sayso.values.sentence import Mention, Sentence, likeliest, read, unjoin
from sayso.values.times import CERTAIN, times

_UNIT = re.compile(r"\b(millisecond|second|sec|minute|min|hour|hr|day|night|week|month|year)s\b")
_ABOUT_DATE = re.compile(r"\b(dates?|day|birthday|birthdate|dob|deadline|when|yyyy)\b")
_ABOUT_TIME = re.compile(r"\b(time|when|hh)\b")
_ABOUT_BIRTH = re.compile(r"\b(birth|born|dob)")
_ABOUT_COUNT = re.compile(r"\b(quantity|qty|count|how many|number of)\b")
_SHORTEST_CODE = 5  # characters; a shorter one may be a time or a price
_MOST_DATES = 12  # that one time is paired with


def candidates(name: str, schema: dict[str, Any], text: str, today: date, language: str = "en") -> list[Any]:
    """The values that one text may give for a scalar parameter, the likeliest first."""
    said = read(text, language)
    kind, form = schema.get("type", "string"), schema.get("format", "")
    if form in ("phone", "email"):
        found = likeliest(phone_numbers(said) if form == "phone" else email_addresses(said))
    else:
        found = _values(unjoin(name), str(schema.get("description", "")).lower(), str(kind), form, said, today)
    return [value for value in found if _fits(value, schema)]


def quantities(text: str, today: date, language: str = "en") -> list[float]:
    """The likeliest reading of each number that is no part of a date or a time of day."""
    said = read(text, language)
    taken = {at for each in dates(said, today) if each.rank == 0 for at in each.span}
    taken |= {at for each in times(said) if each.rank <= CERTAIN + 1 for at in each.span}
    return [each.value for each in numbers(said) if each.rank == 0 and taken.isdisjoint(each.span)]


def date_notes(text: str, today: date, language: str = "en") -> list[tuple[str, str]]:
    """The words of each date that needs the calendar to work out, and its likeliest reading."""
    said = read(text, language)
    notes: dict[int, tuple[str, str]] = {}
    for each in find_dates(said, today).relative:
        if each.rank == 0:
            notes.setdefault(each.span.start, (said.quote(each.span), each.value.isoformat()))
    return list(dict.fromkeys(notes[at] for at in sorted(notes)))


def dictation_notes(text: str, today: date, language: str = "en") -> list[tuple[str, str]]:
    """The words of a dictated code or long number that makes up most of the text, and how it is written."""
    said = read(text, language)
    others = [each.span for each in (*numbers(said), *dates(said, today), *times(said)) if each.rank == 0]
    for each in codes(said):
        words = said.quote(each.span)
        is_code = each.rank == 0 and len(each.value) >= _SHORTEST_CODE and not each.value.isalpha()
        is_other = any(each.span.start >= span.start and each.span.stop <= span.stop for span in others)
        if is_code and not is_other and len(each.span) > max(3, len(said) / 2) and re.search(r"[^\W\d]", words):
            return [(words, each.value)]
    return []


@lru_cache(4096)
def _values(name: str, description: str, kind: str, form: str, said: Sentence, today: date) -> list[Any]:
    about = f"{name} {description}"
    if kind in ("integer", "number"):
        return likeliest(_amounts(name, about, said))
    if kind != "string":
        return []
    if form == "date":
        return _dates(about, said, today)
    if form == "time":
        return _times(said)
    if form == "date-time":
        return likeliest(_moments(said, today))
    found = likeliest(currencies(said)) if "currenc" in about else []
    found += _dates(about, said, today) if _ABOUT_DATE.search(about) else []
    found += _times(said) if _ABOUT_TIME.search(about) else []
    return list(dict.fromkeys(found + _derived(said)))


def _dates(about: str, said: Sentence, today: date) -> list[str]:
    days = likeliest(dates(said, today))
    if _ABOUT_BIRTH.search(about):
        days = sorted((day for day in days if day <= today), key=lambda day: day.year >= today.year - 1)
    return [day.isoformat() for day in days]


def _times(said: Sentence) -> list[str]:
    return [f"{clock:%H:%M}" for clock in likeliest(times(said))]


def _moments(said: Sentence, today: date) -> Iterator[Mention]:
    days = sorted(dates(said, today), key=lambda each: each.rank) or [Mention(today, range(0))]
    dated = {at for day in days if not day.rank for at in day.span}
    stamps = {day.span.stop: day for day in days if said.key(day.span.start).count("-") == 2}
    for clock in times(said):
        if clock.span.start not in dated:
            stamp = stamps.get(clock.span.start - (said.key(clock.span.start - 1) == "t"))
            for day in [stamp] if stamp else days[:_MOST_DATES]:
                yield Mention(f"{day.value}T{clock.value}", clock.span, day.rank + clock.rank)


def _amounts(name: str, about: str, said: Sentence) -> Iterator[Mention]:
    found = numbers(said)
    if unit := _UNIT.search(about):
        lengths = durations(said)
        yield from (Mention(in_unit(each.value, unit[1]), each.span, each.rank - 1) for each in lengths)
        timed = {at for each in lengths for at in each.span}
        found = [each for each in found if each.span[-1] not in timed]
    if not set(CENTS).isdisjoint(name.split()) or "in cents" in about:
        for each in found:
            yield Mention(whole(each.value * 100), each.span, each.rank)
    yield from found
    if _ABOUT_COUNT.search(about) and not unit:
        yield from (Mention(1, span, 9) for _, span in said.find("an?|another"))


@lru_cache(256)
def _derived(said: Sentence) -> list[str]:
    """Strings that a text gives in other words than their own."""
    addresses = emails(said)
    taken = {at for each in addresses if each.rank < 2 for at in each.span}
    words = [Mention(each.value.capitalize(), each.span, each.rank) for each in spellings(said)]
    found = [*addresses, *sums(said), *(each for each in words + codes(said) if taken.isdisjoint(each.span))]
    return likeliest(each for each in found if each.value != said.quote(each.span))


def _fits(value: Any, schema: dict[str, Any]) -> bool:
    if isinstance(value, str):
        try:
            matches = re.search(schema.get("pattern", ""), value)
        except re.error:  # JSON Schema allows patterns that Python cannot read
            return True
        return bool(matches) and bool(schema.get("minLength", 0) <= len(value) <= schema.get("maxLength", len(value)))
    return bool(
        (schema.get("type") != "integer" or isinstance(value, int))
        and schema.get("minimum", value) <= value <= schema.get("maximum", value)
        and schema.get("exclusiveMinimum", float("-inf")) < value < schema.get("exclusiveMaximum", float("inf"))
    )
