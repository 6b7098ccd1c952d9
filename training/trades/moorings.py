from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = """You answer the phone for Tollesby Creek Moorings, at the end of Saltings Road. The office is open from
8 to 6 every day and listens on VHF channel 80. A visitor's pontoon berth is 32 pounds a night and a swinging mooring is
18. We take boats up to 15 metres. Showers are free, dogs must be on a lead, and living aboard is not allowed. We sell
diesel but no petrol. Berth holders must be identified before you discuss their account or book the hoist. If a caller
reports a boat adrift, sinking or leaking fuel, put them through to the harbour master at once. Hang up when the caller
says goodbye."""


@tool(effect="read")
def identify_holder(surname: str, berth_number: int):
    """Identify a berth holder by surname and berth number."""


@tool(effect="read")
def visitor_spaces(night: date):
    """List the visitor berths that are free on a night."""


@tool(effect="write", confirm=True)
def reserve_berth(boat: str, arrival: date, kind: Literal["pontoon", "swinging"], nights: int | None = None):
    """Reserve a berth for a visiting boat.

    Args:
        boat: The boat's name.
        arrival: The day she arrives.
        kind: The kind of berth.
        nights: How long she stays.
    """


@tool(effect="write", confirm=True)
def cancel_berth(boat: str):
    """Cancel a visiting boat's reservation."""


@tool(effect="read")
def tide_times(day: date):
    """Give high and low water in the creek for a day."""


@tool(effect="write")
def book_hoist(day: date, at: time, pressure_wash: bool | None = None):
    """Book the hoist to lift a berth holder's boat out."""


@tool(effect="read")
def account_balance():
    """Look up what the berth holder owes."""


@tool(effect="write")
def put_through(to: Literal["harbour master", "chandlery", "accounts"]):
    """Transfer the call."""


@tool(effect="write")
def hang_up():
    """End the call."""


