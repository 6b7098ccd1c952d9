"""Every reading of the numbers, amounts and lengths of time in a text."""

import re
from functools import lru_cache

from sayso.values.locales import measures
from sayso.values.sentence import NUMBER, ORDINAL, Mention, Sentence

DAY = 86400
SECONDS = {"millisecond": 0.001, "second": 1, "minute": 60, "hour": 3600, "day": DAY, "night": DAY, "week": 7 * DAY}
SECONDS |= {"fortnight": 14 * DAY, "month": 30 * DAY, "year": 365 * DAY, "sec": 1, "min": 60, "hr": 3600}
MONEY = ("dollar", "buck", "pound", "quid", "euro")
CENTS = ("cent", "cents", "pence", "p", "penny", "pennies")
_SCALES = {"hundred": 100, "thousand": 1e3, "k": 1e3, "grand": 1e3, "million": 1e6, "billion": 1e9, "bn": 1e9}
_SCALES |= {"dozen": 12}
_FRACTIONS = {"half": 2, "halves": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4}
_WORDS = {"couple": 2, "pair": 2, "both": 2, "twice": 2, "once": 1, "single": 1, "dozen": 12, "nought": 0}
_NUMBER = re.compile(NUMBER)
_ORDINAL = re.compile(ORDINAL)
_MOST_DIGITS = 30
_ZEROS = ("oh", "o")
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_OPENERS = {"minus", "negative", "point", "a", "an", "second", *_ZEROS, *_REPEATS, *_FRACTIONS, *_WORDS}


def whole(value: float) -> int | float:
    """Without the dust of binary fractions, and an int where it can be."""
    if isinstance(value, int):
        return value
    value = float(f"{value:.15g}")
    return int(value) if value.is_integer() and abs(value) < 1e15 else value


@lru_cache(256)
def numbers(said: Sentence) -> list[Mention]:
    found: list[Mention] = []
    at = 0
    while at < len(said):
        key = said.keys[at]
        readings = (_digit_run(said, at) or _quantity(said, at)) if key in _OPENERS or not key[0].isalpha() else []
        found += readings
        at = max((each.span.stop for each in readings), default=at + 1)
    return [each for each in found if each.value is not None]  # None stands for a run too long to be a number


def _next(said: Sentence, at: int, count: int = 1) -> str:
    """The words from there on, if no punctuation parts them from the word before."""
    return " ".join(said.keys[at : at + count]) if at < len(said) and not said.words[at - 1].pause else ""


def _scale(said: Sentence, at: int) -> float:
    if not _next(said, at):
        return 0
    if said.keys[at] == "m" and not said.words[at - 1].gap and said.key(at - 2) in ("$", "£", "€"):
        return 1e6
    return _SCALES.get(said.words[at].text.lower().removeprefix("a "), 0)


def _amount(said: Sentence, at: int) -> tuple[float, int] | None:
    """One number, with its fractions and scale words, and where it stops."""
    key, value = said.key(at), 0.0
    if key in ("a", "an") and (said.key(at + 1) in _WORDS or _word(said, at + 1) in _FRACTIONS):
        at += 1
        key = "quarter" if _word(said, at) == "third" else said.keys[at]
    if _NUMBER.fullmatch(key):
        value, at = int(key) if key.lstrip("-").isdecimal() else float(key), at + 1
        if _next(said, at) and _word(said, at) in _FRACTIONS and (value == 1) != _word(said, at).endswith("s"):
            value, at = value / _FRACTIONS[_word(said, at)], at + 1
    elif key in _FRACTIONS or key in _WORDS:
        value, at = _WORDS[key] if key in _WORDS else 1 / _FRACTIONS[_word(said, at)], at + 1
    elif key != "point" or not said.key(at + 1).isdecimal():
        return None
    if said.key(at) == "point" and value == int(value):
        digits, stop = _digits(said, at + 1, across_pauses=False)
        if digits and stop - at <= _MOST_DIGITS:
            value, at = float(f"{int(value)}.{''.join(digits)}"), stop
    if _next(said, at, 2) in ("and a", "and 1", "and 3") and _word(said, at + 2) in _FRACTIONS:
        value, at = value + (3 if said.keys[at + 1] == "3" else 1) / _FRACTIONS[_word(said, at + 2)], at + 3
    for _ in range(2):
        link = next((size for size in (2, 1) if _next(said, at, size) in ("of a", "of", "a")), 0) if value < 3 else 0
        if scale := _scale(said, at + link):
            value, at = value * scale, at + link + 1
    return value, at


