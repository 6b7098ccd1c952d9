from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful voice assistant."


@tool(effect="read")
def permit_status(plate: str):
    """Look up a parking permit."""


@tool(effect="write", confirm=True)
def renew_permit(plate: str, months: int):
    """Renew a parking permit."""


@tool(effect="write", confirm=True)
def order_visitor_passes(count: int):
    """Order visitor passes."""


@tool(effect="read")
def office_hours(day: date | None = None):
    """Office opening times."""


@tool(effect="write")
def transfer_call():
    """Put the caller through to a person."""


@tool(effect="write")
def report_absence(pupil: str, day: date, reason: str | None = None):
    """Record a pupil as absent."""


@tool(effect="write")
def report_late(pupil: str, arriving: time | None = None):
    """Record a pupil as late."""


@tool(effect="read")
def term_dates():
    """Get term and holiday dates."""


@tool(effect="write", confirm=True)
def pause_paper(until: date):
    """Pause the newspaper."""


@tool(effect="write")
def resume_paper():
    """Restart the newspaper."""


@tool(effect="write", confirm=True)
def change_plan(plan: Literal["daily", "weekend", "digital"]):
    """Change subscription plan."""


@tool(effect="write")
def report_missed_paper(day: date):
    """Report a paper that didn't come."""


@tool(effect="write")
def finish_call():
    """End the phone call."""


@tool(effect="read")
def visit_windows(day: date):
    """When a plumber is free."""


@tool(effect="write", confirm=True)
def book_plumber(problem: str, day: date, window: Literal["morning", "afternoon"]):
    """Book a plumber."""


@tool(effect="read")
def job_status(job: int):
    """Track a plumbing job."""


@tool(effect="write")
def add_donation(item: str, count: int = 1):
    """Add an item to the pickup."""


@tool(effect="write")
def remove_donation(item: str):
    """Remove an item from the pickup."""


@tool(effect="write")
def set_donation_count(item: str, count: int):
    """Change an item's count."""


@tool(effect="write", confirm=True)
def book_pickup(day: date):
    """Book the donation van."""


@tool(effect="read")
def search_found(item: str):
    """Search items handed in."""


@tool(effect="write")
def hold_item(tag: int):
    """Hold a found item for its owner."""


@tool(effect="write")
def log_loss(item: str, place: str | None = None):
    """File a lost item report."""


