"""Every reading of the dates in a text, resolved against today."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from sayso.values.dictation import HOMOPHONES
from sayso.values.locales import MONTHS, NEAR_DAYS, WEEKDAYS
from sayso.values.sentence import COMMON, FILLERS, Mention, Sentence

MONTH_NUMBERS = {name[:size]: at + 1 for at, name in enumerate(MONTHS) for size in (3, 9)} | {"sept": 9}
RANGE_WORDS = ("to", "until", "till", "til", "through", "thru", "and", "or", "-")
RECENT = relativedelta(months=4)
_SKIPPED = FILLERS | {"the", "of", "/", "slash", "dash", "stroke", "dot", "year"}
_DIGITS = re.compile(r"-?([0-9]{1,8})(st|nd|rd|th)?(?:\.([0-9]{1,6}))?")

_NAMED = NEAR_DAYS | {"day after tomorrow": 2, "day before yesterday": -2, "last night": -1, "tonight": 0}
_NAMED |= {"this morning": 0, "this afternoon": 0, "this evening": 0}
_COUNT = r"(?:\d{1,3}|an?|(?:a )?couple(?: of)?) (?:day|night|week|fortnight|month|year)s?"
_WEEK = r"(?:this|next|last|following) week|week after next"
_RELATIVE = (
    rf"(?:(?P<shift>{_COUNT}) (?:from|on|after) |(?P<week_on>a week) )?"
    rf"(?:(?P<named>{'|'.join(_NAMED)})(?:'s)?"
    rf"|(?:(?P<week>{_WEEK}) (?:on )?)?(?:(?P<which>this coming|this past|this|next|last|coming|following) )?"
    rf"(?P<weekday>{'|'.join(WEEKDAYS)}|weekend)(?:'?s)?(?: (?:of )?(?P<later>{_WEEK}|after next|week))?)"
    rf"|in (?P<ahead>{_COUNT})|(?P<count>{_COUNT}) (?P<way>ago|from now)|(?P<whole>{_WEEK})"
    r"|(?P<edge>end|last day|start|beginning) of (?:the )?(?:(?P<month>this|next|last) )?month"
)


@dataclass(frozen=True)
class Dates:
    stated: list[Mention]  # with their day and month
    relative: list[Mention]  # those that need the calendar


class _Part(NamedTuple):
    """A word that may be part of a date."""

    at: int
    key: str
    digits: str = ""
    ordinal: bool = False


def dates(said: Sentence, today: date) -> list[Mention]:
    found = find_dates(said, today)
    return found.stated + found.relative


@lru_cache(256)
def find_dates(said: Sentence, today: date) -> Dates:
    parts = _parts(said)
    stated = [*_iso(said), *_with_month_name(said, parts, today)]
    taken = {at for each in stated if each.rank == 0 for at in each.span}
    free = [part._replace(digits="") if part.at in taken else part for part in parts]
    stated += _numeric(said, free, today)
    # A recogniser may write a digit as the word that it sounds like.
    sounded = [
        part._replace(digits=HOMOPHONES[part.key]) if HOMOPHONES.get(part.key, "").isdigit() else part for part in free
    ]
    if not stated and sounded != free:
        stated += [
            Mention(each.value, each.span, each.rank + 2)
            for each in _numeric(said, sounded, today)
            if not each.rank and len(each.span) > 3
        ]
    taken = {at for each in stated if each.rank == 0 for at in each.span}
    relative = list(_days_of_month(said, parts, taken, stated, today))
    # The weekday in "Monday the 15th" or "Monday, May 6" is no date of its own.
    taken |= {at for each in relative if each.rank == 0 for at in each.span}
    for each in _from_today(said, today):
        after = each.span.stop + (said.key(each.span.stop) == "the")
        weekday = said.keys[each.span[-1]] in WEEKDAYS
        if not (each.span[-1] in taken or (weekday and after in taken)):
            relative.append(each)
        elif each.rank == 0 and weekday and each.span[-1] in taken and each.span.start - 1 not in taken:
            relative.append(Mention(each.value, each.span, 2))
    relative = [*_range_ends(said, stated + relative), *relative]
    return Dates(stated, relative)


def _date(year: int, month: int, day: int) -> list[date]:
    try:
        return [date(year, month, day)]
    except ValueError:  # the 30th of February
        return []


def _ranked(days: list[date], span: range, rank: int = 0) -> Iterator[Mention]:
    return (Mention(day, span, rank + at) for at, day in enumerate(dict.fromkeys(days)))


def _iso(said: Sentence) -> Iterator[Mention]:
    for match, span in said.find(r"(\d{4})-(\d\d)-(\d\d)"):
        yield from _ranked(_date(*map(int, match.groups())), span)


def _parts(said: Sentence) -> list[_Part]:
    parts: list[_Part] = []
    for at, key in enumerate(said.keys):
        last = parts[-1] if parts else _Part(-1, "")
        key = "2nd" if key == "second" and last.key != "a" else "0" if key in ("oh", "o") else key
        if (match := _DIGITS.fullmatch(key)) and said.key(at + 1) not in ("am", "pm", "o'clock"):
            if last.key in ("20", "30") and match[2] and len(match[1]) == 1 and last.at == at - 1:  # "20 second"
                parts[-1] = _Part(at, key, last.key[0] + match[1], True)
            else:
                parts += [_Part(at, key, digits, bool(match[2])) for digits in (match[1], match[3]) if digits]
        elif key not in _SKIPPED and not (key in ("-", "in", "and") and _is_inside_date(said, at, last)):
            parts.append(_Part(at, key))
        if said.words[at].closes:
            parts.append(_Part(at, ""))
    return [*parts, _Part(len(said), ""), _Part(len(said), "")]


def _is_inside_date(said: Sentence, at: int, last: _Part) -> bool:
    if said.keys[at] == "and":
        return last.key == "2000"
    return said.keys[at] == "-" or said.key(at + 1) == "the" or said.key(at + 1).isdigit()


def _small(parts: list[_Part], at: int, most: int) -> tuple[int, int] | None:
    """The day or month whose number begins there, and where it stops."""
    if parts[at].digits == "0":
        at += 1
    digits = parts[at].digits
    return (int(digits), at + 1) if 0 < len(digits) <= 2 and 0 < int(digits) <= most else None


def _centuries(digits: str, today: date) -> list[int]:
    if len(digits) == 4:
        return [int(digits)] if 1800 <= int(digits) < 2200 else []
    year = today.year - (today.year - int(digits)) % 100
    return [year + 100, year] if year + 100 <= today.year + 5 else [year] + [year - 100] * (year >= today.year - 5)


def _year(parts: list[_Part], at: int, today: date) -> tuple[list[int], int, bool]:
    """The years that begin there, where they stop, and whether the century was said."""
    short: tuple[list[int], int, bool] = ([], at, False)
    digits = ""
    for stop in range(at + 1, at + 6):
        part = parts[stop - 1]
        if not part.digits or part.ordinal:
            break
        if len(digits) == 4:  # "2000 and 4", "19 80 5"
            if not digits.endswith("0" * len(part.digits)) or (len(part.digits) > 1 and digits != "2000"):
                break
            if digits != "2000" and stop - at == 2:
                break
            digits = digits[: -len(part.digits)]
        digits += part.digits
        if len(digits) == 2:
            short = (_centuries(digits, today), stop, False)
        elif len(digits) == 4 and _centuries(digits, today):
            short = ([int(digits)], stop, True)
        elif len(digits) >= 4:
            break
    return short


def _yearless(month: int, day: int, today: date) -> list[date]:
    near = [found for year in range(today.year - 1, today.year + 5) for found in _date(year, month, day)]
    return [found for found in near if found >= today][:1] + [
        found for found in near if today - RECENT <= found < today
    ]


def _day_before(parts: list[_Part], at: int) -> Iterator[tuple[int, int]]:
    """The day that ends just before a month's name, and where it starts."""
    if at > 1 and parts[at - 2].digits in ("0", "1", "2", "3", "20", "30") and len(parts[at - 1].digits) == 1:
        yield int(parts[at - 2].digits[0] + parts[at - 1].digits), at - 2
    if at and (day := _small(parts, at - 1, 31)):
        yield day[0], at - 1


