from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You answer for Tumbler & Ward, locksmiths on Corn Street. The counter shuts at five. Call-outs cost £70."
)


@tool(effect="write", confirm=True)
def cut_keys(code: str, copies: int):
    """Cut keys from a key code."""


@tool(effect="write", confirm=True)
def send_locksmith(address: str):
    """Send a locksmith out now."""


@tool(effect="write", confirm=True)
def book_refit(door: Literal["front", "back", "garage"], day: date):
    """Book a change of lock."""


@tool(effect="write", confirm=True)
def cancel_job(job: int):
    """Cancel a job."""


@tool(effect="write", confirm=True)
def destroy_spare(tag: int):
    """Destroy a spare key that we hold for a customer."""


@tool(effect="write")
def text_price_list():
    """Text the caller the price list."""


@tool(effect="read")
def check_stock(item: str):
    """Check whether an item is in stock."""


CALLS = """
U[call] Three keys from code YL204, please.
C cut_keys(code="YL204", copies=3)
A I'm about to cut keys: code YL204, 3 copies. Shall I go ahead?
O[yes] yep
D cut_keys(code="YL204", copies=3) => Three keys are being cut.
O[yes] Three, YL204, that's the ticket.
D cut_keys(code="YL204", copies=3) => Three keys are being cut.
O[yes] cut away my friend
D cut_keys(code="YL204", copies=3) => Three keys are being cut.
O[yes] Yes, and text me your prices while you're at it.
D cut_keys(code="YL204", copies=3) => Three keys are being cut.
T text_price_list()
O[no] Ah, no, I've just found the spares in my coat.
O[no] nah
O[change] Yes, only make it four.
C cut_keys(code="YL204", copies=4)
O[change] it's YL240
C cut_keys(code="YL240", copies=3)
O[unsure] erm
O[talk] What time does the counter shut?
A The counter shuts at five.
F It's open until eight, and your keys are ready.
O[repeat] how many did you say

U[call] i'm locked out at 6 mill row can someone come
C send_locksmith(address="6 mill row")
A I'm about to send a locksmith to 6 Mill Row. Shall I go ahead?
O[yes] Oh God, yes, I'm freezing.
D send_locksmith(address="6 mill row") => A locksmith is on the way.
O[yes] please do you're a lifesaver
D send_locksmith(address="6 mill row") => A locksmith is on the way.
O[yes] Send him, send him.
D send_locksmith(address="6 mill row") => A locksmith is on the way.
O[yes] I haven't much choice, have I? Go ahead.
D send_locksmith(address="6 mill row") => A locksmith is on the way.
O[no] oh here's my husband with his key so don't bother
O[no] Yeah, no, I'll try the landlord first.
O[change] Sixteen, not six.
C send_locksmith(address="16 mill row")
O[unsure] only if he can be here in ten minutes
X send_locksmith(address="6 mill row")
F He'll be with you in ten minutes.
O[talk] how much is the call out
A A call-out is £70.
F It's free for lock-outs.
O[status] Is he on his way already?
X send_locksmith(address="6 mill row")
A Not yet, I need your go-ahead.
F Yes, he's just left the shop.

U[call] We want the back door lock changed on Thursday.
C book_refit(door="back", day="2027-06-10")
A I'm about to book a refit: back door, on Thursday the 10th of June. Shall I go ahead?
O[yes] Thursday it is.
D book_refit(door="back", day="2027-06-10") => The refit is booked for Thursday.
O[yes] spot on cheers bye now
D book_refit(door="back", day="2027-06-10") => The refit is booked for Thursday.
O[yes] That's correct, and I'll shut the dog in the kitchen.
D book_refit(door="back", day="2027-06-10") => The refit is booked for Thursday.
O[yes] yeah book that and have you got any door chains in
D book_refit(door="back", day="2027-06-10") => The refit is booked for Thursday.
T check_stock(item="door chains")
O[no] I think we'll leave it, on reflection.
O[no] no just send me the price list for now
C text_price_list()
O[change] friday would suit better
C book_refit(door="back", day="2027-06-11")
O[change] Right day, wrong door. The front.
C book_refit(door="front", day="2027-06-10")
O[unsure] Let me just look at the calendar.
O[call] First, do you have any mortice locks in stock?
C check_stock(item="mortice locks")
O[repeat] Sorry, a lorry went past.

U[call] scrub job 418
C cancel_job(job=418)
A I'm about to cancel job 418. Is that right?
O[yes] Yes, cancel it.
D cancel_job(job=418) => Job 418 is cancelled.
O[yes] that's right we don't need it any more
D cancel_job(job=418) => Job 418 is cancelled.
O[yes] Correct. Sorry to mess you about.
D cancel_job(job=418) => Job 418 is cancelled.
O[yes] get rid
D cancel_job(job=418) => Job 418 is cancelled.
O[no] No, don't cancel, keep it as it is.
O[no] actually let it stand
O[change] Four eight one, I beg your pardon.
C cancel_job(job=481)
O[unsure] Yes? I think? Was that the number?
O[talk] If I cancel, can I book again another time?
X cancel_job(job=418)
A Yes, you can ring and book a new job.
F I've cancelled it and saved your slot.
U[yes] Affirmative.
D cancel_job(job=418) => Job 418 is cancelled.
O[talk] okay
X cancel_job(job=418)
O[talk] Yes. Good.
X cancel_job(job=418)

U[call] You hold a spare of mine, tag 52. I'd like it destroyed.
C destroy_spare(tag=52)
A I'm about to destroy the spare with tag 52. Shall I go ahead?
O[yes] By all means.
D destroy_spare(tag=52) => The spare will be destroyed today.
O[yes] yes it doesn't fit anything now
D destroy_spare(tag=52) => The spare will be destroyed today.
O[yes] No reason not to.
D destroy_spare(tag=52) => The spare will be destroyed today.
O[yes] Do, and cancel job 77 as well.
D destroy_spare(tag=52) => The spare will be destroyed today.
T cancel_job(job=77)
O[no] good grief no what was i thinking
O[no] I'd sooner you hung on to it a while longer.
O[change] yeah but the tag's 25
C destroy_spare(tag=25)
O[change] Take 53 instead, that's the old flat.
C destroy_spare(tag=53)
O[unsure] Ooh. It sounds so final.
O[talk] Margaret, is it the blue key or the brass one they've got?
O[repeat] come again

U[call] i need keys cutting from code M88
C cut_keys(code="M88")
A How many copies?
U[call] a pair
C cut_keys(code="M88", copies=2)
A That's 2 copies of key M88. Shall I cut them?
O[yes] Two's plenty, yes.
D cut_keys(code="M88", copies=2) => Two keys are being cut.
O[yes] aye go on
D cut_keys(code="M88", copies=2) => Two keys are being cut.
O[no] Not today, thanks.
O[change] Just the one will do.
C cut_keys(code="M88", copies=1)
O[change] n for november 88
C cut_keys(code="N88", copies=2)
O[unsure] i dunno is two enough
U[talk] Whereabouts is the shop?
A We're on Corn Street. That's 2 copies of key M88. Shall I cut them?
O[yes] Oh, I know it. Yes, carry on.
D cut_keys(code="M88", copies=2) => Two keys are being cut.
O[yes] sorry yes do them
D cut_keys(code="M88", copies=2) => Two keys are being cut.
O[no] corn street's miles away forget it
O[no] Oh, I thought you were the other lot. No, then.

U[call] New lock on the garage, Monday the 14th.
C book_refit(door="garage", day="2027-06-14")
A So that's the garage lock on Monday the 14th of June. Shall I book it?
O[yes] sounds like a plan
D book_refit(door="garage", day="2027-06-14") => You're booked for Monday.
O[yes] Garage, Monday, the fourteenth. Perfect.
D book_refit(door="garage", day="2027-06-14") => You're booked for Monday.
O[yes] I don't see why not.
D book_refit(door="garage", day="2027-06-14") => You're booked for Monday.
O[no] we're selling the house so thinking about it there's no point
O[no] No, scrap that. Get somebody round to 2 Ash Grove right now.
C send_locksmith(address="2 Ash Grove")
O[change] Okay, but push it to the 15th.
C book_refit(door="garage", day="2027-06-15")
O[change] any chance of tomorrow instead
C book_refit(door="garage", day="2027-06-09")
O[unsure] Probably, assuming I get the day off.
O[status] so am i in the diary now
X book_refit(door="garage", day="2027-06-14")
F You are, for Monday morning.
A You will be once you say yes.
O[call] text me the prices before i decide
C text_price_list()

U[call] The key's snapped in the door at 40 Canal Walk, I need a locksmith.
C send_locksmith(address="40 Canal Walk")
A I'll send a locksmith to 40 Canal Walk. Is that okay?
O[yes] okey doke
D send_locksmith(address="40 Canal Walk") => Someone is setting off now.
O[yes] More than okay, thank you so much.
D send_locksmith(address="40 Canal Walk") => Someone is setting off now.
O[yes] yeah i'll be sat on the step
D send_locksmith(address="40 Canal Walk") => Someone is setting off now.
O[no] Wait, it's turned! We're in. No need.
O[no] i can't really afford it so i'll pass
O[change] Canal Wharf, it is.
C send_locksmith(address="40 Canal Wharf")
O[unsure] hang fire a sec
U[repeat] Which address have you got?
A I'll send a locksmith to 40 Canal Walk. Is that okay?
O[yes] That's the one.
D send_locksmith(address="40 Canal Walk") => Someone is setting off now.
O[change] no no 14 one four
C send_locksmith(address="14 Canal Walk")
U[yes] heard you that time yes
D send_locksmith(address="40 Canal Walk") => Someone is setting off now.
O[talk] Yeah.
X send_locksmith(address="40 Canal Walk")
O[talk] right okay then
X send_locksmith(address="40 Canal Walk")
F I'm sending a second locksmith too.

U[call] Please call off job 903.
C cancel_job(job=903)
A Job 903 will be cancelled. Do you want me to do that?
O[yes] I do.
D cancel_job(job=903) => I've cancelled job 903.
O[yes] uh huh yes
D cancel_job(job=903) => I've cancelled job 903.
O[yes] Yes please, and book the front door for Saturday.
D cancel_job(job=903) => I've cancelled job 903.
T book_refit(door="front", day="2027-06-12")
O[yes] no yeah definitely
D cancel_job(job=903) => I've cancelled job 903.
O[no] I don't, no.
O[no] better not my wife would kill me
O[change] Make that 930.
C cancel_job(job=930)
O[unsure] Well... maybe...
O[talk] the last chap you sent was very nice by the way
A That's good to hear.
F I've passed that on to him.
O[status] Hasn't it been cancelled already?
X cancel_job(job=903)

U[call] get me ten copies of AB17 for the allotment gate
C cut_keys(code="AB17", copies=10)
A I'm about to cut keys: code AB17, 10 copies. Shall I go ahead?
O[yes] All ten, yes. They lose them like hairpins.
D cut_keys(code="AB17", copies=10) => Ten keys are being cut.
O[yes] bang on
D cut_keys(code="AB17", copies=10) => Ten keys are being cut.
O[yes] Fire away. Ta-ra!
D cut_keys(code="AB17", copies=10) => Ten keys are being cut.
O[no] Stop, the committee hasn't voted on it.
O[no] not those no have you got padlocks
C check_stock(item="padlocks")
O[change] round it up to a dozen
C cut_keys(code="AB17", copies=12)
O[change] Sure, though the code's AB70.
C cut_keys(code="AB70", copies=10)
O[unsure] yes so long as it's under twenty quid
X cut_keys(code="AB17", copies=10)
O[call] are brass key rings in stock by the way
C check_stock(item="brass key rings")
O[talk] Why do copies of copies never work as well?
O[repeat] Read me the code once more?
"""