def _word(said: Sentence, at: int) -> str:
    return said.words[at].text.lower() if at < len(said) else ""


def _quantity(said: Sentence, start: int) -> list[Mention]:
    key = said.keys[start]
    if _ORDINAL.fullmatch(key):
        return [Mention(int(key[:-2]), range(start, start + 1))]
    if key == "second":
        before = said.key(start - 1)
        if before in ("20", "30", "40", "50", "60", "70", "80", "90"):
            return [Mention(int(before) + 2, range(start - 1, start + 1), -1 if said.key(start - 2) == "the" else 1)]
        return [] if before in ("a", "per") or before.isdecimal() else [Mention(2, range(start, start + 1))]
    negative = key in ("minus", "negative") and not said.key(start - 1)[-1:].isdecimal()
    if not (amount := _amount(said, start + negative + (negative and said.key(start + 1) in ("$", "£", "€")))):
        return []
    value, at = amount
    values = [value]
    unit = _next(said, at).removesuffix("s")
    cents = at + 1 + (_next(said, at + 1) == "and")
    if unit in MONEY and re.fullmatch(r"\d\d?", _next(said, cents)):
        if said.key(cents + 1) in CENTS:
            values, at = [value + int(said.keys[cents]) / 100], cents + 2
        elif cents == at + 1:  # "12 pounds 50"
            values, at = [value + int(said.keys[cents]) / 100], cents + 1
            values += [] if said.ends_clause(cents) else [value, int(said.keys[cents])]
    elif _next(said, at) in CENTS:
        values, at = [value / 100, value], at + 1
    elif unit == "percent" or _next(said, at, 2) == "per cent":
        values, at = [value, value / 100], at + 1 + (unit == "per")
    elif _next(said, at, 2) == "below 0":
        values, at = [-value], at + 2
    elif power := re.match(
        r"(?:times|x|×|\*) 10 (?:\^|to the(?: power(?: of)?)?) (minus |negative |-)?(\d\d?)(?!\d)", _next(said, at, 8)
    ):
        values, at = [value * 10.0 ** (int(power[2]) * (-1 if power[1] else 1))], at + power[0].count(" ") + 1
    elif (
        unit == "/"
        and re.fullmatch(r"[1-9]\d?", over := said.key(at + 1))
        and "/" not in (said.key(at + 2), said.key(start - 1))
    ):
        values, at = [value / int(over), value, int(over)], at + 2
    span = range(start, at)
    rank = int(len(span) == 1 and key.isalpha())  # a lone "half" or "once" is often no number
    return [Mention(whole(-each if negative else each), span, rank + order) for order, each in enumerate(values)]


def _digits(said: Sentence, at: int, across_pauses: bool) -> tuple[list[str], int]:
    """Groups of digits in a row, and where they stop."""
    groups: list[str] = []
    while at < len(said):
        repeat = _REPEATS.get(said.keys[at], 1)
        last = at + (repeat > 1)
        key = "0" if said.key(last) in _ZEROS and said.language == "en" else said.key(last)
        if not key.isdecimal() or (groups and _scale(said, at)):
            break
        groups.append(key[0] * repeat + key[1:])
        at = last + 1
        if said.words[last].closes or (said.words[last].pause and not across_pauses):
            break
    return groups, at


def _digit_run(said: Sentence, start: int) -> list[Mention]:
    """Numbers in a row are one number ("ten forty-two"), a price ("twelve fifty") or a list ("1, 2, 3")."""
    if said.keys[start] in _ZEROS and said.words[start].pause:
        return []
    groups, stop = _digits(said, start, across_pauses=True)
    if stop - start < 2:
        return []
    span = range(start, stop)
    joined = "".join(groups)
    if said.unbroken(span):
        return _in_a_row(said, groups, span)
    found = [Mention(int(joined), span, 2)] if len(joined) <= _MOST_DIGITS else []
    while start < stop:
        parts, end = _digits(said, start, across_pauses=False)
        found += _in_a_row(said, parts, range(start, end)) if end - start > 1 else _quantity(said, start)
        start = end
    return found


