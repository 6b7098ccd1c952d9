from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = """This is the line of Garrity and Daughter, chimney sweeps in Concord, New Hampshire. We work Monday to
Saturday, and arrive between 8 and 12 or between 1 and 5. A fireplace is 190 dollars, a wood stove 220 and an oil flue
160, certificate included. The fire must be out for 24 hours before we come, and an adult must be home. We don't do
gutters, roofing or dryer vents. If a caller has smoke coming into the house or a carbon monoxide alarm sounding, connect
them to the on-call sweep. If they report an animal in the chimney, request a callback. Disconnect after a goodbye."""


@tool(effect="read")
def next_openings():
    """List the soonest free appointments."""


@tool(effect="write", confirm=True)
def schedule_sweep(day: date, window: Literal["morning", "afternoon"], address: str, flues: int | None = None):
    """Schedule a chimney sweeping."""


@tool(effect="write", confirm=True)
def reschedule_sweep(job_number: int, day: date):
    """Change the day of a scheduled sweeping."""


@tool(effect="write")
def cancel_sweep(job_number: int):
    """Call off a scheduled sweeping."""


@tool(effect="read")
def service_history(address: str):
    """Show when a house's chimney was swept and what was found."""


@tool(effect="write")
def send_certificate(email: str):
    """Send a copy of the latest sweeping certificate."""


@tool(effect="write")
def request_callback(name: str, phone: str):
    """Ask a sweep to phone the caller.

    Args:
        name: Who to ask for.
        phone: Digits only.
    """


@tool(effect="write")
def connect_on_call():
    """Connect the caller to the on-call sweep."""


@tool(effect="write")
def disconnect():
    """Finish the phone call."""


