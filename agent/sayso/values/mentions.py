"""Numbers, durations, sums, currencies and names in a sentence."""

import re
from collections.abc import Iterator
from functools import cache

from sayso.values.sentence import NUMBER, Mention, Sentence

SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
UNITS = {"sec": "second", "min": "minute", "hr": "hour"} | {unit: unit for unit in SECONDS}
UNIT = rf"(?:{'|'.join(UNITS)})s?"
OPERATORS = {
    **dict.fromkeys(("plus", "+"), "+"),
    **dict.fromkeys(("minus", "-", "take away"), "-"),
    **dict.fromkeys(("times", "multiplied by", "x", "*", "×"), "*"),
    **dict.fromkeys(("divided by", "over", "/", "÷"), "/"),
    **dict.fromkeys(("to the power of", "^"), "**"),
    "percent of": "/ 100 *",
}
WORKED = {
    "(?:add|add up|sum of) # (?:and|to) #": "{} + {}",
    "(?:subtract|take) # (?:away )?from #": "{1} - {0}",
    "(?:multiply|product of) # (?:by|and) #": "{} * {}",
    "divide # by #": "{} / {}",
    "square root of #": "{} ** 0.5",
}
# Where several currencies share a word ("dollars", "francs"), the first of these that has it is meant.
MAJOR_CURRENCIES = "USD EUR GBP JPY CNY CHF INR MXN KRW BRL RUB ZAR TRY PLN THB HUF ILS IDR AED CAD AUD".split()
CURRENCY_ALIASES = {"$": "USD", "buck": "USD", "american dollar": "USD", "€": "EUR", "¥": "JPY", "₹": "INR"}
CURRENCY_ALIASES |= {"£": "GBP", "quid": "GBP", "sterling": "GBP", "pound sterling": "GBP", "renminbi": "CNY"}


def whole(value: float) -> int | float:
    return int(value) if value == int(value) and abs(value) < 1e15 else value


def numbers(said: Sentence) -> Iterator[Mention]:
    pattern = (
        r"(?P<digits>\d(?: 0*\d){2,}|\d 0+\d|\d\d? \d\d(?= (?:for|please|is|in)\b|$))"
        r"|(?P<dozen>(?:half )?a dozen)|a couple(?: of)?"
        rf"|(?P<minus>(?<!\d )(?:minus|negative) )?(?P<plain>{NUMBER})(?:st|nd|rd|th)?(?P<half> and a half)?"
    )
    for match, span in said.find(pattern):
        if match["digits"] and any(said.words[index].pause for index in span[:-1]):  # a list, not one number
            yield from (Mention(int(said.keys[index]), range(index, index + 1)) for index in span)
        elif match["digits"]:
            yield Mention(int(match[0].replace(" ", "")), span)
        elif match["plain"] and len(match["plain"]) < 30:
            value = int(match["plain"]) if match["plain"].isdigit() else float(match["plain"])
            yield Mention(whole((value + 0.5 if match["half"] else value) * (-1 if match["minus"] else 1)), span)
        elif not match["plain"]:
            yield Mention(2 if not match["dozen"] else 6 if match[0].startswith("half") else 12, span)


def durations(said: Sentence) -> Iterator[Mention]:
    """In seconds. "An hour and ten minutes" is one mention."""
    fractions = {"half": 0.5, "quarter": 0.25, "3 quarters": 0.75, "couple": 2}
    pattern = (
        rf"(?:(?:an? )?(?P<part>{'|'.join(fractions)})(?: of)?(?: an?)?|(?P<count>{NUMBER})|an?)"
        rf"(?P<half> and a half)?(?: more)? (?P<unit>{UNIT})(?P<extra> and a half)?"
    )
    last: Mention | None = None
    last_unit = 0
    for match, span in said.find(pattern):
        unit = SECONDS[UNITS[match["unit"].removesuffix("s")]]
        count = fractions[match["part"]] if match["part"] else float(match["count"] or 1)
        seconds = (count + 0.5 * bool(match["half"] or match["extra"])) * unit
        if last and unit < last_unit and said.keys[last.span.stop : span.start] in ([], ["and"]):
            seconds, span = seconds + last.value, range(last.span.start, span.stop)
        elif last:
            yield last
        last, last_unit = Mention(seconds, span), unit
    if last:
        yield last


def sums(said: Sentence) -> Iterator[Mention]:
    """Arithmetic as an expression."""
    for pattern, expression in WORKED.items():
        for match, span in said.find(pattern.replace("#", f"({NUMBER})") + r"(?! (?:and )?\d)"):
            if span.stop == len(said) or said.keys[span.stop] not in {word.split()[0] for word in OPERATORS}:
                yield Mention(expression.format(*match.groups()), span)
    operator = "|".join(map(re.escape, OPERATORS))
    for match, span in said.find(rf"{NUMBER}(?: (?:{operator}) {NUMBER})+"):
        yield Mention(re.sub(rf"(?<= )(?:{operator})(?= )", lambda found: OPERATORS[found[0]], match[0]), span)


@cache
def _currency_names() -> dict[str, str]:
    from babel import Locale
    from babel.numbers import get_territory_currencies

    english = Locale("en")
    in_use = {code for territory in english.territories for code in get_territory_currencies(str(territory))}
    names = {english.currencies[code]: code for code in in_use if code in english.currencies}
    names |= {english.currencies[code].split()[-1]: code for code in reversed(MAJOR_CURRENCIES)}
    names |= {code: code for code in MAJOR_CURRENCIES if code not in ("TRY", "RUB")} | CURRENCY_ALIASES
    return {_singular(Sentence(name).keys): code for name, code in names.items()}


def _singular(keys: list[str]) -> str:
    return " ".join(key.removesuffix("s") for key in keys)


def currencies(said: Sentence) -> Iterator[Mention]:
    """As ISO 4217 codes."""
    names = _currency_names()
    at = 0
    while at < len(said):
        spans = (range(at, at + size) for size in (4, 3, 2, 1) if at + size <= len(said))
        span = next((span for span in spans if _singular(said.keys[at : span.stop]) in names), None)
        before = said.keys[at - 1] if at else "-"
        is_other_word = said.keys[at] in ("won", "real") and not (
            before[-1].isdigit() or before in ("to", "in", "into")
        )
        if span and not is_other_word:
            yield Mention(names[_singular(said.keys[at : span.stop])], span)
        elif said.words[at].text in names.values():
            yield Mention(said.words[at].text, range(at, at + 1))
        at = span.stop if span else at + 1