def _in_a_row(said: Sentence, groups: list[str], span: range) -> list[Mention]:
    joined, tail = "".join(groups), "".join(groups[1:])
    if len(joined) > _MOST_DIGITS:
        return [Mention(None, span)]
    found = [Mention(int(joined), span)]
    if len(groups) == 2 and groups[0].endswith("0" * max(len(tail), 2)) and not said.words[span.start].text.isdigit():
        found.insert(0, Mention(int(groups[0]) + int(tail), span))  # "5 thousand 2 hundred"
    if len(tail) == 2 and (len(groups) == 2 or tail[0] == "0"):
        found.append(Mention(whole(float(f"{groups[0]}.{tail}")), span, 1))
    elif len(groups) == 3 and len(groups[1]) == len(groups[2]) == 2:  # "one forty nine ninety nine"
        found.append(Mention(whole(int(joined) / 100), span, 1))
    if said.key(span.start - 1) in ("minus", "negative"):
        found = [Mention(-each.value, each.span, each.rank) for each in found]
    words = said.words[span.start : span.stop]
    # A range ("3-5"), or a count and a size ("two 12 inch pizzas").
    sized = _next(said, span.stop).removesuffix("s") in measures() or words[-1].gap == "-"
    written = [word.text[0].isdigit() for word in words]
    if (len(words) == 2 and (sized or any(written))) or (all(written) and any(len(group) > 1 for group in groups)):
        found += [Mention(each.value, each.span, 2) for at in span for each in _quantity(said, at)]
    return found


@lru_cache(256)
def durations(said: Sentence) -> list[Mention]:
    """In seconds. "An hour and ten minutes" is one mention."""
    ending = {
        each.span.stop: each
        for each in reversed(numbers(said))
        if each.rank >= 0 and said.keys[each.span[-1]] != "second"
    }
    found: list[Mention] = []
    last_unit = 0.0
    for at, key in enumerate(said.keys):
        if not (unit := SECONDS.get(key.removesuffix("s"))):
            continue
        stop = at - (said.key(at - 1) in ("more", "extra", "full", "whole"))
        article = said.key(stop - 1) in ("a", "an", "another")
        count = ending.get(stop)
        if not count and (before := ending.get(stop - article - (said.key(stop - article - 1) == "of"))):
            count = before if abs(before.value) < 1 or not article else None  # "half an hour", but not "3 a day"
        if count and len(count.span) == 2 and (size := ending.get(stop)) and said.keys[stop - 1].isdecimal():
            alone = range(stop - 1, at + 1)  # "two 30 minute lessons"
            found += [Mention(int(said.keys[stop - 1][:9]) * unit, alone, 1)] if size.value > 99 else []
        if not count and not article:
            continue
        seconds, span = (count.value if count else 1) * unit, range(count.span.start if count else stop - 1, at + 1)
        if _next(said, at + 1, 2) == "and a" and (part := _FRACTIONS.get(said.key(at + 3))):
            seconds, span = seconds + unit / part, range(span.start, at + 4)
        elif (
            unit == 3600
            and re.fullmatch(r"[0-5]?\d", _next(said, at + 1))
            and said.key(at + 2).removesuffix("s") not in SECONDS
        ):
            seconds, span = seconds + 60 * int(said.keys[at + 1]), range(span.start, at + 2)
        if found and unit < last_unit and span.start - found[-1].span.stop == (said.key(span.start - 1) == "and"):
            earlier = found.pop()
            seconds, span = seconds + earlier.value, range(earlier.span.start, span.stop)
        elif said.key(span.start - 1) in ("or", "to") and (low := ending.get(span.start - 1)):  # "2 or 3 hours"
            found.append(Mention(low.value * unit, low.span))
        found.append(Mention(seconds, span))
        last_unit = unit
    return found


def in_unit(seconds: float, unit: str) -> int | float:
    """A year is 365 days and also 12 months."""
    year, month = SECONDS["year"], SECONDS["month"]
    if unit in ("month", "year"):
        years, rest = divmod(seconds, year)
        months = seconds / month if seconds % month == 0 else years * 12 + (6 if rest == year / 2 else rest / month)
        return whole(months / 12 if unit == "year" else months)
    return whole(seconds / SECONDS[unit])