def _with_month_name(said: Sentence, parts: list[_Part], today: date) -> Iterator[Mention]:
    used = 0  # the parts before this belong to an earlier date
    for at, part in enumerate(parts):
        if not (month := MONTH_NUMBERS.get(part.key)):
            continue
        # Each is a day, its first part, and the part at which a year would begin.
        layouts = [(day, start, at + 1) for day, start in _day_before(parts, at) if start >= used]
        if after := _small(parts, at + 1, 31):
            year_follows = _year(parts, at + 1, today)[2] and not _year(parts, after[1], today)[2]
            marked_before = layouts and (parts[at - 1].ordinal or said.key(part.at - 1) == "of")
            if not (layouts and year_follows):
                years, _, whole = _year(parts, after[1], today)
                ordinal = parts[after[1] - 1].ordinal
                leads = (ordinal and whole) or (not marked_before and (ordinal or years))
                layouts.insert(0 if leads else len(layouts), (after[0], at, after[1]))
            if len(parts[at + 1].digits) == len(parts[at + 2].digits) == 1 and after[1] == at + 2:  # "May 2 1 1990"
                layouts += [(int(parts[at + 1].digits + parts[at + 2].digits), at, at + 3)]
        elif not layouts and len(digits := parts[at + 1].digits) in (3, 4, 5, 6):  # "May 121990"
            span = range(part.at, parts[at + 1].at + 1)
            cut = -4 if len(digits) > 4 else -2
            spelled = said.words[span[-1]].text[0].isalpha()  # "twenty, two thousand" was read as one number
            number = int(digits[:cut]) * (10 if spelled and cut == -4 else 1)
            days = [day for year in _centuries(digits[cut:], today) for day in _date(year, month, number)]
            yield from _ranked(days, span, 0 if cut == -4 else 3)
        rank = 0
        for day, start, stop in layouts:
            found = list(_complete(said, parts, month, day, start, stop, today))
            yield from (Mention(each.value, each.span, each.rank + rank) for each in found)
            if found and not rank:
                used, rank = stop, 2
                yield from _other_end(said, parts, found[0], start, stop)


