"""A supermarket's assistant for a signed-in customer's weekly delivery."""

from datetime import date, time

from sayso import Agent, ToolError, tool

PROMPT = """You help a signed-in customer of Hartley's supermarket with their home delivery. Be helpful and brief.
Delivery costs £4, and is free on orders over £50. An order can be changed until 10 pm on the night before it comes.
Drivers carry the shopping to any floor and take back old carrier bags.
We do not deliver tobacco, medicines or lottery tickets. Offer only the delivery slots that the system lists.
If someone has been ill or hurt after eating our food, hand the call to customer care at once.
Also hand it over if the customer asks for a person. Deal with everything else yourself."""

PRICES = {
    "whole milk": 1.45,
    "oat milk": 1.90,
    "eggs": 2.60,
    "butter": 2.35,
    "cheddar": 3.80,
    "sourdough loaf": 3.10,
    "bananas": 1.05,
    "lemons": 0.35,
    "basmati rice": 2.20,
    "chopped tomatoes": 0.65,
    "ground coffee": 4.75,
    "instant coffee": 3.25,
    "orange juice": 2.15,
}
SLOTS = [time(8, 0), time(12, 30), time(19, 0)]
FULL = {(date(2027, 3, 13), time(8, 0)), (date(2027, 3, 15), time(19, 0))}
basket = {"whole milk": 2, "eggs": 1, "bananas": 1, "cheddar": 1}
order = {"slot": "2027-03-12 12:30", "voucher": None, "phone": None, "cancelled": False, "handed_over": False}


def match(product: str, among: dict) -> str:
    words = [word.removesuffix("s") for word in product.lower().split()]
    scores = {name: sum(word in [own.removesuffix("s") for own in name.split()] for word in words) for name in among}
    best = [name for name, score in scores.items() if score and score == max(scores.values())]
    if not best:
        raise ToolError(f"I can't find {product}.")
    if len(best) > 1:
        raise ToolError(f"Do you mean {' or '.join(best)}?")
    return best[0]


def search_products(query: str) -> list[dict]:
    """Search the shop for products and their prices in pounds."""
    words = [word.removesuffix("s") for word in query.lower().split() if len(word) > 2]
    return [{"product": name, "price": price} for name, price in PRICES.items() if any(w in name for w in words)]


def add_to_basket(product: str, quantity: int = 1) -> str:
    """Add a product to the order."""
    name = match(product, PRICES)
    basket[name] = basket.get(name, 0) + quantity
    return f"Added {quantity} {name}."


def remove_from_basket(product: str) -> str:
    """Take a product off the order altogether."""
    name = match(product, basket)
    del basket[name]
    return f"I've taken off the {name}."


def view_order() -> dict:
    """Show what is in the order, its total in pounds and when it will be delivered."""
    total = round(sum(PRICES[name] * quantity for name, quantity in basket.items()), 2)
    discount = 6 if order["voucher"] else 0
    return {
        "items": dict(basket),
        "voucher_discount": discount,
        "total": round(total - discount, 2),
        "delivery": order["slot"],
    }


def delivery_slots(day: date) -> list[str]:
    """List the delivery times that are open on a day."""
    return [f"{at:%H:%M}" for at in SLOTS if day > date.today() and (day, at) not in FULL]


@tool(confirm=True)
def change_delivery(day: date, at: time) -> str:
    """Move the delivery to another slot."""
    if f"{at:%H:%M}" not in (slots := delivery_slots(day)):
        raise ToolError(f"That slot is not open. That day I have {' and '.join(slots) or 'nothing'}.")
    order["slot"] = f"{day} {at:%H:%M}"
    return f"Your shopping will come on {day:%A} {day.day} {day:%B} at {at:%H:%M}."


def apply_voucher(code: str) -> str:
    """Apply a voucher code to the order."""
    code = "".join(filter(str.isalnum, code)).upper()
    if code not in ("HKT52", "WB308"):
        raise ToolError("That voucher code isn't valid.")
    order["voucher"] = code
    return "The voucher takes £6 off your order."


def set_contact_number(phone_number: str) -> str:
    """Save the number that the driver rings on arrival."""
    number = "".join(filter(str.isdigit, phone_number))
    if len(number) != 11:
        raise ToolError("I need all eleven digits of the number.")
    order["phone"] = number
    return f"The driver will ring {number}."


@tool(confirm=True)
def cancel_order() -> str:
    """Cancel this week's whole order."""
    order["cancelled"] = True
    return "This week's order is cancelled."


def hand_to_customer_care() -> str:
    """Pass the call to a person in customer care."""
    order["handed_over"] = True
    return "I'm passing you to customer care."


def state() -> dict:
    return {"basket": basket, **order}


TOOLS = [
    search_products,
    add_to_basket,
    remove_from_basket,
    view_order,
    delivery_slots,
    change_delivery,
    apply_voucher,
    set_contact_number,
    cancel_order,
    hand_to_customer_care,
]
agent = Agent(PROMPT, tools=TOOLS)
