from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful voice assistant."


@tool(effect="read")
def find_paint(colour: str):
    """Search paints by colour."""


@tool(effect="write")
def add_paint(paint: str, litres: float):
    """Add paint to the order."""


@tool(effect="write")
def remove_paint(paint: str):
    """Take paint off the order."""


@tool(effect="write")
def replace_paint(old: str, new: str):
    """Swap one paint for another."""


@tool(effect="write")
def set_litres(paint: str, litres: float):
    """Change the amount of a paint."""


@tool(effect="read")
def hire_rate(machine: str):
    """Get the daily hire rate."""


@tool(effect="write", confirm=True)
def hire_machine(machine: str, start: date, days: int):
    """Hire out a machine."""


@tool(effect="write", confirm=True)
def extend_hire(extra_days: int):
    """Extend the current hire."""


@tool(effect="write")
def end_hire():
    """End the current hire."""


@tool(effect="write")
def get_colleague():
    """Hand the call to a human."""


@tool(effect="read")
def repair_progress(job: int):
    """Status of a phone repair."""


@tool(effect="read")
def repair_quote(model: str, part: Literal["screen", "battery", "camera"]):
    """Quote for a repair."""


@tool(effect="write")
def approve_repair(job: int):
    """Approve a quoted repair."""


@tool(effect="write")
def hang_up():
    """Hang up."""


@tool(effect="read")
def glasses_ready(surname: str):
    """Check on a glasses repair."""


@tool(effect="write")
def reserve_extras(items: list[str]):
    """Put accessories aside."""


@tool(effect="write")
def release_extra(item: str):
    """Put a reserved accessory back."""


@tool(effect="read")
def shop_hours(day: date | None = None):
    """When the shop is open."""


@tool(effect="read")
def groom_openings(day: date):
    """Free grooming times."""


@tool(effect="write", confirm=True)
def book_groom(dog: str, day: date, at: time):
    """Book a groom."""


@tool(effect="read")
def dog_progress(dog: str):
    """See if a dog is finished."""


@tool(effect="read")
def free_units():
    """List vacant storage units."""


@tool(effect="write", confirm=True)
def reserve_unit(unit: int, start: date):
    """Reserve a unit."""


@tool(effect="write", confirm=True)
def give_notice(last_day: date):
    """Give notice on a unit."""


@tool(effect="write")
def reset_gate_code():
    """Text the customer a new gate code."""