def _complete(
    said: Sentence, parts: list[_Part], month: int, day: int, start: int, stop: int, today: date
) -> Iterator[Mention]:
    """A day and month with the year that is said beside them, or else the nearest."""
    years, end, whole = _year(parts, stop, today)
    if not years and (parts[stop].key, said.key(parts[stop].at + 1)) in (
        ("next", "year"),
        ("last", "year"),
        ("this", "year"),
    ):
        years, end, whole = [today.year + ("last", "this", "next").index(parts[stop].key) - 1], stop + 1, True
    for first in (start - 1, start - 2):  # "1990, May 12th"
        if not years and first >= 0 and (before := _year(parts, first, today))[1:] == (start, True):
            years, start, whole = before[0], first, True
    dated = [found for year in years for found in _date(year, month, day)]
    short, long = (range(parts[start].at, parts[last - 1].at + 1) for last in (stop, end))
    # Two digits after a date may as well be an hour or a count.
    is_year = whole or end == stop or said.ends_clause(long[-1]) or parts[end].key in COMMON
    may_be_hour = bool(dated) and 0 < years[0] % 100 < 24 and parts[stop].digits[:1] != "0"
    yield from _ranked(dated, long, 0 if is_year else 2)
    if not years or not (whole or (is_year and end > stop and not may_be_hour)):
        yield from _ranked(_yearless(month, day, today), short, 1 if dated and is_year else 0)


def _other_end(said: Sentence, parts: list[_Part], known: Mention, start: int, stop: int) -> Iterator[Mention]:
    """The end of a range that takes its month from the other: "the 3rd to the 9th of May", "May 3 to 9"."""
    for step, edge in ((-1, start), (1, stop - 1)):
        joined = parts[edge + step].key in RANGE_WORDS
        at = edge + step * (1 + joined)
        if at < 0 or not parts[edge].digits or not (day := _small(parts, at, 31)):
            continue
        between = said.text[said.words[parts[min(at, edge)].at].end : said.words[parts[max(at, edge)].at].start]
        has_month = parts[at + step].key in MONTH_NUMBERS
        if (joined or between.strip() in ("-", "–")) and not has_month:
            wraps = (day[0] - known.value.day) * step < 0
            month = known.value + relativedelta(months=step * wraps)
            yield from _ranked(_date(month.year, month.month, day[0]), range(parts[at].at, parts[at].at + 1))


def _numeric(said: Sentence, parts: list[_Part], today: date) -> Iterator[Mention]:
    start = 0
    for stop, part in enumerate(parts):
        if not part.digits:
            if stop > start:
                yield from _numeric_run(said, [*parts[start:stop], _Part(0, ""), _Part(0, "")], today)
            start = stop + 1


