"""Every reading of the clock times in a text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import time
from functools import lru_cache
from itertools import pairwise

from sayso.values.dates import MONTH_NUMBERS, RANGE_WORDS
from sayso.values.sentence import Mention, Sentence

CERTAIN, LIKELY, BARE = 0, 2, 4  # ranks; the less likely half of the day is one more
_NOON = 12 * 60
_NAMED = {"noon": _NOON, "midday": _NOON, "midnight": 0}
_PARTS = ("morning", "afternoon", "evening", "night", "tonight")
_LEADS = ("at", "around", "about", "by", "for", "say", "like", "from", "between", "after", "before", "until", "till")
_CLOCK = re.compile(
    r"(?:(?:(?P<offset>half|quarter|[0-9]{1,2})(?P<unit> minutes?| mins?)? (?P<side>past|after|to|till|before|of)"
    r"|(?P<british>half)) )?"
    r"(?:(?P<named>(?:12 )?(?:noon|midday|midnight))"
    r"|(?P<zero>(?:oh|0) )?(?:(?P<hour>[0-9]{1,2})"
    r"(?:(?P<mark>[:.]| (?:h |hour |o'clock )?)(?P<minute>[0-5][0-9]|(?<= )(?:oh|o|0) [0-9])(?P<seconds>:[0-9.]+)?)?"
    r"|(?P<packed>[0-9]{3,4})))"
    r"(?P<clock> o'clock| o clock| h| ish)?"
    r"(?: (?P<half>[ap] ?m)| (?:(?:in the|at|this|tomorrow|on|[a-z]+day) ){0,2}(?P<part>"
    + "|".join(_PARTS)
    + "))?(?= |$)"
)


@dataclass
class _Clock:
    span: range
    readings: list[int]  # minutes after midnight, the likeliest first
    rank: int


@lru_cache(256)
def times(said: Sentence) -> list[Mention]:
    clocks = list(_clocks(said))
    for first, second in pairwise(clocks):
        between = " ".join(said.keys[first.span.stop : second.span.start]) or said.words[first.span[-1]].gap
        if first.span.stop <= second.span.start and between in (*RANGE_WORDS, "–"):
            _share_half(first, second)
    return [
        Mention(time(*divmod(minutes % 1440, 60)), clock.span, clock.rank + at)
        for clock in clocks
        for at, minutes in enumerate(clock.readings)
    ]


def _share_half(start: _Clock, end: _Clock) -> None:
    """In "from 2 to 4 pm", one end says which half of the day the other is in."""
    if len(end.readings) == 1 and len(start.readings) == 2:
        start.readings = [min(start.readings, key=lambda minutes: (end.readings[0] - minutes) % 1440)]
    elif len(end.readings) == 2:
        end.readings.sort(key=lambda minutes: (minutes - start.readings[0] - 1) % 1440)
    start.rank = end.rank = min(start.rank, end.rank)


def _clocks(said: Sentence) -> Iterator[_Clock]:
    anywhere = next((key for at, key in enumerate(said.keys) if key in _PARTS and said.key(at - 1) != "good"), "")
    done = 0
    for at, key in enumerate(said.keys):
        if at < done or not (key[0].isdigit() or key in ("half", "quarter", "oh", *_NAMED)):
            continue
        if said.key(at - 1) == "+" or (said.key(at - 1).count(":") == 2 and said.words[at - 1].gap == "-"):
            continue  # an offset from UTC
        if "/" in (said.key(at - 1), said.key(at + 1)) and ":" not in key:
            continue
        stop = next((last + 1 for last in range(at, min(at + 9, len(said))) if said.words[last].pause), at + 9)
        match = _CLOCK.match(" ".join(said.keys[at:stop]))
        if match and match["offset"] and match["offset"].isdigit() and match["side"] != "past" and not match["unit"]:
            # "10 to 4" is a time and a range; "2 to 4" is only a range.
            if match["offset"] in ("5", "10", "20", "25") and (clock := _clock(said, at, match, anywhere)):
                clock.rank = BARE if said.key(at - 1) in ("from", "between") else CERTAIN
                yield clock
            match = _CLOCK.match(key)
        elif match and match["mark"] == " " and said.key(at - 1) in MONTH_NUMBERS and said.key(at - 2) != "of":
            if clock := _clock(said, at, match, anywhere):  # "May 12 10 am" is more likely a day and an hour
                yield _Clock(clock.span, clock.readings, BARE)
            continue
        if match and (clock := _clock(said, at, match, anywhere)):
            yield clock
            done = clock.span.stop


def _clock(said: Sentence, at: int, match: re.Match[str], anywhere: str) -> _Clock | None:
    span = range(at, at + match[0].count(" ") + 1)
    shift = 30 if match["british"] or match["offset"] == "half" else 15 if match["offset"] == "quarter" else 0
    shift = (shift or int(match["offset"] or 0)) * (1 if match["side"] in (None, "past", "after") else -1)
    if match["named"]:
        return _Clock(span, [_NAMED[match["named"].split()[-1]] + shift], CERTAIN)
    digits = match["hour"] or match["packed"][:-2]
    hour, minute = int(digits), int((match["minute"] or (match["packed"] or "0")[-2:]).split()[-1])
    if hour > 24 or minute > 59 or abs(shift) > 59:
        return None
    part = (match["half"] or "").replace(" ", "") or match["part"] or _part_before(said, at)
    foreign_hour = said.language != "en" and said.key(span.stop) == "hour"
    marked = part or shift or match["clock"] or match["mark"] not in (None, " ", ".") or foreign_hour
    if marked or said.key(at - 1) == "at":
        rank = CERTAIN
    elif said.key(at - 1) in MONTH_NUMBERS or said.key(span.stop) in MONTH_NUMBERS or (len(span) == 1 and not hour):
        return None if not match["minute"] else _Clock(span, [hour * 60 + minute], BARE)
    else:
        is_year = said.key(at - 2) in MONTH_NUMBERS and hour in (19, 20)
        rank = LIKELY if (match["minute"] or match["packed"]) and not is_year else BARE
    minutes = hour % 12 * 60 + minute + shift
    if not 0 < hour <= 12 or (
        not part and (digits[0] == "0" or match["zero"] or match["seconds"] or said.key(at - 1) == "t")
    ):
        return _Clock(span, [hour * 60 + minute + shift], rank)
    late = _is_late(hour, part or anywhere) or (not part and hour < 5)
    return _Clock(span, [minutes + _NOON * late, minutes + _NOON * (not late)][: 1 if part else 2], rank)


def _part_before(said: Sentence, at: int) -> str:
    """The part of the day in "morning 11" or "tonight at around 8"."""
    before = next((back for back in range(at - 1, at - 4, -1) if said.key(back) not in _LEADS), at)
    counted = said.key(before + 1) == "for"  # "tonight for 2" may be a number of people
    stated = said.key(before) in _PARTS and said.key(before - 1) not in ("good", "a", "per", "1") and not counted
    return said.keys[before] if stated else ""


def _is_late(hour: int, part: str) -> bool:
    if part in ("night", "tonight"):
        return 5 <= hour < 12
    if part:
        return part not in ("am", "morning")
    return hour % 12 < 8
