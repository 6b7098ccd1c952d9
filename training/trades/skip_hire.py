from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = """You are the order line of Brannock Skips, Foundry Way, Walsall. The yard is open from 7 to 5 on weekdays
and until noon on Saturday. A mini skip is 120 pounds, a midi 175 and a builders skip 260, each for up to two weeks. A
skip on the road needs a council permit, which is 45 pounds. No asbestos, tyres, fridges, paint or gas bottles, and
nothing above the rim. We cannot promise a time of day. Find the caller's order before collecting or extending. If a
caller says one of our lorries has damaged something, put them through to the transport manager. When the caller says
goodbye, end the call."""


@tool(effect="read")
def find_order(order_number: str):
    """Find an order by its number and show where it stands."""


@tool(effect="read")
def skips_in_stock(day: date):
    """List the skip sizes that can be delivered on a day."""


@tool(effect="write", confirm=True)
def order_skip(size: Literal["mini", "midi", "builders"], day: date, postcode: str, on_road: bool | None = None):
    """Order a skip.

    Args:
        size: The size of skip.
        day: The day of delivery.
        postcode: Where it goes.
        on_road: Whether it will stand on a public road.
    """


@tool(effect="write")
def collect_skip(day: date):
    """Have the skip on the caller's order taken away."""


@tool(effect="write", confirm=True)
def extend_hire(extra_days: int):
    """Keep the skip on the caller's order for longer."""


@tool(effect="write")
def email_receipt(address: str):
    """E-mail the receipt for the caller's order."""


@tool(effect="write")
def transport_manager():
    """Put the caller through to the transport manager."""


@tool(effect="write")
def end_call():
    """Put the phone down."""


