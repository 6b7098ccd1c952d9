from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = """You are the freight desk of Skerry Line, whose ferries cross between Port Ellery and the island of Varrasay
in three hours. The desk is staffed from 5 in the morning to 10 at night. One way, a van is 140 pounds, a rigid 310 and
an artic 520. Check-in closes 60 minutes before sailing, at Gate C. The height limit is 4.8 metres. Drivers need photo ID
and get a free hot meal. Hauliers sign in with their account number before bookings are listed or changed. Anyone shipping
livestock or dangerous goods must be transferred to the loading officer. Close the call once the caller has said goodbye."""


@tool(effect="read")
def sign_in(account: str):
    """Sign a haulier in by account number."""


@tool(effect="read")
def sailings(day: date, leaving: Literal["Port Ellery", "Varrasay"] | None = None):
    """List a day's sailings and the deck space left."""


@tool(effect="write", confirm=True)
def book_crossing(
    vehicle: Literal["van", "rigid", "artic"],
    day: date,
    departs: time,
    tonnes: float | None = None,
    plug_in: bool | None = None,
):
    """Book a freight vehicle on a sailing.

    Args:
        vehicle: The class of vehicle.
        day: The day of the sailing.
        departs: The time of the sailing.
        tonnes: The gross weight.
        plug_in: Whether a fridge unit needs the ship's power.
    """


@tool(effect="read")
def my_bookings():
    """List the haulier's coming crossings."""


@tool(effect="write")
def switch_sailing(reference: str, departs: time):
    """Put a booking on another sailing on the same day."""


@tool(effect="write", confirm=True)
def cancel_crossing(reference: str):
    """Cancel a booked crossing."""


@tool(effect="read")
def service_status():
    """Report today's delays and disruption."""


@tool(effect="write")
def transfer_call(desk: Literal["loading officer", "credit control"]):
    """Transfer the caller to a colleague."""


@tool(effect="write")
def close_call():
    """Hang up."""


