"""The account line of a household energy supplier."""

from datetime import date
from typing import Literal

from sayso import Agent, ToolError, tool

PROMPT = """You are the account assistant of Brightwell Energy. Speak plainly and keep it short.
Verify the customer with their account number and postcode before you discuss or change their account.
Anyone may ask about tariffs. Switching between our tariffs is free; leaving us costs £75.
Bills go out on the 3rd of each month. Smart meters are fitted free, on weekdays, and fitting takes about 90 minutes.
If the caller smells gas or their carbon monoxide alarm is sounding, transfer them to the emergency line immediately,
without verifying them. Never use that line for anything else.
We do not sell broadband or repair boilers. End the call once the customer has said goodbye."""

ACCOUNTS = {
    "604118": {"name": "Mrs Okafor", "postcode": "LS64QP", "owed": 142.50, "electricity": 20410, "gas": 7302},
    "337902": {"name": "Mr Brandt", "postcode": "BS82HT", "owed": 86.00, "electricity": 51266, "gas": 3890},
    "851470": {"name": "Ms Reyes", "postcode": "NE37DA", "owed": 230.00, "electricity": 9875, "gas": 1544},
}
TARIFFS = {"Standard": 28, "Fixed Saver": 24, "Green": 26}
readings, payments, debits, switches, fittings = [], [], {}, {}, {}
session = {"account": None, "emergency": False, "ended": False}


def verified() -> str:
    if not session["account"]:
        raise ToolError("First I need your account number and postcode, please.")
    return session["account"]


def verify_customer(account_number: str, postcode: str) -> str:
    """Check the customer's account number and postcode, and open their account."""
    number = "".join(filter(str.isdigit, account_number))
    if ACCOUNTS.get(number, {}).get("postcode") != "".join(filter(str.isalnum, postcode)).upper():
        raise ToolError("Those details don't match an account.")
    session["account"] = number
    return f"Thanks, {ACCOUNTS[number]['name']}, I have your account open."


def get_balance() -> dict:
    """Look up how much the customer owes, and when it is due."""
    number = verified()
    paid = sum(amount for account, amount in payments if account == number)
    return {"owed_pounds": ACCOUNTS[number]["owed"] - paid, "due": "2027-03-24"}


def submit_reading(fuel: Literal["electricity", "gas"], reading: int) -> str:
    """Record a meter reading."""
    number = verified()
    if reading < ACCOUNTS[number][fuel]:
        raise ToolError("That is lower than your last reading. Could you check the meter again?")
    readings.append([number, fuel, reading])
    return f"I've recorded {reading} for your {fuel}."


@tool(confirm=True)
def make_payment(amount: float) -> str:
    """Take a one-off payment, in pounds, from the card on the account."""
    if not 0 < amount <= get_balance()["owed_pounds"]:
        raise ToolError("I can only take a payment up to what you owe.")
    payments.append([verified(), amount])
    return f"Your payment of £{amount:.2f} has gone through."


@tool(confirm=True)
def set_direct_debit(monthly_amount: int) -> str:
    """Change the monthly direct debit to an amount in pounds."""
    number = verified()
    if monthly_amount < 45:
        raise ToolError("The lowest direct debit I can set is £45 a month.")
    debits[number] = monthly_amount
    return f"Your direct debit is now £{monthly_amount} a month."


def list_tariffs() -> list[dict]:
    """List the tariffs on offer, with their prices."""
    return [{"name": name, "pence_per_unit": price} for name, price in TARIFFS.items()]


@tool(confirm=True)
def switch_tariff(tariff: Literal["Standard", "Fixed Saver", "Green"]) -> str:
    """Move the customer to another tariff."""
    switches[verified()] = tariff
    return f"You are on {tariff} from midnight."


@tool(confirm=True)
def book_smart_meter(day: date, slot: Literal["morning", "afternoon"]) -> str:
    """Book an engineer to fit a smart meter."""
    number = verified()
    if day.weekday() > 4 or day <= date.today():
        raise ToolError("Our engineers come on weekdays, from tomorrow on.")
    fittings[number] = [day.isoformat(), slot]
    return f"An engineer will come on {day:%A} {day.day} {day:%B}, in the {slot}."


def transfer_to_emergency_line() -> str:
    """Connect the caller to the gas emergency line."""
    session["emergency"] = True
    return "Open the windows and go outside. I'm connecting you to the emergency line."


def end_call() -> str:
    """Finish the call."""
    session["ended"] = True
    return "Goodbye from Brightwell."


def state() -> dict:
    changes = {"payments": payments, "debits": debits, "switches": switches, "fittings": fittings}
    return {"readings": sorted(readings), **changes, **session}


TOOLS = [
    verify_customer,
    get_balance,
    submit_reading,
    make_payment,
    set_direct_debit,
    list_tariffs,
    switch_tariff,
    book_smart_meter,
    transfer_to_emergency_line,
    end_call,
]
agent = Agent(PROMPT, tools=TOOLS)
