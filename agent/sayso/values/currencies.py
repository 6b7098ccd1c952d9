"""The currencies that a text names."""

from collections.abc import Iterator
from functools import cache

from babel import Locale
from babel.numbers import get_territory_currencies

from sayso.values.sentence import Mention, Sentence

# Where several currencies share a word ("dollars", "francs"), the first of these that has it is meant.
MAJOR_CURRENCIES = "USD EUR GBP JPY CNY CHF INR MXN KRW BRL RUB ZAR TRY PLN THB HUF ILS IDR AED CAD AUD".split()
CURRENCY_ALIASES = {"$": "USD", "buck": "USD", "american dollar": "USD", "€": "EUR", "¥": "JPY", "₹": "INR"}
CURRENCY_ALIASES |= {"£": "GBP", "quid": "GBP", "sterling": "GBP", "pound sterling": "GBP", "renminbi": "CNY"}


@cache
def _currency_names() -> dict[str, str]:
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
        counted = before[-1].isdigit() or before in ("to", "in", "into")
        if span:
            is_other_word = said.keys[at] in ("won", "real") and not counted
            yield Mention(names[_singular(said.keys[at : span.stop])], span, int(is_other_word))
        elif said.words[at].text.isupper() and said.words[at].text in names.values():
            yield Mention(said.words[at].text, range(at, at + 1))
        at = span.stop if span else at + 1