def _numeric_run(said: Sentence, run: list[_Part], today: date) -> Iterator[Mention]:
    """Day first, then month first."""
    size = len(run) - 2
    span = range(run[0].at, run[size - 1].at + 1)
    found = False
    for at in range(size - 1 if size <= 16 else 0):
        if not ((first := _small(run, at, 31)) and (second := _small(run, first[1], 31))):
            continue
        orders = [(second[0], first[0]), (first[0], second[0])]
        years, stop, whole = _year(run, second[1], today)
        if not years and at == 1 and len(run[0].digits) == 4:
            years, at, stop, whole, orders = _centuries(run[0].digits, today), 0, second[1], True, orders[::-1]
        days = [day for year in years for order in orders for day in _date(year, *order)] if whole or not at else []
        if not years and not at and stop == size and said.unbroken(span):
            written = said.quote(span) + said.words[span[-1]].gap[:1]
            if run[1].ordinal or (run[0].ordinal and "of" in written) or re.fullmatch(r"\d+(/\d+.?|\.\d+\.)", written):
                days = [day for order in orders for day in _yearless(*order, today)]
        entire = not at and stop == size
        found |= bool(days) and entire
        doubtful = not (entire or whole) or (size == 2 and "." in run[0].key and said.language == "en")
        yield from _ranked(days, range(run[at].at, run[stop - 1].at + 1), 3 if doubtful else 0 if entire else 1)
        if found:
            break
    digits = "".join(part.digits for part in run)
    is_price = len(span) == 1 and size == 2 and len(digits) < 8
    if not found and not is_price and 6 - (size > 1) <= len(digits) <= 8:
        ends_in_year = size > 1 and len(run[size - 1].digits) == 4 and bool(_centuries(digits[-4:], today))
        days = list(_run_together(digits, (4,) if ends_in_year else (4, 2), today))
        yield from _ranked(days, span, 0 if len(digits) == 8 else 1)


def _run_together(digits: str, year_lengths: tuple[int, ...], today: date) -> Iterator[date]:
    for length in year_lengths:
        head = digits[:-length]
        for year in _centuries(digits[-length:], today):
            pairs = [(int(head[:cut]), int(head[cut:])) for cut in (2, 1) if 0 < len(head) - cut <= 2]
            yield from (found for day, month in pairs for found in _date(year, month, day))
            yield from (found for month, day in pairs for found in _date(year, month, day))
    for year in _centuries(digits[:4], today) if len(digits) == 8 else ():
        yield from _date(year, int(digits[4:6]), int(digits[6:]))


def _days_of_month(
    said: Sentence, parts: list[_Part], taken: set[int], stated: list[Mention], today: date
) -> Iterator[Mention]:
    """Ordinals with no month beside them: "the 12th", "Monday the 15th", "the 3rd of next month"."""
    named = [MONTHS.index(key) + 1 for at, key in enumerate(said.keys) if key in MONTHS and said.key(at - 1) == "in"]
    for at, part in enumerate(parts):
        before, after = parts[at - 1], parts[at + 1] if part.digits else part
        on_weekday = before.key in WEEKDAYS and (part.ordinal or said.key(part.at - 1) == "the")
        of_month = after.key in ("this", "next", "last") and parts[at + 2].key == "month"
        if not (part.digits and (part.ordinal or on_weekday or of_month)) or part.at in taken:
            continue
        if after.key in MONTH_NUMBERS or (before.key in MONTH_NUMBERS and before.key != "may"):
            continue
        day = int(part.digits)
        start = part.at - (part.key == "2nd" and day > 2)
        start -= said.key(start - 1) == "the"
        span = range(before.at if on_weekday else start, part.at + 1)
        months = {step: today + relativedelta(months=step) for step in range(-1, 4)}
        near = {step: found for step, month in months.items() for found in _date(month.year, month.month, day)}
        coming = [found for found in near.values() if found >= today]
        days = coming[:2] + [found for found in near.values() if found < today][-1:]
        if after.key in WEEKDAYS and parts[at + 2].key in MONTH_NUMBERS and day <= 5:  # "the first Monday of May"
            first = _yearless(MONTH_NUMBERS[parts[at + 2].key], 28, today)[0].replace(day=1)
            nth = first + timedelta((WEEKDAYS.index(after.key) - first.weekday()) % 7 + 7 * (day - 1))
            days, span = [nth], range(start, parts[at + 2].at + 1)
        elif of_month:
            step = ("last", "this", "next").index(after.key) - 1
            days, span = [near[step]] if step in near else [], range(span.start, parts[at + 2].at + 1)
        elif on_weekday:
            agreeing = [found for found in days if WEEKDAYS[found.weekday()] == before.key]
            days = agreeing[:1] + coming[:1]
        elif named:
            days = _yearless(named[-1], day, today) + days[:1]
        elif stated:  # the month may be that of another date
            days = days[:1] + _date(stated[0].value.year, stated[0].value.month, day) + days[1:]
        # "The first" and "the 4th seat" are more often a place in a list.
        alone = said.ends_clause(part.at) or (after.key in COMMON and after.key != "one") or bool(after.digits)
        written = said.words[part.at].text[0].isdigit()
        dated = before.key in ("on", "from", "by", "for", *RANGE_WORDS) or (start < part.at and (day > 3 or written))
        yield from _ranked(days, span, 0 if len(span) > 2 or on_weekday or (alone and dated) else 3)


