"""Spoken dates and clock times, resolved against today."""

import datetime as dt
import re
from collections.abc import Iterator

from dateutil import parser
from dateutil.relativedelta import relativedelta

from sayso.values.sentence import Mention, Sentence

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)"
)
ORDINAL = r"(?:\d{1,2}(?:st|nd|rd|th)|(?:20 )?second)"  # "second" is left a word, as it may be a unit
DAY = rf"(?:{ORDINAL}|\d{{1,2}})"
WEEKDAY = "|".join(WEEKDAYS)
NAMED_DAYS = {"today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2, "yesterday": -1}
NAMED_DAYS |= {"day before yesterday": -2, "this morning": 0, "this afternoon": 0, "this evening": 0}
DATE = (
    rf"(?:(?:{WEEKDAY}) (?:the )?)?"
    rf"(?P<calendar>\d{{4}}-\d\d-\d\d|(?:{MONTH} (?:the )?{DAY}|{DAY} (?:of )?{MONTH})(?P<year> \d{{4}})?"
    rf"|(?<=the )(?P<bare>{ORDINAL})(?= at | from |$))"
    rf"|(?P<named>{'|'.join(NAMED_DAYS)})(?:'s)?"
    rf"|(?:(?P<which>this coming|this|next|last|coming) )?(?P<weekday>{WEEKDAY})(?:'s)?(?P<later> next week)?"
    r"|in (?P<count>\d{1,3}|a) (?P<unit>day|week|month)s?"
)
TIME = (
    r"(?P<named>noon|midday|midnight)"
    r"|(?P<at>(?:at|for|by|until|to) )?(?:(?P<offset>half|(?:a )?quarter|\d{1,2}) (?P<side>past|to) )?"
    r"(?P<hour>\d{1,2})(?:(?P<mark>[:. ])(?P<minute>[0-5]\d))?(?P<clock> o'clock)?"
    r"(?: (?P<half>am|pm)| (?:in the|at) (?P<part>morning|afternoon|evening|night))?"
)


def dates(said: Sentence, today: dt.date) -> Iterator[Mention]:
    """A date without a year, or a weekday, is the next one to come."""
    for match, span in said.find(DATE):
        if match["calendar"]:
            try:
                day = _calendar_date(match, today)
            except (ValueError, OverflowError):  # the 30th of February
                continue
        elif match["named"]:
            day = today + dt.timedelta(NAMED_DAYS[match["named"]])
        elif match["weekday"]:
            ahead = WEEKDAYS.index(match["weekday"]) - today.weekday()
            if match["later"]:
                ahead += 7
            elif match["which"] == "last":
                ahead = ahead % 7 - 7
            else:
                ahead = ahead % 7 or (0 if match["which"] == "this" else 7)
            day = today + dt.timedelta(ahead)
        else:
            count = 1 if match["count"] == "a" else int(match["count"])
            day = today + count * relativedelta(**{match["unit"] + "s": 1})  # type: ignore[arg-type]
        yield Mention(day, span)


def _calendar_date(match: re.Match[str], today: dt.date) -> dt.date:
    text = match["calendar"].replace("the ", "").replace("20 second", "22nd").replace("second", "2nd")
    step = relativedelta(months=1) if match["bare"] else relativedelta(years=1)
    day = parser.parse(text, default=dt.datetime.combine(today, dt.time())).date()
    if day < today and not match["year"] and "-" not in text:
        day = parser.parse(text, default=dt.datetime.combine(today + step, dt.time())).date()
    return day


def times(said: Sentence) -> Iterator[Mention]:
    """With no am or pm, one to seven o'clock are taken as afternoon or evening."""
    for match, span in said.find(TIME):
        if match["named"]:
            yield Mention(dt.time(0 if match["named"] == "midnight" else 12), span)
            continue
        hour, minute = int(match["hour"]), int(match["minute"] or 0)
        marked = match["half"] or match["part"] or match["clock"] or match["mark"] == ":"
        in_words = match["side"] == "past" or (match["offset"] or "").endswith("quarter")
        if hour > 23 or not (marked or in_words or match["at"] == "at " or len(span) == len(said)):
            continue
        if match["half"] or match["part"]:
            late = match["half"] == "pm" or match["part"] in ("afternoon", "evening", "night")
        else:
            early = said.has("morning|wake|alarm|breakfast")
            late = said.has("tonight|evening|afternoon|dinner|supper") or (hour % 12 < 8 and not early)
        if 0 < hour <= 12 and (match["half"] or not match["hour"].startswith("0")):
            hour = hour % 12 + 12 * late
        if offset := match["offset"]:
            minutes = 30 if offset == "half" else int(offset) if offset.isdigit() else 15
            minute += minutes if match["side"] == "past" else -minutes
        yield Mention(dt.time(*divmod((hour * 60 + minute) % 1440, 60)), span)
