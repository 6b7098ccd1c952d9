"""What the Unicode locale data, through Babel, knows about a language."""

import re
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.languages import get_official_languages

MONTHS = "january february march april may june july august september october november december".split()
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
NEAR_DAYS = {"ereyesterday": -2, "yesterday": -1, "today": 0, "tomorrow": 1, "overmorrow": 2}
LANGUAGES = ("en", "es", "fr", "de", "it", "pt", "nl")


def base(language: str) -> str:
    """`pt` for `pt-BR`."""
    return re.split("[-_]", language.lower())[0]


@cache
def calendar_words(language: str) -> dict[str, str]:
    """The English for a language's names of months, days, parts of the day and lengths of time."""
    try:
        locale = Locale(language)
    except (UnknownLocaleError, ValueError):
        return {}
    data = locale._data  # Babel has no public reader for relative days and unit names
    names = dict.fromkeys(re.findall(r"'(\w+)'", locale.date_formats["long"].pattern), "of")
    names |= dict.fromkeys(re.findall(r"'(\w+)'", str(locale.datetime_skeletons.get("H", ""))), "o'clock")
    names[data["date_fields"]["day"]["future"]["other"].partition("{0}")[0]] = "in"
    for unit in ("second", "minute", "hour", "day", "night", "week", "month", "year"):
        forms = data["unit_patterns"].get(f"duration-{unit}", {}).get("long", {})
        names |= {forms[count].replace("{0}", ""): unit for count in ("one", "other") if count in forms}
    for context in ("stand-alone", "format"):
        for period, name in locale.day_periods[context]["wide"].items():
            if period not in ("am", "pm"):
                names.setdefault(name, period.rstrip("12"))
        names |= {name: MONTHS[number - 1] for number, name in locale.months[context]["wide"].items()}
        for number, name in locale.days[context]["wide"].items():
            names[name] = names[name.partition("-")[0]] = WEEKDAYS[number]
    relative = data["date_fields"]["day"].get("relative", {})
    names |= {relative[ahead]: name for name, ahead in NEAR_DAYS.items() if ahead in relative}
    return {name.strip().lower(): english for name, english in names.items() if name.strip()}


@cache
def measures() -> frozenset[str]:
    """English units of length, weight, volume and time, in the singular."""
    units = (unit.split("-") for unit in Locale("en")._data["unit_patterns"])
    return frozenset(unit[-1] for unit in units if unit[0] in ("length", "mass", "volume", "duration", "digital"))


@cache
def regions(language: str) -> tuple[str, ...]:
    """Where the language is official, its likeliest region first."""
    likeliest = get_global("likely_subtags").get(language, "en_Latn_US").rpartition("_")[2]
    others = (
        code for code in get_global("territory_languages") if language in get_official_languages(code, de_facto=True)
    )
    return tuple(dict.fromkeys((likeliest, *others)))
