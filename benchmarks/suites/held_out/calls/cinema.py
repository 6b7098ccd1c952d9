"""The box office of a small cinema."""

from datetime import date, time
from typing import Literal

from sayso import Agent, ToolError, tool

PROMPT = """You are Jules at the box office of the Regent Picturehouse, 5 Castle Street. Be cheerful and to the point.
We are showing Paper Moons (a family film), The Long Tide (a drama) and Night Freight (a thriller, for over-18s only).
A ticket costs £9, whoever it is for, and is paid for at the door. Reserved tickets are held until 20 minutes before.
Both screens have wheelchair spaces and a hearing loop. Look up showing times; never guess them.
To change or cancel a reservation you need its four-digit reference.
Never reserve Night Freight for anyone under 18, even with an adult.
Parties of more than twelve, and private hire, go to the manager: put those callers through at once."""

Film = Literal["Paper Moons", "The Long Tide", "Night Freight"]
TIMES = {
    "Paper Moons": [time(10, 30), time(14, 0)],
    "The Long Tide": [time(13, 15), time(17, 30), time(20, 15)],
    "Night Freight": [time(18, 45), time(21, 30)],
}
SOLD_OUT = {("The Long Tide", date(2027, 3, 13), time(20, 15)), ("Night Freight", date(2027, 3, 12), time(18, 45))}
reservations = {
    "3108": {"film": "The Long Tide", "day": date(2027, 3, 11), "at": time(17, 30), "seats": 2},
    "5526": {"film": "Paper Moons", "day": date(2027, 3, 14), "at": time(10, 30), "seats": 4},
}
subscribers, lost_items = [], []
desk = {"transferred": False}


def find(reference: str) -> str:
    number = "".join(filter(str.isdigit, reference))
    if number not in reservations:
        raise ToolError("I can't find that reservation. What is its four-digit reference?")
    return number


def check(film: str, day: date, at: time) -> None:
    if at not in TIMES[film]:
        raise ToolError(f"There is no showing then. That day I have {' and '.join(showing_times(film, day))}.")
    if (film, day, at) in SOLD_OUT:
        raise ToolError(f"That showing is sold out. I still have {' and '.join(showing_times(film, day))}.")


def describe(number: str) -> str:
    film, day, at, seats = reservations[number].values()
    return f"{seats} for {film} on {day:%A} {day.day} {day:%B} at {at:%H:%M}"


def showing_times(film: Film, day: date) -> list[str]:
    """List the showings of a film on a day that still have seats."""
    return [f"{at:%H:%M}" for at in TIMES[film] if (film, day, at) not in SOLD_OUT]


@tool(confirm=True)
def reserve_seats(film: Film, day: date, at: time, seats: int) -> str:
    """Reserve seats for a showing."""
    if not 1 <= seats <= 12:
        raise ToolError("I can reserve from one to twelve seats.")
    check(film, day, at)
    number = str(max(8461, *map(int, reservations)) + 1)
    reservations[number] = {"film": film, "day": day, "at": at, "seats": seats}
    return f"Reserved: {describe(number)}. Your reference is {number}."


def look_up_reservation(reference: str) -> str:
    """Read out the details of a reservation."""
    return f"Reservation {find(reference)} is {describe(find(reference))}."


@tool(confirm=True)
def change_reservation(
    reference: str, day: date | None = None, at: time | None = None, seats: int | None = None
) -> str:
    """Change the day, the time or the number of seats of a reservation. What is left out stays as it is."""
    number = find(reference)
    old = reservations[number]
    check(old["film"], day or old["day"], at or old["at"])
    old.update(day=day or old["day"], at=at or old["at"], seats=seats or old["seats"])
    return f"You now have {describe(number)}."


@tool(confirm=True)
def cancel_reservation(reference: str) -> str:
    """Cancel a reservation and release its seats."""
    del reservations[find(reference)]
    return "That reservation is cancelled."


def join_mailing_list(email: str) -> str:
    """Sign an e-mail address up for the weekly listings."""
    if "@" not in email:
        raise ToolError("That doesn't sound like a whole e-mail address.")
    subscribers.append(email.lower())
    return f"The listings will go to {email} every Monday."


def report_lost_item(item: str, phone_number: str) -> str:
    """Log something that was left in the cinema, with a number to ring if it turns up."""
    number = "".join(filter(str.isdigit, phone_number))
    if len(number) != 11:
        raise ToolError("What is the full phone number, with its area code?")
    lost_items.append({"item": item, "phone": number})
    return f"I've logged that. We'll ring {number} if it turns up."


def transfer_to_manager() -> str:
    """Put the caller through to the duty manager."""
    desk["transferred"] = True
    return "One moment, I'm passing you to the manager."


def state() -> dict:
    held = {ref: [one["film"], f"{one['day']} {one['at']:%H:%M}", one["seats"]] for ref, one in reservations.items()}
    return {"reservations": held, "subscribers": subscribers, "lost": [one["phone"] for one in lost_items], **desk}


TOOLS = [
    showing_times,
    reserve_seats,
    look_up_reservation,
    change_reservation,
    cancel_reservation,
    join_mailing_list,
    report_lost_item,
    transfer_to_manager,
]
agent = Agent(PROMPT, tools=TOOLS)