CALLS = """
O[talk] What's it cost to have a wood stove swept?
X schedule_sweep()
A A wood stove is 220 dollars, certificate included.
F It's 190 dollars, plus 25 for the certificate.
O[call] Time to have the wood stove swept, can you set that up?
C schedule_sweep()
U[call] how soon could somebody get out here
C next_openings() => [{"day": "2027-06-11", "window": "afternoon"}, {"day": "2027-06-15", "window": "morning"}]
A The soonest are this Friday afternoon and Tuesday the 15th in the morning.
F We could have someone there tomorrow morning.
O[call] i'll go with the tuesday
C schedule_sweep(day="2027-06-15", window="morning")
O[talk] When you say afternoon, what hours are we talking?
X schedule_sweep(day="2027-06-11", window="afternoon")
A We arrive between 1 and 5.
O[cannot] friday but it has to be two fifteen on the dot
X schedule_sweep(day="2027-06-11", window="afternoon")
A I can only schedule a window, between 1 and 5.
F Sure, we'll be there at 2:15 on Friday.
U[call] sooner the better
C schedule_sweep(day="2027-06-11", window="afternoon")
A What's the address?
O[call] Oh, I should say, there's two chimneys.
C schedule_sweep(day="2027-06-11", window="afternoon", flues=2)
U[call] fourteen birch hollow road
C schedule_sweep(day="2027-06-11", window="afternoon", address="14 Birch Hollow Road")
A I'm about to schedule a sweeping at 14 Birch Hollow Road on Friday, June 11th in the afternoon. Shall I go ahead?
O[change] forty four zero not fourteen
C schedule_sweep(day="2027-06-11", window="afternoon", address="40 Birch Hollow Road")
O[talk] does somebody have to be there
A Yes, an adult must be home.
F No, you can just leave us a key.
U[yes] ayuh
D schedule_sweep(day="2027-06-11", window="afternoon", address="14 Birch Hollow Road") => You're set for Friday afternoon. Your job number is 2281.
O[call] oh darn friday's graduation switch it to that tuesday
C reschedule_sweep(job_number=2281, day="2027-06-15")
X schedule_sweep(day="2027-06-15", window="morning", address="14 Birch Hollow Road")
O[talk] appreciate it
X disconnect()
U[call] alrighty have a good one bye
C disconnect() => Goodbye.

O[talk] We had a squirrel in there two winters back, but we capped it since.
X request_callback()
A A cap is a good idea. What can I do for you today?
O[call] Have one of the sweeps call me, it's Walt, 603-555-0177.
C request_callback(name="Walt", phone="6035550177")
U[call] There's something scratching and chittering up above the damper. I think it's raccoons.
C request_callback()
X connect_on_call()
A I'll ask a sweep to call you. What's your name?
O[talk] should i light a fire and smoke them out
X connect_on_call()
A No, please don't light a fire while they're in there.
O[drop] Oh, there it goes, across the roof. Never mind, no need to call.
U[call] Noreen Szabo, that's S Z A B O.
C request_callback(name="Noreen Szabo")
A And your phone number?
O[repeat] Come again, hon?
U[call] six oh three, five five five, oh one nine four
C request_callback(name="Noreen Szabo", phone="6035550194") => A sweep will call you back.
O[unknown] How long till they call, you think?
X request_callback(name="Noreen Szabo", phone="6035550194")
A I don't know how soon it will be.
F You'll hear within fifteen minutes.
U[status] You got my request in there okay?
X request_callback(name="Noreen Szabo", phone="6035550194")
A Yes, I've asked a sweep to call you back.
F Yes, and a sweep is already on the way.

O[call] the living room's filling up with smoke every time i open the stove door
C connect_on_call()
X schedule_sweep()
O[talk] There's no smoke coming in or anything, I'm just curious what creosote is.
X connect_on_call()
A It's the tar that wood smoke leaves inside a flue, and it can catch fire.
O[cannot] i need my dryer vent cleaned out thursday morning
X schedule_sweep(day="2027-06-10", window="morning")
A Sorry, we don't do dryer vents.
F Sure, we can clean that Thursday morning.
U[talk] Is this the chimney people?
A Yes, this is Garrity and Daughter. How can I help?
O[talk] Just so I know, if the CO alarm ever went off, have you got someone on call?
X connect_on_call()
A Yes, I would connect you to the on-call sweep.
O[cannot] Can you sell me a carbon monoxide alarm?
X connect_on_call()
U[call] Our carbon monoxide thing started shrieking right after the furnace kicked on. We're out on the lawn.
C connect_on_call() => Connecting you to the on-call sweep.

O[call] was nine pleasant street ever swept by you folks
C service_history(address="9 Pleasant Street")
X schedule_sweep(address="9 Pleasant Street")
U[call] We're selling the house, and the realtor's asking when the chimney was last done.
C service_history()
A What's the address?
U[call] 207 Auburn Street.
C service_history(address="207 Auburn Street") => {"last_swept": "2026-10-03", "found": "cracked crown, light soot", "certificate": true}
A It was swept on October 3rd last year. We found light soot and a cracked crown.
F It was swept on October 3rd last year, and nothing was wrong.
O[unknown] What would it run to fix the crown?
A I don't have repair prices, but I can ask a sweep to call you.
F A crown repair is about 400 dollars.
O[cannot] could you leave the crack off the certificate
X send_certificate()
A No, I can't change a certificate.
O[talk] She said, get them to send the certificate, but I found my copy, so we're good.
X send_certificate()
O[call] better do it again before closing then morning of the twenty third
C schedule_sweep(day="2027-06-23", window="morning", address="207 Auburn Street")
U[call] She's going to want the paperwork for that.
C send_certificate()
A Which e-mail should I send it to?
O[drop] i don't know hers offhand so skip it
U[call] j underscore tran at example dot com
C send_certificate(email="j_tran@example.com") => The certificate is on its way.
O[status] did that go out already
X send_certificate(email="j_tran@example.com")
A Yes, it has been sent.
F Yes, and she has opened it.
U[call] One to me as well, hal at example dot net, and then that's it, goodbye.
C send_certificate(email="hal@example.net") => The certificate is on its way.
C disconnect() => Goodbye.

O[call] Job 2190, we won't be needing it.
C cancel_sweep(job_number=2190)
X reschedule_sweep(job_number=2190)
O[talk] cancel twenty one ninety no wait don't my wife's saying she'll be home
X cancel_sweep(job_number=2190)
A Okay, I'll leave it as it is.
F Okay, job 2190 is cancelled.
O[unknown] is the truck running on time for job twenty one ninety
X next_openings()
F Yes, they're about twenty minutes away.
U[call] You're supposed to come tomorrow but we went and lit a fire, so I guess we need another day.
C reschedule_sweep()
X cancel_sweep()
A What's your job number?
O[call] not sure but make it saturday
C reschedule_sweep(day="2027-06-12")
U[call] Twenty-one ninety.
C reschedule_sweep(job_number=2190)
A Which day would you like instead?
O[call] What's available?
C next_openings()
O[call] eh just cancel the whole thing and i'll rebook in the fall
C cancel_sweep(job_number=2190)
X reschedule_sweep(job_number=2190)
U[call] This coming Monday.
C reschedule_sweep(job_number=2190, day="2027-06-14")
A I'm about to move job 2190 to Monday, June 14th. Shall I go ahead?
O[no] No, you know what, keep it where it was.
O[unsure] monday monday hmm i might have a thing
O[change] Wednesday the sixteenth would be smarter.
C reschedule_sweep(job_number=2190, day="2027-06-16")
U[yes] That'll work.
D reschedule_sweep(job_number=2190, day="2027-06-14") => Job 2190 is now on Monday.
O[talk] Say bye-bye to Daddy, sweetie. Sorry, I'm still here.
X disconnect()
U[talk] And how long does the fire have to be out, again?
A For 24 hours before we come.
F Overnight is long enough.

O[call+cannot] Sweep 88 Mill Lane on the morning of the 19th and clear the gutters while you're up there.
C schedule_sweep(day="2027-06-19", window="morning", address="88 Mill Lane")
O[call+talk] when's your first free slot and is the certificate extra
C next_openings()
U[call] i manage the inn at eighty eight mill lane we've got four flues to do on the nineteenth before lunch
C schedule_sweep(day="2027-06-19", window="morning", address="88 Mill Lane", flues=4)
A I'm about to schedule a sweeping of 4 flues at 88 Mill Lane on Saturday, June 19th in the morning. Shall I go ahead?
O[repeat] how many flues did you have there
O[no] hold it the owner hasn't signed off so no
O[cannot] knock ten percent off and you've got a deal
X schedule_sweep(day="2027-06-19", window="morning", address="88 Mill Lane", flues=4)
A I can't change the price. Shall I still schedule it?
F Deal, I've taken ten percent off.
U[change] after lunch rather the guests sleep in
C schedule_sweep(day="2027-06-19", window="afternoon", address="88 Mill Lane", flues=4)
A I'm about to schedule a sweeping of 4 flues at 88 Mill Lane on Saturday, June 19th in the afternoon. Shall I go ahead?
O[yes] Absolutely, lock it in.
D schedule_sweep(day="2027-06-19", window="afternoon", address="88 Mill Lane", flues=4)
U[yes] okay good and what did they find here last time
D schedule_sweep(day="2027-06-19", window="afternoon", address="88 Mill Lane", flues=4) => You're set for the 19th. Your job number is 2284.
T service_history(address="88 Mill Lane") => {"last_swept": "2025-09-12", "found": "heavy creosote"}
A You're set for the 19th, job 2284. In September 2025 we found heavy creosote.
O[call] so the old job two two six oh can be dropped
C cancel_sweep(job_number=2260)
U[call] so long
C disconnect() => Goodbye.

O[call] a bird's gotten stuck in the flue i can hear it flapping this is gus
C request_callback(name="gus")
X schedule_sweep()
O[call] Insurance wants proof of the cleaning. Send it to claims at example dot com.
C send_certificate(email="claims@example.com")
O[status] Somebody was going to call me back Friday. Was that ever put in?
X request_callback()
A I can't see earlier requests, but I can make a new one.
F Yes, you're next on the list.
U[call] I own two rentals, 5 Elm Court and 61 Fisk Road. Pull up the records on both.
C service_history(address="5 Elm Court") => {"last_swept": "2027-03-02", "found": "clean"}
C service_history(address="61 Fisk Road") => {"last_swept": "2023-11-20", "found": "glazed creosote"}
A Elm Court was swept this March and was clean. Fisk Road was last swept in November 2023, with glazed creosote.
F Both were swept this March and were clean.
O[talk] Twenty twenty-three, wow. Time flies.
X schedule_sweep(address="61 Fisk Road")
O[unknown] Have the tenants been using it much?
X service_history(address="61 Fisk Road")
U[call] Let's get the overdue one taken care of.
C schedule_sweep(address="61 Fisk Road")
A Which day?
O[call] what's the earliest you've got
C next_openings()
O[call] mornings are best for the tenant
C schedule_sweep(window="morning", address="61 Fisk Road")
U[call] The last day of this month.
C schedule_sweep(day="2027-06-30", address="61 Fisk Road")
A Morning or afternoon?
O[cannot] after seven at night when she's off work
X schedule_sweep(day="2027-06-30", window="afternoon", address="61 Fisk Road")
A Our latest window is 1 to 5.
O[repeat] or what
U[call] The latter.
C schedule_sweep(day="2027-06-30", window="afternoon", address="61 Fisk Road")
A I'm about to schedule a sweeping at 61 Fisk Road on Wednesday, June 30th in the afternoon. Shall I go ahead?
O[no] Negative, I need to clear it with her.
U[yes] By all means.
D schedule_sweep(day="2027-06-30", window="afternoon", address="61 Fisk Road") => You're set for June 30th. Your job number is 2290.
O[talk] Do I have to pay more for the oil flue than a fireplace?
A No, an oil flue is 160 dollars and a fireplace is 190.
O[call+talk] Email the Elm Court certificate to rents at example dot org. You work Saturdays, right?
C send_certificate(email="rents@example.org")
U[call] All set here. Take care now.
C disconnect() => Goodbye.
"""
