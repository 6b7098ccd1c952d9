"""Phone banking."""

from datetime import date
from typing import Literal

Account = Literal["checking", "savings"]


def get_balance(account: Account) -> str:
    """Current balance of an account."""
    return "The balance is 1,240 dollars."


def recent_transactions(account: Account, count: int = 5) -> str:
    """List the latest transactions."""
    return "Here are the latest transactions."


def transfer_money(amount: float, from_account: Account, to_account: Account) -> str:
    """Move money between the customer's own accounts."""
    return "Transfer done."


def pay_bill(payee: str, amount: float, pay_on: date | None = None) -> str:
    """Pay a bill.

    Args:
        payee: Company to pay.
        amount: Dollars.
        pay_on: When to send it, straight away if omitted.
    """
    return "Payment set up."


def freeze_card(card: Literal["debit", "credit"]) -> str:
    """Block a card, e.g. if lost or stolen."""
    return "The card is frozen."


def unfreeze_card(card: Literal["debit", "credit"]) -> str:
    """Unblock a frozen card."""
    return "The card works again."


def find_atm(zip_code: str) -> str:
    """Find ATMs near a zip code."""
    return "There is one on Mill Street."


def set_paperless(enabled: bool) -> str:
    """Turn paperless statements on or off."""
    return "Preference saved."


def add_travel_notice(countries: list[str]) -> str:
    """Note which countries the customer will use their cards in."""
    return "Travel notice added."
