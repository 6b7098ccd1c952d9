"""Currency conversion at Frankfurter's daily reference rates."""

import os

import httpx
from babel.numbers import get_currency_name, get_currency_precision, is_currency

from sayso import ToolError, tool
from sayso_tools.web import asking, get_json

# What people say, and a model may pass on, in place of a code.
_EVERYDAY = {
    "DOLLAR": "USD",
    "US DOLLAR": "USD",
    "$": "USD",
    "EURO": "EUR",
    "€": "EUR",
    "POUND": "GBP",
    "BRITISH POUND": "GBP",
    "£": "GBP",
    "YEN": "JPY",
    "FRANC": "CHF",
    "SWISS FRANC": "CHF",
    "RUPEE": "INR",
    "YUAN": "CNY",
    "RMB": "CNY",
}


@tool(effect="read")
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert money from one currency to another.

    Args:
        from_currency: Three-letter currency code
        to_currency: Three-letter currency code
    """
    if not 0 <= amount < 1e15:
        raise ToolError("I can only convert amounts from zero up to a thousand trillion.")
    source, target = _code(from_currency), _code(to_currency)
    rate = 1.0 if source == target else _rate(source, target)
    return f"{_money(amount, source)} is {_money(amount * rate, target)}."


def _code(currency: str) -> str:
    written = currency.strip().upper()
    code = _EVERYDAY.get(written.removesuffix("S"), written)
    if not is_currency(code):
        raise ToolError(f"I don't know the currency {currency}.")
    return code


def _rate(source: str, target: str) -> float:
    # Both against the euro: rates are rounded, so a weak currency's own rate has too few digits.
    url = os.environ.get("SAYSO_CURRENCY_URL") or "https://api.frankfurter.dev"
    with asking("exchange rate"):
        try:
            rows = get_json(url, "/v2/rates", base="EUR", quotes=",".join(sorted({source, target} - {"EUR"})))
        except httpx.HTTPStatusError as error:
            if error.response.status_code not in (404, 422):
                raise
            rows = []
        rates = {"EUR": 1.0} | {row["quote"]: float(row["rate"]) for row in rows}
        if source not in rates or target not in rates:
            raise ToolError(f"I have no rate from {_name(source, 2)} to {_name(target, 2)}.")
        return rates[target] / rates[source]


def _money(amount: float, code: str) -> str:
    figure = f"{amount:,.{get_currency_precision(code)}f}".removesuffix(".00")
    if amount and not figure.strip("0."):  # it would round to nothing
        figure = f"{amount:.8f}".rstrip("0").rstrip(".")
    return f"{figure} {_name(code, 1 if figure == '1' else 2)}"


def _name(code: str, count: int) -> str:
    return get_currency_name(code, count, locale="en")