CALLS = """
TOOLS find_paint add_paint remove_paint replace_paint set_litres
INSTRUCTIONS You work the counter at Dauber's paint shop. Colour matching is free. We don't sell wallpaper.

O[call] Got anything in yellow?
C find_paint(colour="yellow")
O[call] Three quarters of a litre of primer.
C add_paint(paint="primer", litres=0.75)
O[call] strike the undercoat and the varnish
C remove_paint(paint="undercoat")
C remove_paint(paint="varnish")
O[call] Switch my magnolia to ivory.
C replace_paint(old="magnolia", new="ivory")
O[call+talk] Show me your blues, and is matching free?
C find_paint(colour="blue")
O[talk] Do you sell wallpaper?
A No, we don't sell wallpaper.
F Yes, we have a wide range.
O[unknown] Do you take back empty tins?
F We don't sell wallpaper, but we do recycle empty tins.
X remove_paint()
A I don't know if we take them back.
F Yes, we recycle them.
O[talk] What do red and blue make?
A Red and blue make purple.
X find_paint(colour="red")
O[cannot] Send a decorator round.

U[call] What greens do you have?
C find_paint(colour="green") => We have Fern, Sage and Deep Moss.
O[call] And greys?
C find_paint(colour="grey")
O[call] A litre of the last one.
C add_paint(paint="Deep Moss", litres=1)
O[talk] My mother's kitchen was sage.
X add_paint(paint="Sage")
U[call] I'll go with the second.
C add_paint(paint="Sage")
A How many litres?
O[drop] Leave it, I haven't measured.
U[call] Two and a half.
C add_paint(paint="Sage", litres=2.5) => Added 2.5 litres of Sage.
O[call] Same amount of Fern too.
C add_paint(paint="Fern", litres=2.5)
O[cannot] Mix it a shade lighter.
X replace_paint(old="Sage")
U[call] Better make that five.
C set_litres(paint="Sage", litres=5) => Sage is now 5 litres.
X add_paint(paint="Sage", litres=5)
U[call] Swap it for the Fern.
C replace_paint(old="Sage", new="Fern") => Replaced Sage with Fern.
O[call] Oh, just take it off.
C remove_paint(paint="Fern")
U[talk] So which one have I got now?
A Five litres of Fern.
F Five litres of Sage.

TOOLS hire_rate hire_machine extend_hire end_hire get_colleague
INSTRUCTIONS You answer for Yardley Tool Hire. Customers must bring photo ID. If a machine has broken down, hand over to a colleague.

O[call] Is a chainsaw expensive to rent?
C hire_rate(machine="chainsaw")
O[call] Rotavator from Friday for a fortnight.
C hire_machine(machine="rotavator", start="2027-06-11", days=14)
O[call] I've finished with the mixer, take it off hire.
C end_hire()
O[call] Your generator's packed up on me.
C get_colleague()
X end_hire()
O[call] can i hang on to it three more days
C extend_hire(extra_days=3)
O[talk] Yeah, hello, I'm ringing about a hire.
A Sure thing!
X get_colleague()
A Hello, what can I do for you?
F Your hire has been extended.
O[talk] Will I need ID?
A Yes, bring photo ID.
F No, you won't need any.
O[unknown] Do you supply goggles?
F We don't have goggles in stock, but I can check with our supplier or suggest you contact another tool hire company.
A I don't know if goggles are supplied.
F Yes, they come with every hire.
O[cannot] Extend it two days if the concrete hasn't set.
X extend_hire(extra_days=2)

U[call] What do you charge for a sander?
C hire_rate(machine="sander") => A sander is 28 pounds a day.
O[call] What about a steamer?
C hire_rate(machine="steamer")
O[cannot] Knock a fiver off.
U[call] I'll have it from Saturday.
C hire_machine(machine="sander", start="2027-06-12")
A For how many days?
O[call] Oh, get me somebody on the desk.
C get_colleague()
U[call] Just the two.
C hire_machine(machine="sander", start="2027-06-12", days=2)
A I'm about to hire out a sander from Saturday for 2 days. Shall I go ahead?
O[change] From Friday.
C hire_machine(machine="sander", start="2027-06-11", days=2)
O[status] Is that reserved already?
O[no] Nope, I'll borrow one.
U[yes] Yep, do that.
D hire_machine(machine="sander", start="2027-06-12", days=2) => The sander is hired from Saturday.
U[call] Tack one more day on.
C extend_hire(extra_days=1)
A I'm about to extend the hire by 1 day. Shall I go ahead?
O[unsure] Ooh, I'm in two minds.
U[yes] Sure.
D extend_hire(extra_days=1) => The hire is extended.

TOOLS repair_progress repair_quote approve_repair hang_up
INSTRUCTIONS

O[call] Has anyone looked at job 905?
C repair_progress(job=905)
O[call] Price for a Pixel 7 battery.
C repair_quote(model="Pixel 7", part="battery")
O[call] I've smashed my screen, what'll that set me back?
C repair_quote(part="screen")
O[call] Give 611 the green light.
C approve_repair(job=611)
O[call+cannot] Approve 240 and lend me a spare phone.
C approve_repair(job=240)
O[cannot] Quote me for a new charging port.
X repair_quote()
O[talk] The last shop hung up on me.
A I'm sorry to hear that.
X hang_up()
O[talk] Does rice really dry out a phone?
A Not really, open air works as well.
F Yes, we use it on every repair.
O[unknown] Are your repairs guaranteed?
F Yes, we guarantee our repairs to be done to the highest standard.
A I don't have the guarantee terms.
F Yes, for twelve months.

U[call] I'm chasing my phone.
C repair_progress()
A What's the job number?
O[talk] Just looking for the slip.
U[call] seven three two
C repair_progress(job=732) => Job 732, an iPhone 12, needs a screen at 95 pounds and awaits your approval.
O[talk] Don't start on it yet.
X approve_repair(job=732)
A Understood, I won't approve it.
F I've approved the repair.
O[cannot] Let me speak to the technician.
X hang_up()
O[repeat] It needs a what?
U[call] What would a battery cost on top?
C repair_quote(model="iPhone 12", part="battery") => A battery is 45 pounds.
O[call] And the camera?
C repair_quote(model="iPhone 12", part="camera")
U[call] Leave the battery, go ahead with the job as quoted.
C approve_repair(job=732) => Job 732 is approved.
O[cannot] Text me when it's done.
X repair_progress(job=732)
U[call] Nothing else, goodbye.
C hang_up() => Goodbye.

TOOLS glasses_ready reserve_extras release_extra shop_hours
INSTRUCTIONS You are the repair desk at Clearview Opticians. Nose pads are fitted free, with no appointment.

O[call] Are Mrs Okoro's specs mended?
C glasses_ready(surname="Okoro")
O[call] do you close for lunch
C shop_hours()
O[call] Keep a hard case and a cord behind the counter for me.
C reserve_extras(items=["hard case", "cord"])
O[call] I no longer want the strap you're holding.
C release_extra(item="strap")
O[call] Open Friday? Sorry, Thursday.
C shop_hours(day="2027-06-10")
O[talk] Is there a charge for nose pads?
A No, they're fitted free.
F Yes, they're three pounds.
O[unknown] Do you repair frames bought elsewhere?
F Yes, we repair frames from other places.
X glasses_ready()
A I don't know whether we do.
F Yes, we repair any frames.
O[cannot] Post my glasses back to me.
X glasses_ready()
O[talk] What are varifocals?
A Varifocals are glasses that have a variable focus, allowing you to look at different distances at the same time.

U[talk] Hello, my name's Tess Garrod.
A Hello Tess, how can I help?
O[talk] Did you catch my surname?
A Yes, it's Garrod.
F No, you haven't told me.
U[call] Can I pick my glasses up yet?
C glasses_ready(surname="Garrod") => Your glasses are ready.
O[call] My husband's too, he's under Finch.
C glasses_ready(surname="Finch")
O[call] Will you be there on Sunday?
C shop_hours(day="2027-06-13")
U[call] Set aside a lens spray as well.
C reserve_extras(items=["lens spray"]) => A lens spray is put aside.
O[call] Plus a cloth.
C reserve_extras(items=["cloth"])
O[unknown] What brand is it?
U[call] Actually, wipes rather than the spray.
C release_extra(item="lens spray") => The lens spray is back on the shelf.
C reserve_extras(items=["wipes"]) => Wipes are put aside.
O[cannot] Have the manager ring me.
U[talk] Lovely, bye for now.
A Goodbye, Tess.

TOOLS groom_openings book_groom dog_progress get_colleague hang_up
INSTRUCTIONS You answer for Wagtails dog grooming. We don't groom cats. There is free parking behind the shop.

O[call] Is Biscuit dry yet?
C dog_progress(dog="Biscuit")
O[call] Monty's badly overdue a trim.
C book_groom(dog="Monty")
O[call] Book Pip at nine tomorrow and Juno at ten.
C book_groom(dog="Pip", day="2027-06-09", at="09:00")
C book_groom(dog="Juno", day="2027-06-09", at="10:00")
O[call] I'd rather not talk to a machine, put someone on.
C get_colleague()
O[talk] um it's about my dog
A Hi there!
X get_colleague()
X dog_progress()
O[talk] Can I park nearby?
A Yes, there's free parking behind the shop.
F No, we have no parking.
O[unknown] Is your shampoo unscented?
F Yes, our shampoo is unscented.
A I don't know which shampoo we use.
F Yes, it's completely unscented.
O[cannot] Cancel Monty's groom on Friday.
X book_groom(dog="Monty", day="2027-06-11")
O[talk] I spoke to a person there last week.
A We're happy to help!
X get_colleague()

U[call] How's Saturday looking for Rufus?
C groom_openings(day="2027-06-12") => Saturday has 10:15 with Jo and 2:30 with Marek.
O[call] The one with Jo.
C book_groom(dog="Rufus", day="2027-06-12", at="10:15")
O[call] Try Friday.
C groom_openings(day="2027-06-11")
O[unknown] Has Marek worked there long?
U[call] The afternoon one, please.
C book_groom(dog="Rufus", day="2027-06-12", at="14:30")
A I'm about to book Rufus on Saturday at 2:30 PM. Shall I go ahead?
O[talk] Rufus, get down!
O[no] No, don't book anything.
U[change] The other one, on second thoughts.
C book_groom(dog="Rufus", day="2027-06-12", at="10:15")
A I'm about to book Rufus on Saturday at 10:15 AM. Shall I go ahead?
U[yes] Yes, that suits us.
D book_groom(dog="Rufus", day="2027-06-12", at="10:15") => Rufus is booked in.
O[talk] Thanks, and one other thing.
X hang_up()
U[call] See you Saturday, bye.
C hang_up() => Goodbye.

TOOLS free_units reserve_unit give_notice reset_gate_code
INSTRUCTIONS

O[call] Are you full at the moment?
C free_units()
O[call] I've forgotten my gate code.
C reset_gate_code()
O[call] I'm clearing out for good on the thirtieth.
C give_notice(last_day="2027-06-30")
O[call] hold unit 60 from the second of February
C reserve_unit(unit=60, start="2028-02-02")
O[cannot] Set my gate code to 1234.
X reset_gate_code()
O[unknown] Do you close for lunch?
A I don't have the opening hours.
F No, we're open all day.
O[talk] Suppose I gave notice one day, could I do it by phone?
F Yes, you can give notice by phone.
X give_notice()
A Yes, I can take your notice.
F No, I can't take notice.
O[status] Was my notice received?
X give_notice()
F Yes, we have your notice.
O[talk] The sign says "reserve today".
F Reserve a unit with the code 1234 today.
X reserve_unit(start="2027-06-08")

U[call] What spaces have you got going?
C free_units() => Unit 14 is 25 square feet at 18 pounds a week, and unit 31 is 75 square feet at 40 pounds.
O[call] The cheaper one, from today.
C reserve_unit(unit=14, start="2027-06-08")
O[unknown] Are they on the ground floor?
O[talk] Which of those is bigger?
A Unit 31 is bigger.
F Unit 14 is bigger.
U[call] Give me the big one.
C reserve_unit(unit=31)
A From which day?
O[drop] Skip it, I'll use the loft.
U[call] The first of July.
C reserve_unit(unit=31, start="2027-07-01")
A I'm about to reserve unit 31 from the 1st of July. Shall I go ahead?
O[change] The small one will do.
C reserve_unit(unit=14, start="2027-07-01")
O[unsure] I don't know if it'll all fit.
U[yes] Okay, reserve it.
D reserve_unit(unit=31, start="2027-07-01") => Unit 31 is reserved.
O[call] The other one too, same date.
C reserve_unit(unit=14, start="2027-07-01")
U[cannot] And insure my furniture.
A Sorry, I can't arrange insurance.
"""