def _length(words: str) -> relativedelta:
    count, unit = words.split()[0], words.split()[-1].removesuffix("s")
    number = int(count) if count.isdigit() else 2 if "couple" in words else 1
    if unit in ("month", "year"):
        return relativedelta(months=number * (12 if unit == "year" else 1))
    return relativedelta(days=number * {"week": 7, "fortnight": 14}.get(unit, 1))


def _weeks_ahead(words: str) -> int:
    return {"last": -1, "this": 0, "week": 2}.get(words.split()[0], 1)


def _from_today(said: Sentence, today: date) -> Iterator[Mention]:
    monday = today - timedelta(today.weekday())
    for match, span in said.find(_RELATIVE):
        if match["named"]:
            days = [today + timedelta(_NAMED[match["named"]])]
        elif match["weekday"]:
            days = [today + timedelta(ahead) for ahead in _days_to_weekday(match, today)]
        elif match["whole"]:
            weeks = timedelta(weeks=_weeks_ahead(match["whole"]))
            yield from _ranked([monday + weeks, today + weeks], span, 2)
            continue
        elif match["edge"]:
            first = match["edge"] in ("start", "beginning")
            month = today + relativedelta(months=_weeks_ahead(match["month"]) if match["month"] else int(first))
            days = [month.replace(day=1 if first else calendar.monthrange(month.year, month.month)[1])]
        else:
            length = _length(match["ahead"] or match["count"])
            days = [today - length if match["way"] == "ago" else today + length]
        if shift := match["shift"] or match["week_on"]:
            # In "two nights from Friday" the day itself is meant too.
            shifted = [days[0] + _length(shift)]
            days = shifted + days[:1] if "week" in shift or "fortnight" in shift else days[:1] + shifted
            if match["named"] == "today" or " after " in match[0]:
                days = shifted
            elif days[0] != shifted[0]:
                span = range(span.start + len(shift.split()) + 1, span.stop)
        yield from _ranked(days, span)


def _days_to_weekday(match: re.Match[str], today: date) -> list[int]:
    weekend = match["weekday"] == "weekend"
    in_week = (5 if weekend else WEEKDAYS.index(match["weekday"])) - today.weekday()
    coming, past = in_week % 7 or 7, in_week % 7 - 7
    week, which = match["week"] or match["later"], match["which"] or ""
    if week in ("week", "after next"):
        ahead = [coming + 7] + [coming + 14] * (week == "after next")
    elif week:
        ahead = [in_week + 7 * _weeks_ahead(week)]
    elif which in ("last", "this past"):
        ahead = [past] + [past - 7] * (in_week < 0 and which == "last")
    elif which in ("next", "following"):
        ahead = [coming, coming + 7]
    elif not in_week:
        ahead = [0, 7] if which == "this" or weekend else [7, 0]
    else:
        ahead = [coming] if which else [coming, past]
    return [days + extra for days in ahead for extra in ((0, 1) if weekend else (0,))]


def _range_ends(said: Sentence, found: list[Mention]) -> Iterator[Mention]:
    """The end of a range comes after its start, whichever is nearer to today."""
    firsts = sorted((each for each in found if each.rank == 0), key=lambda each: each.span.start)
    for start, end in pairwise(firsts):
        between = said.keys[start.span.stop : end.span.start]
        if end.value > start.value or len(between) != 1 or between[0] not in RANGE_WORDS[:6]:
            continue
        if said.keys[end.span[-1]] in WEEKDAYS:
            yield Mention(start.value + timedelta((end.value - start.value).days % 7 or 7), end.span)
        elif len(end.span) <= 2 and _DIGITS.fullmatch(said.keys[end.span[-1]]):
            month = start.value + relativedelta(months=int(end.value.day <= start.value.day))
            yield from _ranked(_date(month.year, month.month, end.value.day), end.span)
    for match, span in said.find(rf"for ({_COUNT})") if firsts else ():
        if 1800 < firsts[0].value.year < 2200:
            yield Mention(firsts[0].value + _length(match[1]), span, 3)
