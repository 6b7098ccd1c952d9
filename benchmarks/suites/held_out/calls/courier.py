"""The customer line of a parcel courier."""

from datetime import date
from typing import Literal

from sayso import Agent, ToolError, tool

PROMPT = """You answer the customer line of Swiftwing Parcels. Keep your answers short and friendly.
We deliver Monday to Saturday, never on Sunday. Redelivery is free, and we keep an undelivered parcel for ten days.
The heaviest parcel we carry is 25 kilos. Every parcel is insured for up to £60.
Find the parcel by its six-digit tracking number before you do anything with it.
A parcel can be redelivered, left in a safe place or sent to a pick-up shop. Its address cannot be changed.
If a parcel is leaking, smoking or smells of chemicals, put the caller through to the depot straight away.
Do the same if they ask for a human, and for no other reason. Hang up when the caller says goodbye."""

SHOPS = [
    {"name": "Patel's News", "miles": 0.3, "closes": "18:00"},
    {"name": "Harbour Garage", "miles": 1.4, "closes": "23:00"},
    {"name": "Greenway Stores", "miles": 0.8, "closes": "20:00"},
]
PARCELS = {
    "482917": {"sender": "Oakley Books", "status": "at the depot after a missed delivery"},
    "730055": {"sender": "Fenn Outdoor", "status": "in transit", "due": "Friday 12 March, in the afternoon"},
    "916240": {"sender": "Lumen Lighting", "status": "at the depot after a missed delivery"},
    "205881": {"sender": "Corby Kitchenware", "status": "delivered to the neighbour at number 46"},
}
redeliveries, safe_places, diversions, alerts = {}, {}, {}, {}
line = {"parcel": None, "transferred": False, "ended": False}


def digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))


def undelivered() -> str:
    if not line["parcel"]:
        raise ToolError("What is the six-digit tracking number?")
    if PARCELS[line["parcel"]]["status"].startswith("delivered"):
        raise ToolError("That parcel has already been delivered.")
    return line["parcel"]


def track_parcel(tracking_number: str) -> dict:
    """Find a parcel by its tracking number and say where it is."""
    number = digits(tracking_number)
    if number not in PARCELS:
        raise ToolError("I have no parcel with that number. Could you check it?")
    line["parcel"] = number
    if number in diversions:
        return {"status": f"on its way to {diversions[number]}", "collection_code": "7194"}
    return PARCELS[number]


@tool(confirm=True)
def book_redelivery(day: date, window: Literal["morning", "afternoon", "evening"]) -> str:
    """Have the parcel delivered on another day."""
    number = undelivered()
    if day <= date.today():
        raise ToolError("The earliest I can offer is tomorrow.")
    if day.weekday() == 6:
        raise ToolError("We don't deliver on Sundays. Saturday or Monday would work.")
    redeliveries[number] = [day.isoformat(), window]
    return f"It will come on {day:%A} {day.day} {day:%B} in the {window}."


def set_safe_place(place: Literal["porch", "shed", "garage", "neighbour"]) -> str:
    """Tell the driver where to leave the parcel if nobody is in."""
    safe_places[undelivered()] = place
    return f"The driver has a note of your safe place: {place}."


def nearby_shops() -> list[dict]:
    """List the pick-up shops near the parcel's address."""
    undelivered()
    return SHOPS


@tool(confirm=True)
def divert_to_shop(shop: str) -> str:
    """Send the parcel to a pick-up shop for collection."""
    number = undelivered()
    for known in SHOPS:
        if known["name"][:5].lower() in shop.lower():
            diversions[number] = known["name"]
            return f"It will be at {known['name']} from tomorrow. Your collection code is 7194."
    raise ToolError("That is not one of our pick-up shops.")


def text_updates(mobile_number: str) -> str:
    """Send text messages about the parcel's progress to a mobile number."""
    number, mobile = undelivered(), digits(mobile_number)
    if len(mobile) != 11:
        raise ToolError("A mobile number has eleven digits. Could I have all of it?")
    alerts[number] = mobile
    return f"We'll text updates to {mobile}."


def transfer_to_depot() -> str:
    """Put the caller through to the staff at the depot."""
    line["transferred"] = True
    return "Connecting you to the depot now."


def hang_up() -> str:
    """End the call."""
    line["ended"] = True
    return "Thanks for calling Swiftwing. Goodbye."


def state() -> dict:
    return {
        "redeliveries": redeliveries,
        "safe_places": safe_places,
        "diversions": diversions,
        "alerts": alerts,
        "transferred": line["transferred"],
        "ended": line["ended"],
    }


TOOLS = [
    track_parcel,
    book_redelivery,
    set_safe_place,
    nearby_shops,
    divert_to_shop,
    text_updates,
    transfer_to_depot,
    hang_up,
]
agent = Agent(PROMPT, tools=TOOLS)
