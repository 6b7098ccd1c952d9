"""Typed details: hints for tool parameters whose values are dictated and can be checked."""

import os
import re
from functools import lru_cache
from typing import Annotated, Any

import phonenumbers
from pydantic import AfterValidator, WithJsonSchema

from sayso.errors import SaysoError
from sayso.values.dictation import REPEATS, codes, spellings
from sayso.values.emails import atoms, emails
from sayso.values.locales import LANGUAGES, base, regions
from sayso.values.sentence import FILLERS, Mention, Sentence, read

_HINTS = {
    "phone": "My number is 020 7946 0958.",
    "email": "It's j.smith@example.com.",
    "date": "The 21st of March, 1984.",
    "time": "At 9:45 am.",
    "date-time": "The 21st of March at 9:45 am.",
}
_SHORTEST = 7  # digits, where the region is unknown: some small island has numbers as short as a year


def home_region() -> str:
    region = os.environ.get("SAYSO_REGION", "").strip().upper()
    if region and region not in phonenumbers.SUPPORTED_REGIONS:
        raise SaysoError(f"SAYSO_REGION is {region!r}, which is no region. Use a two-letter code such as US or GB.")
    return region


def _parse(number: str, region: str) -> phonenumbers.PhoneNumber | None:
    try:
        return phonenumbers.parse(number, region)
    except phonenumbers.NumberParseException:
        return None


@lru_cache(1024)
def _is_possible(number: str, home: str, languages: tuple[str, ...]) -> bool:
    if not (4 if home else _SHORTEST) <= len(number) <= 18:
        return False
    places = [home] if home else [place for language in languages for place in regions(language)]
    parsed = (_parse(number, place) for place in places[: 1 if number[0] == "+" else None])
    return any(each and phonenumbers.is_possible_number(each) for each in parsed)


def _phone_number(value: str) -> str:
    number = re.sub(r"[\s().-]", "", value)
    if not re.fullmatch(r"\+?[0-9]+", number) or not _is_possible(number, home_region(), LANGUAGES):
        raise ValueError(f"{value!r} is not a possible phone number")
    return number


def _email(value: str) -> str:
    from email_validator import validate_email  # slow to import, and most agents never need it

    return validate_email(value.strip(), check_deliverability=False).normalized


PhoneNumber = Annotated[str, AfterValidator(_phone_number), WithJsonSchema({"type": "string", "format": "phone"})]
Email = Annotated[str, AfterValidator(_email), WithJsonSchema({"type": "string", "format": "email"})]


def _dialled(said: Sentence) -> list[Mention]:
    return [
        Mention("+" * (said.key(each.span.start - 1) in ("+", "plus")) + each.value, each.span, each.rank)
        for each in codes(said)
        if each.value.isdecimal()
    ]


def phone_numbers(said: Sentence) -> list[Mention]:
    return [each for each in _dialled(said) if _is_possible(each.value, home_region(), (said.language,))]


def email_addresses(said: Sentence) -> list[Mention]:
    return [each for each in emails(said) if _is_email(each.value)]


@lru_cache(1024)
def _is_email(value: str) -> bool:
    try:
        return bool(_email(value))
    except ValueError:
        return False


def is_partial(schema: dict[str, Any], text: str, language: str = "en") -> bool:
    """Whether the text ends in a phone number or an e-mail address that is begun but not whole."""
    said = read(text, language)
    stop = len(said)
    while said.key(stop - 1) in FILLERS:
        stop -= 1
    if not stop:
        return False
    if _format(schema) == "phone":
        last = [each for each in _dialled(said) if each.span.stop == stop]
        number = min(last, key=lambda each: (each.rank, each.span.start)).value if last else ""
        return said.keys[stop - 1] in (*REPEATS, "plus") or (bool(number) and _is_short(number, base(language)))
    if _format(schema) == "email":
        parts = atoms(said)
        if parts[-1].is_mark:
            return True
        if found := emails(said):  # "dot co" is more often the start of "dot co dot uk" than the end
            return any(each.span.stop == stop and each.value.endswith(".co") for each in found)
        return any(atom.is_mark for atom in parts[-3:]) or any(each.span.stop == stop for each in spellings(said))
    return False


def _is_short(number: str, language: str) -> bool:
    """Not a number in use, and with fewer digits than a mobile number of the same region."""
    region = home_region() or regions(language)[0]
    parsed = _parse(number, region)
    if not parsed:
        return len(number) < _SHORTEST
    region = phonenumbers.region_code_for_country_code(parsed.country_code or 0)
    usual = phonenumbers.example_number_for_type(region, phonenumbers.PhoneNumberType.MOBILE)
    if not usual or phonenumbers.is_valid_number(parsed):
        return False
    return len(phonenumbers.national_significant_number(parsed)) < len(phonenumbers.national_significant_number(usual))


def _format(schema: dict[str, Any]) -> str:
    """An optional parameter has its format on one of its alternatives."""
    return next((str(each["format"]) for each in (schema, *schema.get("anyOf", ())) if "format" in each), "")


def hint(schema: dict[str, Any]) -> str:
    """An example to prompt the recogniser with when such a value was asked for."""
    return _HINTS.get(_format(schema), "")