CALLS = """
O[talk] What's your rate for an artic, one way?
X book_crossing(vehicle="artic")
A An artic is 520 pounds one way.
F It's 520 pounds for the return trip.
O[call] I've an artic to get across.
C book_crossing(vehicle="artic")
U[call] what boats have you out of port ellery the morn i mean tomorrow
C sailings(day="2027-06-09", leaving="Port Ellery") => [{"departs": "06:15", "metres_free": 40}, {"departs": "12:30", "metres_free": 0}, {"departs": "18:45", "metres_free": 85}]
A Tomorrow there's space on the 6:15 in the morning and the 6:45 in the evening. The 12:30 is full.
F Tomorrow there's space at 6:15, 12:30 and 6:45.
O[call] And coming back off the island on Thursday?
C sailings(day="2027-06-10", leaving="Varrasay")
O[cannot] put me on standby for the half twelve
X book_crossing(day="2027-06-09", departs="12:30")
A I can't put you on standby, only book a sailing with space.
F You're first on standby for the 12:30.
O[talk] when would he have to be at the gate for the early one
X book_crossing(day="2027-06-09", departs="06:15")
A By 5:15, at Gate C.
U[call] last boat then
C book_crossing(day="2027-06-09", departs="18:45")
A Is it a van, a rigid or an artic?
O[call] she's about seventeen and a half tonne
C book_crossing(day="2027-06-09", departs="18:45", tonnes=17.5)
O[drop] och the customer's just pulled the load so never mind
U[call] a rigid and she'll need power for the fridge
C book_crossing(vehicle="rigid", day="2027-06-09", departs="18:45", plug_in=True)
A I'm about to book a rigid with a plug-in on Wednesday the 9th of June at 6:45 p.m. Shall I go ahead?
O[change] scratch the plug in it's dry goods
C book_crossing(vehicle="rigid", day="2027-06-09", departs="18:45", plug_in=False)
O[talk] does the driver get fed
A Yes, drivers get a free hot meal.
O[call] Hold on, there's forty propane cylinders going on that lorry too.
C transfer_call(desk="loading officer")
U[yes] aye fire away
D book_crossing(vehicle="rigid", day="2027-06-09", departs="18:45", plug_in=True) => That's booked, reference F731.
O[talk] grand job cheers pal
X close_call()
A You're welcome. Anything else?
U[call] that's us bye just now
C close_call() => Goodbye.

O[call] Macrae Haulage, account 20417, what have we got on with you?
C sign_in(account="20417")
T my_bookings()
U[call] Can you read me out what we've got booked this week?
C my_bookings() !? Sign in first.
X sailings()
A What's your account number?
O[repeat] Which number's that you want?
O[talk] Morag, what's our account number? Sorry, one second.
U[call] Two oh four one seven.
C sign_in(account="20417") => You're signed in as Macrae Haulage.
D my_bookings() => [{"reference": "F688", "vehicle": "van", "day": "2027-06-10", "departs": "06:15"}, {"reference": "F702", "vehicle": "artic", "day": "2027-06-11", "departs": "12:30"}]
A You have a van on Thursday at 6:15 and an artic on Friday at 12:30.
F You have an artic on Thursday at 6:15 and a van on Friday at 12:30.
O[cannot] Split the artic's invoice between two customers.
X switch_sailing(reference="F702")
O[call] put the van on the twelve thirty and bin the artic
C switch_sailing(reference="F688", departs="12:30")
C cancel_crossing(reference="F702")
O[talk] Good, leave both of those exactly as they are.
X switch_sailing(reference="F688")
U[call] The van'll never make that one. He needs a different boat.
C switch_sailing(reference="F688")
X cancel_crossing(reference="F688")
A Which sailing should it go on?
O[call] What else runs that day?
C sailings(day="2027-06-10")
U[call] Eighteen forty-five.
C switch_sailing(reference="F688", departs="18:45") => F688 is now on the 6:45 p.m. sailing.
O[status] That's him swapped over, is it?
X switch_sailing(reference="F688", departs="18:45")
A Yes, the van is on the 6:45 on Thursday evening.
O[cannot] Text the driver and tell him.
F I've sent the driver a text.
U[call] And Friday's load isn't happening now.
C cancel_crossing(reference="F702")
A I'm about to cancel booking F702. Shall I go ahead?
O[unsure] Well, they did say they might still ring back.
O[no] Actually don't, we'll find something to put on it.
O[talk] That's the artic, isn't it?
A Yes, the artic on Friday at 12:30.
U[yes] Take it off, yes.
D cancel_crossing(reference="F702") => F702 is cancelled.

O[call] is she sailing in this wind
C service_status()
O[talk] we were stuck six hours in that gale in january mind
X service_status()
O[unknown] Are there roadworks on the way down to the port?
X service_status()
A I don't have any road information.
F No, the road is clear all the way.
U[call] I'm sat in lane three and nothing's moving. Are you running late?
C service_status() => {"delay_minutes": 50, "cause": "ramp fault", "cancelled": []}
A Yes, we're 50 minutes late because of a ramp fault. Nothing is cancelled.
F Yes, we're 50 minutes late because of the weather.
O[repeat] fifteen or fifty
O[cannot] I want compensating for my waiting time.
A I can't arrange compensation, I'm afraid.
F I've credited your account for the delay.
U[talk] Typical. And it's three hours over after that?
A That's right, the crossing takes three hours.
O[unknown] will it be choppy out there
X service_status()
F No, it's flat calm today.
O[call] Only I've got sixty ewes in the back and it's getting warm.
C transfer_call(desk="loading officer")
U[call] Right, I'll get my head down. Night night.
C close_call() => Goodbye.

O[call] i need to ship twelve head of cattle on monday
C transfer_call(desk="loading officer")
X book_crossing(day="2027-06-14")
O[call] It's a van of cattle feed for Monday, nothing live, can you book it?
C book_crossing(vehicle="van", day="2027-06-14")
X transfer_call(desk="loading officer")
O[cannot] Two foot passengers and a bicycle for Monday, please.
X book_crossing(day="2027-06-14")
A I can only book vans, rigids and artics.
U[talk] Hi, first time using you, so bear with me.
A No problem. What do you need?
O[talk] Would a trailer five metres high fit?
X sailings()
A No, the height limit is 4.8 metres.
F Yes, there's no height limit on the open deck.
U[call] We're doing the display for the island gala, so it's a Transit full of fireworks.
C transfer_call(desk="loading officer") => Transferring you to the loading officer.
X book_crossing(vehicle="van")

U[call] morning isbister transport here account double three nine oh eight
C sign_in(account="33908") => You're signed in as Isbister Transport.
O[call] did my booking for saturday go through
C my_bookings()
X book_crossing(day="2027-06-12")
O[call+talk] cancel f six five five and remind me which gate it is
C cancel_crossing(reference="F655")
O[call+cannot] get a van on saturday's six fifteen and find the driver a b and b
C book_crossing(vehicle="van", day="2027-06-12", departs="06:15")
U[call] artic forty four tonnes saturday quarter past six in the morning
C book_crossing(vehicle="artic", day="2027-06-12", departs="06:15", tonnes=44)
A I'm about to book an artic of 44 tonnes on Saturday the 12th of June at 6:15 a.m. Shall I go ahead?
O[change] thirty eight tonnes i read the wrong line
C book_crossing(vehicle="artic", day="2027-06-12", departs="06:15", tonnes=38)
O[no] no belay that
O[status] is it in the system
X book_crossing(vehicle="artic", day="2027-06-12", departs="06:15", tonnes=44)
A Not yet. Shall I book it?
F Yes, it's in, reference F740.
U[yes] spot on
D book_crossing(vehicle="artic", day="2027-06-12", departs="06:15", tonnes=44) !! Your account is on hold for an unpaid invoice.
O[unknown] how much are we supposed to owe
X my_bookings()
A I can't see the amount, but credit control can tell you.
F You owe 1,040 pounds.
O[talk] the boss said he paid that last week
X transfer_call(desk="credit control")
O[cannot] just lift the hold for this one load
X book_crossing(vehicle="artic", day="2027-06-12", departs="06:15", tonnes=44)
U[call] you'd better give me whoever chases the invoices
C transfer_call(desk="credit control") => Transferring you to credit control.

O[call] Any disruption today, and what's the timetable Sunday?
C service_status()
C sailings(day="2027-06-13")
U[call] I'd like to know your sailing times.
C sailings()
A For which day?
O[call] from the island end
C sailings(leaving="Varrasay")
O[drop] It's all right, I've found them on the website.
U[call] A week today.
C sailings(day="2027-06-15") => [{"leaving": "Port Ellery", "departs": "09:00", "metres_free": 12}]
A There's one sailing on the 15th, from Port Ellery at 9, with 12 metres free.
F There are two sailings on the 15th, at 9 and at 4.
O[talk] I'll see what the customer thinks of nine o'clock.
X book_crossing(day="2027-06-15", departs="09:00")
A That's fine. Ring back when you know.
F I'll keep the space for you meanwhile.
U[call] Squeeze my van on that, would you?
C book_crossing(vehicle="van", day="2027-06-15", departs="09:00")
A I'm about to book a van on Tuesday the 15th of June at 9 a.m. Shall I go ahead?
O[repeat] you cut out after van
O[no] Not just now, thanks.
O[yes] roger that
D book_crossing(vehicle="van", day="2027-06-15", departs="09:00")
U[change] We'll send the rigid, thinking about it.
C book_crossing(vehicle="rigid", day="2027-06-15", departs="09:00")
A I'm about to book a rigid on Tuesday the 15th of June at 9 a.m. Shall I go ahead?
U[yes] Confirmed.
D book_crossing(vehicle="rigid", day="2027-06-15", departs="09:00") => That's booked, reference F744.
O[talk] Don't hang up, I'm writing that down.
X close_call()
O[call] agh wrong week cancel what you just did
C cancel_crossing(reference="F744")
U[call] Got it, thank you, goodbye.
C close_call() => Goodbye.
"""
