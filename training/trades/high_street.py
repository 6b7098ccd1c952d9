from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful voice assistant."


@tool(effect="read")
def cleaning_status(docket: int):
    """Check on a dry cleaning job."""


@tool(effect="read")
def cleaning_price(garment: str):
    """Price to clean a garment."""


@tool(effect="read")
def opening_hours(day: date | None = None):
    """Get the opening hours."""


@tool(effect="write")
def transfer_to_staff():
    """Transfer the caller to a person."""


@tool(effect="write")
def end_call():
    """End the call."""


@tool(effect="read")
def shoe_job(surname: str):
    """Look up a shoe repair."""


@tool(effect="write", confirm=True)
def order_keys(kind: Literal["cylinder", "mortice", "padlock"], copies: int):
    """Order spare keys."""


@tool(effect="write")
def add_toy(toy: str, quantity: int = 1):
    """Add a toy to the basket."""


@tool(effect="write")
def remove_toy(toy: str):
    """Remove a toy from the basket."""


@tool(effect="write")
def set_toy_quantity(toy: str, quantity: int):
    """Change how many of a toy."""


@tool(effect="write")
def swap_toy(old: str, new: str):
    """Replace one toy with another."""


@tool(effect="read")
def show_basket():
    """Read out the basket."""


@tool(effect="read")
def wash_slots(day: date):
    """List free car wash slots."""


@tool(effect="write", confirm=True)
def book_wash(wash: Literal["basic", "wax", "valet"], day: date, at: time):
    """Book a car wash."""


@tool(effect="write")
def cancel_wash():
    """Cancel the caller's wash."""


@tool(effect="read")
def alteration_status(surname: str):
    """See how an alteration is going."""


@tool(effect="write", confirm=True)
def book_fitting(day: date, at: time):
    """Book a fitting."""


@tool(effect="write", confirm=True)
def move_fitting(day: date, at: time):
    """Move a fitting."""


@tool(effect="read")
def film_status(envelope: int):
    """Check if a film is developed."""


@tool(effect="write", confirm=True)
def order_prints(
    size: Literal["small", "medium", "large"], copies: int, finish: Literal["gloss", "matt"] | None = None
):
    """Order photo prints."""