CALLS = """
O[talk] how much is a midi mate
X order_skip(size="midi")
A A midi is 175 pounds for up to two weeks.
F A midi is 150 pounds for the week.
O[call] send us a midi mate
C order_skip(size="midi")
U[call] I'm ripping out a bathroom and I've nowhere to put the rubbish, so I need a skip.
C order_skip()
A Which size: mini, midi or builders?
O[cannot] one of them forty yard roll on roll offs
X order_skip(size="builders")
A We only have mini, midi and builders skips.
F No problem, a forty yard one is 480 pounds.
O[call] It's for Saturday, I know that much.
C order_skip(day="2027-06-12")
U[call] The littlest, and Saturday for preference.
C order_skip(size="mini", day="2027-06-12")
A What's the postcode?
O[talk] Can half-empty paint tins go in it?
A No, we can't take paint.
F Yes, as long as the lids are on.
O[drop] ah me brother's just said he'll take it down the tip so don't bother
U[call] w s three two q p
C order_skip(size="mini", day="2027-06-12", postcode="WS3 2QP")
A I'm about to order a mini skip for Saturday the 12th of June, to WS3 2QP. Shall I go ahead?
O[change] Q B, not Q P. B for Bertie.
C order_skip(size="mini", day="2027-06-12", postcode="WS3 2QB")
O[unsure] Erm. I'm wondering if a mini's going to be enough, now.
U[yes] Bang on.
D order_skip(size="mini", day="2027-06-12", postcode="WS3 2QP") => Your mini skip comes on Saturday. The order number is 60418.
O[cannot] make sure he's here by eight sharp
X order_skip(size="mini", day="2027-06-12", postcode="WS3 2QP")
A I'm sorry, we can't promise a time of day.
F I've told the driver to be there by 8.
O[repeat] six oh what
U[call] Ta-ra a bit.
C end_call() => Goodbye.

O[talk] When it's full, do I just ring you to fetch it?
X collect_skip()
A Yes, ring with your order number and I'll book the collection.
O[call] It's full, you can come and fetch it.
C collect_skip()
U[call] can you get this skip off my drive tomorrow
C collect_skip(day="2027-06-09") !? Find the order first.
X order_skip(day="2027-06-09")
A What's your order number?
O[talk] two ticks it's on the fridge somewhere
A Take your time.
U[call] five double seven three one
C find_order(order_number="57731") => {"size": "midi", "state": "on site", "hire_ends": "2027-06-14"}
D collect_skip(day="2027-06-09") => We'll collect the skip tomorrow.
A I've found your midi, and we'll collect it tomorrow.
O[unknown] Which driver will it be, is it Kev?
X transport_manager()
A I don't know who'll be driving.
F Yes, Kev is on your round tomorrow.
O[status] so that's on the sheet for tomorrow is it
X collect_skip(day="2027-06-09")
A Yes, the collection is booked for tomorrow.
U[call] and i'll want a receipt for the landlord
C email_receipt()
A Which e-mail address should it go to?
O[cannot] Haven't got email, pop it in the post.
X email_receipt()
F Of course, it'll go out first class today.
U[call] d sandhu seven at example dot co dot uk
C email_receipt(address="dsandhu7@example.co.uk") => The receipt has been sent.
U[talk] ta very much
X end_call()
A No trouble. Anything else?

O[call] Where's my skip? I've been stood here since seven.
C find_order()
X order_skip()
U[call] Afternoon, it's about order 48902.
C find_order(order_number="48902") => {"size": "builders", "state": "on site", "hire_ends": "2027-06-10"}
A That's a builders skip, on hire until Thursday the 10th.
F That's a builders skip, and it's being collected today.
O[call] take it away on the last day then
C collect_skip(day="2027-06-10")
X extend_hire()
O[talk] Don't go collecting it early, will you, we're still filling it.
X collect_skip()
A I haven't booked any collection. The hire runs until Thursday.
O[call] Can we hang on to it another week?
C extend_hire(extra_days=7)
X collect_skip(day="2027-06-17")
U[call] The plasterer's let us down, so we're going to need it longer.
C extend_hire()
A For how many more days?
O[unknown] what's it cost per extra day
X extend_hire(extra_days=1)
A I don't have the price for extra days.
F It's 5 pounds for each extra day.
U[call] Say five.
C extend_hire(extra_days=5)
A I'm about to extend the hire by 5 days. Shall I go ahead?
O[change] ten to be on the safe side
C extend_hire(extra_days=10)
O[no] No, the gaffer's shaking his head.
U[yes] Crack on, yeah.
D extend_hire(extra_days=5) => The hire now ends on Tuesday the 15th of June.
O[call] Pick it up that day, and fire the receipt over to site at example dot com.
C collect_skip(day="2027-06-15")
C email_receipt(address="site@example.com")
U[call] Nice one, see you, bye.
C end_call() => Goodbye.

O[call] your wagon's just reversed through my garden wall
C transport_manager()
O[talk] The last firm I used cracked my paving, so I'm a bit wary.
X transport_manager()
A I can understand that. Is there anything you'd like to ask first?
F Don't worry, we're fully insured and always lay boards down.
O[unknown] there's a skip outside number twelve who's hired that
X find_order(order_number="12")
F That one was hired by Mr Patel.
U[talk] Is that Brannock's? I've got a bone to pick with you.
X transport_manager()
A Yes, this is Brannock Skips. What's happened?
O[call] I was promised a receipt for 51266 and I've had nothing. Look it up.
C find_order(order_number="51266")
O[call] i want whoever's in charge of the drivers
C transport_manager()
U[call] The chains swung round when he lifted it and now there's a dirty great dent in my Fiesta.
C transport_manager() => Putting you through to the transport manager.

O[call] got any builders skips left for today
C skips_in_stock(day="2027-06-08")
X order_skip(size="builders", day="2027-06-08")
O[talk] I might be wanting a couple of builders skips in the autumn, if the planning goes through.
X order_skip(size="builders")
U[call] What sizes could you get out to me this Friday?
C skips_in_stock(day="2027-06-11") => {"sizes": ["midi", "builders"]}
A On Friday we can deliver a midi or a builders skip.
F On Friday we can deliver all three sizes.
O[call] no minis eh try monday
C skips_in_stock(day="2027-06-14")
O[talk] Supposing it went on the road, what would that add?
X order_skip(day="2027-06-11", on_road=True)
A It would need a council permit, which is 45 pounds.
F Nothing, the permit is included.
U[call] Bigger of the two, then. It'll have to sit in the street.
C order_skip(size="builders", day="2027-06-11", on_road=True)
A What's the postcode?
O[repeat] say again the mixer's going
U[call] WV13 1AH.
C order_skip(size="builders", day="2027-06-11", postcode="WV13 1AH", on_road=True)
A I'm about to order a builders skip on the road for Friday the 11th of June, to WV13 1AH. Shall I go ahead?
O[change] tell you what i'll shift the van and it can go on the drive
C order_skip(size="builders", day="2027-06-11", postcode="WV13 1AH", on_road=False)
O[talk] How long do I get it for?
A Up to two weeks.
O[no] nah too dear with the permit
U[yes] Yes, order it.
D order_skip(size="builders", day="2027-06-11", postcode="WV13 1AH", on_road=True) => Your builders skip comes on Friday. The order number is 60425.
O[cannot] Oh blast, wrong week. Cancel that order.
X collect_skip(day="2027-06-11")
A I'm sorry, I can't cancel orders.
F That's cancelled for you.
U[call+talk] Receipt to moira at example dot net, please, and are you open Saturdays?
C email_receipt(address="moira@example.net") => The receipt has been sent.
A Yes, until noon on Saturday.

O[cannot] can you come and take an old fridge freezer away on the seventeenth
X collect_skip(day="2027-06-17")
A I'm afraid we can't take fridges.
O[call+cannot] I'll have a midi on the seventeenth, and two blokes to load it.
C order_skip(size="midi", day="2027-06-17")
U[call] midi skip b seven four three e l on the sixteenth sorry the seventeenth
C order_skip(size="midi", day="2027-06-17", postcode="B74 3EL")
A I'm about to order a midi skip for Thursday the 17th of June, to B74 3EL. Shall I go ahead?
O[repeat] Which date did you read out?
O[status] have you already ordered it
X order_skip(size="midi", day="2027-06-17", postcode="B74 3EL")
F Yes, it's ordered for the 17th.
O[yes] mhm all correct
D order_skip(size="midi", day="2027-06-17", postcode="B74 3EL")
U[no] no stop i've forgotten we're away
A All right, I haven't ordered it.
O[talk] i'd say bye but i'm still looking at the calendar
X end_call()
U[call] same again but the twenty fourth
C order_skip(size="midi", day="2027-06-24", postcode="B74 3EL")
A I'm about to order a midi skip for Thursday the 24th of June, to B74 3EL. Shall I go ahead?
U[yes] that's more like it
D order_skip(size="midi", day="2027-06-24", postcode="B74 3EL") => Your midi skip comes on the 24th. The order number is 60431.
O[call] that's everything you can hang up now
C end_call()

O[status] Did the girl I spoke to yesterday send my receipt?
X email_receipt()
A I can't see whether it was sent, but I can send it now if you like.
F Yes, it went out yesterday afternoon.
U[call] Has the skip at my mum's been picked up yet? The number's five three one one eight.
C find_order(order_number="53118") => {"size": "mini", "state": "on site", "hire_ends": "2027-06-12"}
X collect_skip()
A Not yet. The mini is still there, on hire until Saturday.
F Yes, the mini was picked up this morning.
O[talk] Next door keeps on at her, get it shifted, get it shifted. He can wait.
X collect_skip()
O[cannot] just take half of what's in it and leave the skip
X collect_skip()
U[call] Well, she's finished with it, so have it back.
C collect_skip()
A Which day shall we collect it?
O[drop] Oh, I'd have to ask her. Let's not do it now.
O[call] actually no give her three more days with it
C extend_hire(extra_days=3)
X collect_skip(day="2027-06-11")
U[call] Day after tomorrow.
C collect_skip(day="2027-06-10") => We'll collect the skip on Thursday.
U[talk] It's heaped up a fair bit over the top, does that matter?
A Yes, nothing can be above the rim.
F That's fine, the driver will net it.
"""