CALLS = """
O[talk] What do you charge a visitor for a night on the pontoon?
X reserve_berth(kind="pontoon", nights=1)
A A pontoon berth is 32 pounds a night.
F It's 25 pounds a night, with electricity included.
O[call] We'd like a night on the pontoon, please.
C reserve_berth(kind="pontoon", nights=1)
U[call] hiya we're coming down the coast friday have you got anything spare for visitors
C visitor_spaces(night="2027-06-11") => [{"kind": "pontoon", "free": 2, "pounds": 32}, {"kind": "swinging", "free": 5, "pounds": 18}]
X reserve_berth(arrival="2027-06-11")
A On Friday there are two pontoon berths at 32 pounds and five swinging moorings at 18.
F On Friday the pontoon is full, but there are five swinging moorings.
O[call] And Saturday night?
C visitor_spaces(night="2027-06-12")
O[talk] hmm a swinging one would mean pumping up the dinghy
X reserve_berth(arrival="2027-06-11", kind="swinging")
U[call] we'll have the cheaper sort
C reserve_berth(arrival="2027-06-11", kind="swinging")
A What is the boat's name?
O[repeat] the boat's what sorry it's blowing a hoolie here
O[drop] Actually the skipper wants to push on to Harwich, so forget it.
U[call] she's called merry widgeon
C reserve_berth(boat="merry widgeon", arrival="2027-06-11", kind="swinging")
A I'm about to reserve a swinging mooring for Merry Widgeon on Friday the 11th of June. Shall I go ahead?
O[change] Go on, we'll splash out, pontoon instead.
C reserve_berth(boat="merry widgeon", arrival="2027-06-11", kind="pontoon")
O[talk] do we pay extra for showers
A No, showers are free.
F Showers take a one pound token.
U[yes] aye that's the one
D reserve_berth(boat="merry widgeon", arrival="2027-06-11", kind="swinging") => Buoy 7 is reserved for Merry Widgeon on Friday.
O[talk] Smashing, thanks for that.
X hang_up()
A You're welcome. Is there anything else?
U[call] smashing cheerio now
C hang_up() => Goodbye.

O[talk] I had her lifted out last Thursday and your lads did a lovely job.
X book_hoist(day="2027-06-03")
A That's good to hear. What can I do for you today?
F Thank you, I've passed that on to the yard crew.
U[call] I need her lifted out on Thursday, ten o'clock if you can.
C book_hoist(day="2027-06-10", at="10:00") !? Identify the berth holder first.
A What are your surname and berth number?
O[call] its okonedo
C identify_holder(surname="okonedo")
O[talk] Why do you need that?
A I have to identify berth holders before I book the hoist.
U[call] Okonedo, berth forty-one.
C identify_holder(surname="Okonedo", berth_number=41) => Thank you, Mr Okonedo.
D book_hoist(day="2027-06-10", at="10:00") => The hoist is booked for Thursday at 10.
O[cannot] Could the lads antifoul her while she's out?
X book_hoist(day="2027-06-10", at="10:00", pressure_wash=True)
A I can't arrange antifouling, I'm afraid.
F Certainly, I've added antifouling to the job.
O[status] so the hoist's definitely in the diary
X book_hoist(day="2027-06-10", at="10:00")
A Yes, it's booked for Thursday at 10.
O[call] When's high water that day?
C tide_times(day="2027-06-10")
U[call] And while I've got you, how much am I in the red?
C account_balance() => {"owed_pounds": 214.5, "due": "2027-06-30"}
X put_through(to="accounts")
A You owe 214 pounds 50, due on the 30th of June.
F You owe 214 pounds 50, and it's already overdue.
O[cannot] stick that on my visa card would you
X account_balance()
A I can't take payments, but I can put you through to accounts.
U[call] That can't be right. Let me have a word with accounts.
C put_through(to="accounts") => Putting you through to accounts.

O[talk] if i ever saw a boat adrift who would i ring
X put_through(to="harbour master")
A Ring this number, and I would put you through to the harbour master.
O[call] There's a rainbow slick spreading out from the motor cruiser next to me, stinks of diesel.
C put_through(to="harbour master")
O[talk] Do you sell diesel for a motor cruiser?
X put_through(to="chandlery")
A Yes, we sell diesel.
F Yes, it's 1 pound 40 a litre.
O[unknown] How much is your diesel per litre today?
A I don't have today's diesel price.
F It's 1 pound 52 a litre today.
U[talk] hello is that the moorings i'm just out walking the sea wall
A Yes, this is Tollesby Creek Moorings. How can I help?
O[talk] nothing's sinking don't worry i only wondered when you shut
X put_through(to="harbour master")
A The office closes at 6.
U[call] well there's a little blue yacht come off its buoy and it's floating off up the creek with nobody on
C put_through(to="harbour master") => Putting you through to the harbour master.

O[call] tides for tomorrow please
C tide_times(day="2027-06-09")
O[talk] Why are spring tides bigger than neaps?
X tide_times()
A At springs the sun and moon line up, so their pulls add together.
U[call] Yeah, hi, could you tell me when low water is?
C tide_times()
A For which day?
O[call] This afternoon.
C tide_times(day="2027-06-08")
U[call] Saturday. No, hang on, Sunday.
C tide_times(day="2027-06-13") => {"high": ["06:40", "19:05"], "low": ["00:25", "12:50"]}
A On Sunday low water is at 12:25 in the morning and 12:50 in the afternoon.
F On Sunday low water is at 6:40 in the morning.
O[unknown] and what's the wind going to be doing sunday
X tide_times(day="2027-06-13")
A I don't have a forecast, I'm afraid.
F A light south-westerly, about force three.
O[repeat] Give me those numbers once more, I'm hunting for a pencil.
U[call+talk] Is there room for a visitor that night? And what channel do I call you on?
C visitor_spaces(night="2027-06-13") => [{"kind": "pontoon", "free": 1, "pounds": 32}]
A There is one pontoon berth free on Sunday, at 32 pounds. Call us on channel 80.
O[talk] My wife says grab it, but I'm not so sure we'll get that far.
X reserve_berth(arrival="2027-06-13", kind="pontoon")
F No problem, I'll hold it for you until Saturday.
U[call] We'll grab that. The boat's Halcyon Days.
C reserve_berth(boat="Halcyon Days", arrival="2027-06-13", kind="pontoon")
A I'm about to reserve a pontoon berth for Halcyon Days on Sunday the 13th of June. Shall I go ahead?
O[unsure] ooh i dunno it depends on the weather really
O[no] No, hold off, I'll ring from the boat.
U[yes] Sure, do it.
D reserve_berth(boat="Halcyon Days", arrival="2027-06-13", kind="pontoon") => Berth V2 is reserved for Halcyon Days on Sunday.

O[talk] Don't cancel Tamarisk, we're still coming, just slowly.
X cancel_berth(boat="Tamarisk")
A Understood, I won't cancel anything.
O[cannot] Cancel Tamarisk, but only if it's blowing a gale on the day.
X cancel_berth(boat="Tamarisk")
F All right, I'll cancel it if there's a gale warning.
O[status] my brother was meant to cancel tamarisk did he ever do it
X cancel_berth(boat="tamarisk")
A I can't see whether that was cancelled.
F Yes, Tamarisk was cancelled yesterday.
U[call] Our gearbox has packed up so we won't be needing the berth we reserved.
C cancel_berth()
X reserve_berth()
A Which boat is it for?
U[call] Tamarisk.
C cancel_berth(boat="Tamarisk")
A I'm about to cancel the reservation for Tamarisk. Shall I go ahead?
O[no] wait no he's just got it going
O[change] Sorry, it's under Tamarisk Two.
C cancel_berth(boat="Tamarisk Two")
O[unknown] Is there a cancellation fee?
F No, cancelling is always free.
U[yes] Afraid so, yes.
D cancel_berth(boat="Tamarisk") => The reservation for Tamarisk is cancelled.
O[cannot] can you send an engineer out to us
X put_through(to="harbour master")
A I'm sorry, I can't send an engineer.
U[call] Your chandlery might have the part. Can I speak to them?
C put_through(to="chandlery") => Putting you through to the chandlery.

O[call] morning it's mrs vance off berth nine what do i owe you
C identify_holder(surname="vance", berth_number=9)
T account_balance()
U[call] Good morning, Hilary Vance here, berth nine.
C identify_holder(surname="Vance", berth_number=9) => Thank you, Mrs Vance.
O[talk] I keep thinking she ought to come out for a wash one of these days.
X book_hoist(pressure_wash=True)
A I can book the hoist whenever you're ready.
O[cannot] I want to swap to a berth nearer the gate.
X reserve_berth(kind="pontoon")
F That's done, you're now on berth two.
U[call] She's got a beard of weed on her, she needs to come out and be jet washed.
C book_hoist(pressure_wash=True)
A Which day?
O[call] half two
C book_hoist(at="14:30", pressure_wash=True)
O[call] Well, what are the tides doing on the fifteenth?
C tide_times(day="2027-06-15")
X book_hoist(day="2027-06-15", pressure_wash=True)
O[drop] oh never mind i'll scrub her on the posts myself
U[call] The fifteenth.
C book_hoist(day="2027-06-15", pressure_wash=True)
A At what time?
O[call] eight thirty and skip the wash after all
C book_hoist(day="2027-06-15", at="08:30", pressure_wash=False)
U[call] Quarter past nine would suit.
C book_hoist(day="2027-06-15", at="09:15", pressure_wash=True) !! The hoist is taken until 11 that day.
U[call] Eleven it is, then.
C book_hoist(day="2027-06-15", at="11:00", pressure_wash=True) => The hoist is booked for the 15th at 11, with a wash.
O[talk] I must go and say goodbye to the Hendersons, they're off to Spain.
X hang_up()
U[call] That's me done. Bye-bye.
C hang_up() => Goodbye.

O[cannot] i'm after a dry stack space for my rib from the second of july
X reserve_berth(arrival="2027-07-02")
A I can only reserve pontoon berths and swinging moorings.
O[talk] Could you take a boat of eighteen metres?
X visitor_spaces()
A No, we take boats up to 15 metres.
F Yes, we can fit her on the outer pontoon.
O[call+cannot] Reserve a pontoon for Osprey on July second, and get us a table at the pub.
C reserve_berth(boat="Osprey", arrival="2027-07-02", kind="pontoon")
U[call] this is the yacht osprey wanting a pontoon from july second for three nights
C reserve_berth(boat="osprey", arrival="2027-07-02", kind="pontoon", nights=3)
A I'm about to reserve a pontoon berth for Osprey from Friday the 2nd of July, for 3 nights. Shall I go ahead?
O[repeat] You broke up, from when?
O[status] is that it reserved now
X reserve_berth(boat="osprey", arrival="2027-07-02", kind="pontoon", nights=3)
A Not yet. I need your yes first.
F It is, we'll see you on the 2nd.
O[no] negative scrub that
U[change] better make it four
C reserve_berth(boat="osprey", arrival="2027-07-02", kind="pontoon", nights=4)
A I'm about to reserve a pontoon berth for Osprey from Friday the 2nd of July, for 4 nights. Shall I go ahead?
O[yes] Yes, and read me the tides for the day we get in.
D reserve_berth(boat="osprey", arrival="2027-07-02", kind="pontoon", nights=4)
T tide_times(day="2027-07-02")
U[yes] affirmative
D reserve_berth(boat="osprey", arrival="2027-07-02", kind="pontoon", nights=4) => Berth V5 is reserved for Osprey from the 2nd of July.
O[unknown] who'll be in the berth alongside us
X visitor_spaces(night="2027-07-02")
O[call] our friends on sandpiper want exactly the same
C reserve_berth(boat="sandpiper", arrival="2027-07-02", kind="pontoon", nights=4)
U[call] could i have the tides for the second and the third
C tide_times(day="2027-07-02") => {"high": ["10:55", "23:20"], "low": ["04:45", "17:10"]}
C tide_times(day="2027-07-03") => {"high": ["11:45"], "low": ["05:35", "18:00"]}
A High water is at 10:55 in the morning and 11:20 at night on the 2nd, and 11:45 in the morning on the 3rd.
O[call] Osprey out. Goodbye.
C hang_up()
"""
