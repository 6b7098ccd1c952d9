"""Dates and times as they are said."""

import re
from datetime import date, datetime, time, timedelta

from babel import Locale
from babel.dates import format_date, format_time

from sayso.phrases.grammar import ORDINALS, Wording

_DATE = r"\d{4}-\d\d-\d\d"
_TIME = r"\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?"
_IN_TEXT = re.compile(rf"(?<![\w/=-]){_DATE}(?:[T ]{_TIME}| at \d\d:\d\d(?![:\d]| ?[AaPp][Mm]))?(?![\w/-])")
_WEEKDAYS_MATTER = timedelta(days=730)  # nobody gives the weekday of their birth


def moment(text: str) -> date | time | None:
    """The date, time or both that the text gives in ISO form."""
    try:
        if re.fullmatch(_DATE, text):
            return date.fromisoformat(text)
        if re.fullmatch(_TIME, text):
            return time.fromisoformat(text)
        return datetime.fromisoformat(text) if re.fullmatch(rf"{_DATE}[T ]{_TIME}", text) else None
    except ValueError:
        return None


def spoken_moment(when: date | time, words: Wording, today: date) -> str:
    if isinstance(when, datetime):
        return f"{_day(when.date(), words, today)} {words.tell['at_time'].format(_clock(when.timetz(), words))}"
    return _day(when, words, today) if isinstance(when, date) else _clock(when, words)


def with_spoken_dates(text: str, words: Wording, today: date) -> str:
    def spoken(match: re.Match[str]) -> str:
        when = moment(match[0].replace(" at ", "T"))
        return match[0] if when is None else spoken_moment(when, words, today)

    return _IN_TEXT.sub(spoken, text)


def _day(day: date, words: Wording, today: date) -> str:
    is_coming = today <= day and (day.year - 1, day.month, day.day) < (today.year, today.month, today.day)
    form = "day" if is_coming else "day_and_year" if abs(day - today) < _WEEKDAYS_MATTER else "distant_day"
    ordinal = f"'{day.day}{ORDINALS[Locale('en').ordinal_form(day.day)]}'"
    return format_date(day, words.tell[form].format(day=ordinal), words.locale)


def _clock(at: time, words: Wording) -> str:
    form = "medium" if at.second else "short" if at.minute or not words.is_english else "h a"
    text = " ".join(format_time(at.replace(tzinfo=None), form, locale=words.locale).lower().split())
    # Any other offset is taken for the local one, which nobody says.
    return f"{text} UTC" if at.utcoffset() == timedelta(0) else text
