"""The candidates for one parameter."""

from datetime import date
from typing import Any

from sayso.values.dates import dates, times
from sayso.values.mentions import numbers, sums
from sayso.values.sentence import read


def candidates(name: str, schema: dict[str, Any], text: str, today: date, language: str = "en") -> list[Any]:
    said = read(text, language)
    if schema.get("format") == "date":
        found = [str(each.value) for each in dates(said, today)]
    elif schema.get("format") == "time":
        found = [f"{each.value:%H:%M}" for each in times(said)]
    else:
        found = [each.value for each in (numbers if schema.get("type") in ("integer", "number") else sums)(said)]
    return list(dict.fromkeys(found))


def date_notes(text: str, today: date, language: str = "en") -> list[tuple[str, str]]:
    said = read(text, language)
    return [(said.quote(each.span), str(each.value)) for each in dates(said, today)]