CALLS = """
TOOLS cleaning_status cleaning_price opening_hours transfer_to_staff end_call
INSTRUCTIONS You answer for Pressley's dry cleaners on Albion Street. We clean suede but not fur. Pass any complaint about damage to staff.

O[call] Are you still open?
F I'm currently closed.
C opening_hours()
O[call] Has 418 come back yet?
C cleaning_status(docket=418)
O[call] My blouse came back with a scorch mark.
C transfer_to_staff()
O[call] Real person, please.
C transfer_to_staff()
O[call+talk] What's a tie cost, and which street are you on?
C cleaning_price(garment="tie")
O[talk] Hi, it's about some dry cleaning.
X transfer_to_staff()
A Of course, what do you need?
F I'm putting you through now.
O[talk] Do you take suede?
A Yes, we clean suede.
F No, we don't clean suede.
O[unknown] Do you offer a student discount?
F We don't have a specific student discount policy, but we appreciate all our customers.
X cleaning_price()
A I don't know about discounts.
F Yes, students get ten percent off.
O[cannot] Put a rush on docket 418.
X cleaning_status(docket=418)
O[talk] Why is it called dry cleaning?

U[call] Is my suit ready?
C cleaning_status()
A What's the docket number?
O[talk] Hold on, it's in my wallet.
O[drop] Can't find it, never mind.
U[call] 562.
C cleaning_status(docket=562) => The suit is ready to collect.
O[call] And 563 and 570?
C cleaning_status(docket=563)
C cleaning_status(docket=570)
O[cannot] Drop it round to my office.
U[call] What time do you shut tomorrow?
C opening_hours(day="2027-06-09") => Tomorrow we're open from 8 to 6.
O[call] Saturday?
C opening_hours(day="2027-06-12")
O[talk] Don't hang up yet.
X end_call()
U[call] How much would a raincoat be?
C cleaning_price(garment="raincoat") => A raincoat is 16 pounds.
O[repeat] Sorry, how much?
U[call] That's me done, bye.
C end_call() => Goodbye.

TOOLS shoe_job order_keys transfer_to_staff
INSTRUCTIONS You are the phone line of Last and Awl, a cobbler that also cuts keys. Open 9 to 5, closed Sundays. Heels cost 12 pounds.

O[call] have the brogues for Nuttall been done
C shoe_job(surname="Nuttall")
O[call] Two, no, three padlock keys.
C order_keys(kind="padlock", copies=3)
O[call] I need a spare key for the lodger.
C order_keys(copies=1)
O[call] Could I have a word with the cobbler?
C transfer_to_staff()
O[call+cannot] Cut two cylinder keys and engrave a trophy for me.
C order_keys(kind="cylinder", copies=2)
O[talk] Are you open on a Sunday?
A No, we're closed on Sundays.
F Yes, we open at 9 on Sundays.
O[unknown] Do you sell shoe trees?
F We don't sell shoe trees, but we can help with any shoe repair or key cutting you need!
X transfer_to_staff()
A I don't know whether we sell those.
F Yes, we sell cedar ones.
O[cannot] Order me a spare car key.
X order_keys(copies=1)
O[talk] My wife said, "Get more keys."
F We can help with that.
X order_keys()

U[talk] Morning, I've got a quick query.
X transfer_to_staff()
A Good morning, go ahead.
U[call] Any news on my sandals? The name's Imrie.
C shoe_job(surname="Imrie") => The sandals will be ready on Friday.
O[cannot] Dye them black while you have them.
O[talk] What name did I give you?
A You said Imrie.
F I don't know your name.
U[call] I'd like two keys cut as well.
C order_keys(copies=2)
A Cylinder, mortice or padlock?
O[call] The middle one.
C order_keys(kind="mortice", copies=2)
U[call] Cylinder.
C order_keys(kind="cylinder", copies=2)
A I'm about to order 2 cylinder keys. Shall I go ahead?
O[change] They're mortice, sorry.
C order_keys(kind="mortice", copies=2)
O[unsure] Hmm, I think that's the type, maybe.
O[no] Better not.
U[change] Make it four.
C order_keys(kind="cylinder", copies=4)
A I'm about to order 4 cylinder keys. Shall I go ahead?
U[yes] Four, yes.
D order_keys(kind="cylinder", copies=4) => Your keys are ordered.

TOOLS add_toy remove_toy set_toy_quantity swap_toy show_basket
INSTRUCTIONS

O[call] A kite and three whistles.
C add_toy(toy="kite")
C add_toy(toy="whistle", quantity=3)
O[call] He's five on Friday, so I'd like a drum.
C add_toy(toy="drum")
O[call] lose the marbles
C remove_toy(toy="marbles")
O[call] Did I put a jigsaw in already?
C show_basket()
O[unknown] Are you still open?
A I don't have the opening hours.
F Yes, we're open until six.
O[cannot] Real person, please.
O[cannot] Add the robot, but only once it's on sale.
X add_toy(toy="robot")
O[talk] I bought a rocking horse last Christmas.
X add_toy(toy="rocking horse")
A What a lovely present.
F I've added a rocking horse.
O[talk] Who was the teddy bear named after?
A Theodore Roosevelt.
F The teddy bear is in your basket.

U[call] Pop a yo-yo in.
C add_toy(toy="yo-yo") => Added 1 yo-yo.
O[call] One more.
C add_toy(toy="yo-yo")
O[call] Actually, take it out.
C remove_toy(toy="yo-yo")
U[call] Make it three.
C set_toy_quantity(toy="yo-yo", quantity=3) => You now have 3 yo-yos.
X add_toy(toy="yo-yo", quantity=3)
U[call] And a puppet.
C add_toy(toy="puppet") => Added 1 puppet.
O[cannot] Gift wrap that one.
O[talk] Don't touch the yo-yos.
X remove_toy(toy="yo-yo")
O[call] Two of those, and no yo-yos after all.
C set_toy_quantity(toy="puppet", quantity=2)
C remove_toy(toy="yo-yo")
U[call] A kaleidoscope instead of the puppet.
C swap_toy(old="puppet", new="kaleidoscope") => Swapped the puppet for a kaleidoscope.
O[call] Change it back.
C swap_toy(old="kaleidoscope", new="puppet")
U[call] Run through the lot for me.
C show_basket() => You have 3 yo-yos and 1 kaleidoscope.
U[talk] Perfect, the kids will be thrilled.
A I hope they enjoy them.

TOOLS wash_slots book_wash cancel_wash end_call
INSTRUCTIONS You take bookings for Suds hand car wash. A basic wash is 9 pounds, and we take vans.

O[call] Valet, Friday, ten o'clock.
C book_wash(wash="valet", day="2027-06-11", at="10:00")
O[call] My car's absolutely filthy.
C book_wash()
O[call] Scrap my wash, the car's been sold.
C cancel_wash()
O[call] any gaps on the third of November
C wash_slots(day="2027-11-03")
O[call] Wrong number, goodbye.
C end_call()
O[talk] Are vans allowed?
A Yes, we take vans.
F No, we only wash cars.
O[unknown] Is there a waiting room?
F We don't have a waiting room, but you can book a slot online.
A I don't know if there is one.
F Yes, there's one with free tea.
O[cannot] Book a wax for every other Monday.
X book_wash(wash="wax")
O[talk] I'm not cancelling, don't worry.
A Sure, I'm here to help with your car wash booking.
X cancel_wash()

U[call] Have you got room on Thursday?
C wash_slots(day="2027-06-10") => Thursday has 8:40, 12:20 and 4:00 free.
O[call] And the day after?
C wash_slots(day="2027-06-11")
O[call] The earliest, just a basic.
C book_wash(wash="basic", day="2027-06-10", at="08:40")
O[talk] Hm, none of those are great.
U[call] I'll take the lunchtime one.
C book_wash(day="2027-06-10", at="12:20")
A Basic, wax or valet?
O[cannot] A ceramic coating.
X book_wash(wash="wax", day="2027-06-10", at="12:20")
U[call] Wax.
C book_wash(wash="wax", day="2027-06-10", at="12:20")
A I'm about to book a wax on Thursday at 12:20. Shall I go ahead?
O[change] Four o'clock's safer.
C book_wash(wash="wax", day="2027-06-10", at="16:00")
O[unknown] Who'll be washing it?
U[yes] Go for it.
D book_wash(wash="wax", day="2027-06-10", at="12:20") => Your wax is booked.
O[call] Oh no, I'm working then, cancel it.
C cancel_wash()
U[call] Cheers, bye now.
C end_call() => Goodbye.

TOOLS alteration_status book_fitting move_fitting opening_hours transfer_to_staff
INSTRUCTIONS You answer for Mirza Tailoring, above the chemist. Hems take three days. Anyone asking about a wedding dress goes to staff.

O[call] Have you taken my jacket in yet? It's Boyle.
C alteration_status(surname="Boyle")
O[call] Can you let out a wedding dress?
C transfer_to_staff()
O[call] I'd like to come and get measured.
C book_fitting()
O[call] push my fitting back to Friday at five
C move_fitting(day="2027-06-11", at="17:00")
O[call] Is the skirt for Adler done, and are you open Saturday?
C alteration_status(surname="Adler")
C opening_hours(day="2027-06-12")
O[cannot] Cancel my fitting altogether.
X move_fitting()
O[talk] I wonder if you can help me.
A Of course!
X transfer_to_staff()
A I'll try, what is it?
F Someone will ring you back.
O[talk] How long for a hem?
A Hems take three days.
F Hems are done the same day.
O[unknown] Do you stock tweed?
F We do have tweed available, but it's best to check our current stock for availability.
A I don't know which cloths we stock.
F No, we don't stock tweed.

U[call] Fit me in for a fitting tomorrow.
C book_fitting(day="2027-06-09")
A At what time?
O[call] How late are you open then?
C opening_hours(day="2027-06-09")
O[drop] Forget it, I'll pin it myself.
U[call] Quarter past two.
C book_fitting(day="2027-06-09", at="14:15")
A I'm about to book a fitting tomorrow at 2:15 PM. Shall I go ahead?
O[change] I already have one, so move that to then instead.
C move_fitting(day="2027-06-09", at="14:15")
O[unsure] Let me think a second.
O[talk] Whereabouts are you?
A We're above the chemist.
U[yes] Please do.
D book_fitting(day="2027-06-09", at="14:15") => Your fitting is tomorrow at 2:15.
U[call] Ah, can it be an hour later?
C move_fitting(day="2027-06-09", at="15:15")
A I'm about to move your fitting to tomorrow at 3:15 PM. Shall I go ahead?
U[no] No, keep the first time.
A All right, it stays at 2:15.
O[talk] No need to fetch anyone.
X transfer_to_staff()
U[call] Is there a human I can talk to?
C transfer_to_staff() => Putting you through.

TOOLS film_status order_prints end_call
INSTRUCTIONS

O[call] Envelope 77, is it developed?
C film_status(envelope=77)
O[call] Still waiting on the film I handed in.
C film_status()
O[call] Ten small prints, and two large in matt.
C order_prints(size="small", copies=10)
C order_prints(size="large", copies=2, finish="matt")
O[call] run me off a dozen medium glossies
C order_prints(size="medium", copies=12, finish="gloss")
O[call+cannot] Check on 204 and email me the scans.
C film_status(envelope=204)
O[cannot] Six large prints on canvas.
X order_prints(size="large", copies=6)
O[unknown] Do you do passport photos?
F I can't take passport photos, but I can help you find a service that does.
A I don't know whether we do.
F Yes, while you wait.
O[status] Did my prints get ordered yesterday?
X order_prints()
O[talk] Does film go off?
A Yes, film can go off if not stored properly, leading to poor image quality.
X film_status()
A Yes, its colours shift as it ages.
F Your film is fine.

U[call] How's 315 coming along?
C film_status(envelope=315) => Film 315 is developed.
O[call] Same for 316.
C film_status(envelope=316)
O[cannot] Shred the negatives.
U[call] Great, I'll have some medium prints.
C order_prints(size="medium")
A How many copies?
O[talk] Hang on, I'm counting cousins.
X end_call()
U[call] Eight.
C order_prints(size="medium", copies=8)
A I'm about to order 8 medium prints. Shall I go ahead?
O[change] In matt, please.
C order_prints(size="medium", copies=8, finish="matt")
O[change] yes but one more
C order_prints(size="medium", copies=9)
O[repeat] Was that eight or eighty?
U[yes] That's it.
D order_prints(size="medium", copies=8) => Your prints are ordered.
O[call] Same again in large.
C order_prints(size="large", copies=8)
U[call] You can hang up now.
C end_call() => Goodbye.
"""