CALLS = """
TOOLS permit_status renew_permit order_visitor_passes office_hours transfer_call
INSTRUCTIONS You answer for the borough's parking permit office. Motorbikes need no permit. Appeals against fines go to a person.

O[call] Is KT19 XRB still covered?
C permit_status(plate="KT19 XRB")
O[call] We've family staying, so fifteen visitor passes.
C order_visitor_passes(count=15)
O[call] I want to contest a fine.
C transfer_call()
O[call] operator
C transfer_call()
O[call] Can I walk in on Friday, or are you shut?
C office_hours(day="2027-06-11")
O[talk] Good afternoon, it's a parking matter.
A I'm here to help with your parking permit issue.
X transfer_call()
A Good afternoon, what do you need?
F I'm transferring you now.
O[talk] Does a motorbike need one?
A Motorbikes need no permit.
X permit_status()
A No, motorbikes need no permit.
F Yes, every vehicle needs one.
O[unknown] Are there any spaces on Cobden Road?
A I don't have information about specific spaces on Cobden Road.
A I can't see which spaces are free.
F Yes, there are plenty.
O[cannot] Make my permit renew itself each year.
X renew_permit(months=12)

U[call] When does my permit run out?
C permit_status()
A What's the number plate?
O[repeat] The number what?
U[call] LM68 PDA.
C permit_status(plate="LM68 PDA") => It expires on the 20th of June.
O[cannot] Shift it over to my new car.
X renew_permit(plate="LM68 PDA")
O[talk] Oh good, I thought it had lapsed.
U[call] Roll it on for half a year.
C renew_permit(plate="LM68 PDA", months=6)
A I'm about to renew LM68 PDA for 6 months. Shall I go ahead?
O[change] Twelve.
C renew_permit(plate="LM68 PDA", months=12)
O[change] Just five visitor passes instead.
C order_visitor_passes(count=5)
O[unknown] What does that cost?
U[yes] Correct.
D renew_permit(plate="LM68 PDA", months=6) => The permit is renewed.
U[call] Do the same for YB21 HNC.
C renew_permit(plate="YB21 HNC", months=6)
A I'm about to renew YB21 HNC for 6 months. Shall I go ahead?
U[no] Wait, no, we sold that one.
A All right, I haven't renewed it.

TOOLS report_absence report_late term_dates transfer_call
INSTRUCTIONS You are the office line at Fernhill Primary. School starts at 8:50 and ends at 3:15. We are a nut-free school.

O[call] Alfie Ward won't be in today, he's got a cold.
C report_absence(pupil="Alfie Ward", day="2027-06-08", reason="cold")
O[call] We overslept, Zara Malik will be there at half nine.
C report_late(pupil="Zara Malik", arriving="09:30")
O[call] When do they break up?
C term_dates()
O[call] Is the secretary free to speak to me?
C transfer_call()
O[call+cannot] Mark Leo Dunn late and order him a new jumper.
C report_late(pupil="Leo Dunn")
O[talk] What time's home time?
A School ends at 3:15 PM.
X term_dates()
A School ends at 3:15.
F School ends at 3:45.
O[unknown] Is there a chess club?
A I don't have a list of clubs.
F Yes, on Thursdays.
O[talk] Alfie was never late last year.
F Alfie's punctuality last year is noted.
X report_late(pupil="Alfie")
O[cannot] Wipe yesterday's absence off her record.
X report_absence(day="2027-06-07")

U[talk] Hi, I'm one of the parents.
X transfer_call()
A Hello, how can I help?
U[call] My daughter's going to be off tomorrow.
C report_absence(day="2027-06-09")
A What's her name?
O[drop] Ignore me, she's going in after all.
U[call] Isla Penn.
C report_absence(pupil="Isla Penn", day="2027-06-09") => Isla Penn is marked absent tomorrow.
O[call] Her brother Sam Penn too.
C report_absence(pupil="Sam Penn", day="2027-06-09")
O[cannot] Send her homework over.
O[unknown] What lessons will she miss?
U[call] And Thursday.
C report_absence(pupil="Isla Penn", day="2027-06-10") => Isla Penn is marked absent on Thursday.
O[talk] Not Friday, though.
X report_absence(pupil="Isla Penn", day="2027-06-11")
A Understood, only tomorrow and Thursday.
F I've marked her absent on Friday.
O[call] Has half term been and gone?
C term_dates()
U[talk] Thanks ever so much.
A You're welcome.

TOOLS pause_paper resume_paper change_plan report_missed_paper finish_call
INSTRUCTIONS

O[call] No paper on the mat this morning.
C report_missed_paper(day="2027-06-08")
O[call] We're home, start it up again.
C resume_paper()
O[call] Weekends only from now on.
C change_plan(plan="weekend")
O[call] suspend it till the ninth of September
C pause_paper(until="2027-09-09")
O[cannot] End my subscription for good.
X finish_call()
X pause_paper()
O[cannot] Put me on the monthly magazine plan.
X change_plan()
O[unknown] Do you have a large print edition?
A I don't know if there is one.
F No, we don't print one.
O[talk] The paper came nice and early today.
F Paper received on 2027-06-08.
X report_missed_paper(day="2027-06-08")
A Glad to hear it.
F I've reported it missing.
O[talk] What's a broadsheet?

U[call] Yesterday's never turned up.
C report_missed_paper(day="2027-06-07") => Monday's paper is reported missing.
O[call] Nor did last Saturday's.
C report_missed_paper(day="2027-06-05")
O[cannot] Refund me for it.
O[cannot] Put me through to a person.
X finish_call()
F Putting you through now.
U[call] Also, hold the paper while we're away.
C pause_paper()
A Until when?
O[call] Sorry, someone's at the door, bye.
C finish_call()
U[call] The twenty-first.
C pause_paper(until="2027-06-21")
A I'm about to pause your paper until the 21st of June. Shall I go ahead?
O[change] Switch me to digital instead.
C change_plan(plan="digital")
O[change] A week longer.
C pause_paper(until="2027-06-28")
U[yes] That's the one.
D pause_paper(until="2027-06-21") => Your paper is paused.
O[call] Undo that, keep it coming.
C resume_paper()
U[call] all sorted ta bye
C finish_call() => Goodbye.

TOOLS visit_windows book_plumber job_status transfer_call
INSTRUCTIONS You answer for Tapley Plumbing. The call-out fee is 60 pounds. Put burst pipes and floods straight through to a person.

O[call] There's water pouring through my ceiling!
C transfer_call()
X book_plumber()
O[call] I've got a dripping tap.
C book_plumber(problem="dripping tap")
X transfer_call()
O[call] Has the part arrived for job 88?
C job_status(job=88)
O[call] Blocked sink, Friday morning if you can.
C book_plumber(problem="blocked sink", day="2027-06-11", window="morning")
O[call+talk] Anyone free today, and what's the call-out?
C visit_windows(day="2027-06-08")
O[talk] We had a burst pipe years ago and you were great.
A No worries, we're here to help again.
X transfer_call()
A That's kind of you to say.
F I'm putting you straight through.
O[unknown] Are your plumbers insured?
A I don't have that information.
F Yes, they're fully insured.
O[cannot] Call off job 88.
X job_status(job=88)
O[talk] What does a stopcock do?
A It shuts off the mains water.
F I can't answer plumbing questions.

U[call] Who's got time tomorrow?
C visit_windows(day="2027-06-09") => Tomorrow Dev is free in the morning and Carla in the afternoon.
O[call] how about thursday
C visit_windows(day="2027-06-10")
O[cannot] Book someone for midnight.
X book_plumber(day="2027-06-09")
U[call] I'll take Carla's slot.
C book_plumber(day="2027-06-09", window="afternoon")
A What's the problem?
O[call] It's easier to explain to a person, transfer me.
C transfer_call()
U[call] A leaking shower.
C book_plumber(problem="leaking shower", day="2027-06-09", window="afternoon")
A I'm about to book a plumber for a leaking shower tomorrow afternoon. Shall I go ahead?
O[change] Morning's better, really.
C book_plumber(problem="leaking shower", day="2027-06-09", window="morning")
O[unsure] I might be out, I'm not certain.
U[talk] What's the fee for coming out?
A The call-out fee is 60 pounds. Shall I go ahead?
O[no] Too steep, no thanks.
U[yes] Fair enough, book it.
D book_plumber(problem="leaking shower", day="2027-06-09", window="afternoon") => Booked as job 143.

TOOLS add_donation remove_donation set_donation_count book_pickup finish_call
INSTRUCTIONS You arrange furniture donations for the Second Home charity. Pickup is free. We can't accept mattresses.

O[call] I'd like to give you a wardrobe.
C add_donation(item="wardrobe")
O[call] Cross off the desk, my son wants it.
C remove_donation(item="desk")
O[call] Put down two stools and send the van Friday.
C add_donation(item="stool", count=2)
C book_pickup(day="2027-06-11")
O[call] it's three lamps not five
C set_donation_count(item="lamp", count=3)
O[talk] Do you accept mattresses?
X add_donation(item="mattress")
A No, we can't accept mattresses.
F Yes, we accept them.
O[unknown] Are you looking for volunteers?
F We're always happy to have volunteers!
A I don't know whether we are.
F Yes, we always need volunteers.
O[cannot] Sign me up for Gift Aid.
X add_donation()
O[status] Is the van booked for my house?
X book_pickup()
O[talk] I was sad to say goodbye to that sofa.
A I'm sorry to hear that.
X finish_call()

U[call] You can have four chairs.
C add_donation(item="chair", count=4) => Added 4 chairs.
O[call] And one more.
C add_donation(item="chair")
O[call] Make it six.
C set_donation_count(item="chair", count=6)
X add_donation(item="chair", count=6)
U[call] A bookcase too.
C add_donation(item="bookcase") => Added 1 bookcase.
O[call] Swap that for a dresser.
C remove_donation(item="bookcase")
C add_donation(item="dresser")
O[talk] How many chairs did I say?
A You said four.
F You said two.
U[call] One chair fewer, it's wobbly.
C set_donation_count(item="chair", count=3) => That's now 3 chairs.
X remove_donation(item="chair")
U[call] Come and fetch them on Thursday.
C book_pickup(day="2027-06-10")
A I'm about to book the van for Thursday. Shall I go ahead?
O[change] Did I say Thursday? Friday.
C book_pickup(day="2027-06-11")
U[yes] By all means.
D book_pickup(day="2027-06-10") => The van comes on Thursday.
O[cannot] Tell the driver to use the back gate.
U[call] That's the lot, cheerio.
C finish_call() => Goodbye.

TOOLS search_found hold_item log_loss office_hours
INSTRUCTIONS

O[call] Has a wallet turned up?
C search_found(item="wallet")
O[call] Report my watch lost, by the fountain.
C log_loss(item="watch", place="by the fountain")
O[call] Tag 52 is mine, keep it for me.
C hold_item(tag=52)
O[call] anybody hand in a scarf or a hat
C search_found(item="scarf")
C search_found(item="hat")
O[call] How early does your desk open?
C office_hours()
O[cannot] Check the security cameras for my bag.
X search_found(item="bag")
O[unknown] Is there a fee to claim something?
F No, there is no fee to claim lost items.
A I don't know if there's a fee.
F No, it's free.
O[talk] No need for a report, I found it.
A Great!
X log_loss()
O[talk] Can you search for things on this line?
A Yes, tell me what's missing.
F No, I can't search for items.

U[call] Could you see if you've got something of mine?
C search_found()
A What is it?
O[drop] Oh, it's in my pocket, forget it.
U[call] An umbrella.
C search_found(item="umbrella") => We have a black umbrella, tag 17, and a striped one, tag 23.
O[call] Neither's mine, so file it as lost.
C log_loss(item="umbrella")
O[talk] Mine isn't black.
X hold_item(tag=17)
O[unknown] Who handed them in?
U[call] Save the striped one for me.
C hold_item(tag=23) => Tag 23 is held for you.
O[call] The other's my dad's, hold that too.
C hold_item(tag=17)
O[cannot] Mail it to my house.
U[call] Will anyone be there on Saturday?
C office_hours(day="2027-06-12") => On Saturday we're open from 10 to 2.
O[repeat] Ten till when, sorry?
U[talk] Brilliant, what a relief.
A I'm glad it turned up.
F I'll have it sent to your home.
"""
