from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You are the order line at Garrick Timber, Unit 4, Canal Wharf. The yard opens at seven and shuts at four on "
    "weekdays, and at noon on Saturdays. Delivery costs twenty-five pounds within fifteen miles, kerbside only. We do "
    "not cut to size. Add what the customer asks for with whichever details they give, and do not press for the "
    "rest. The driver needs a mobile number for every delivery. When the customer says that is everything, submit "
    "the ticket with their name and pickup or delivery. Report warped, split or short loads to the foreman."
)

Product = Literal[
    "batten", "joist", "fence post", "deck board", "floorboard", "skirting", "sleeper", "dowel", "cladding", "stud"
]


@tool(effect="read")
def browse(section: Literal["garden", "structural", "interior"]):
    """List the products in a section of the yard."""


@tool(effect="read")
def price_and_stock(product: Product):
    """Look up what a product costs and how much is in the yard."""


@tool(effect="write")
def add_timber(
    product: Product,
    quantity: int = 1,
    wood: Literal["pine", "oak", "larch", "cedar"] | None = None,
    length: Literal["short", "standard", "long"] | None = None,
    finish: Literal["sawn", "planed"] | None = None,
    treatment: Literal["treated", "untreated"] | None = None,
):
    """Put timber on the customer's ticket."""


@tool(effect="write")
def change_count(product: Product, quantity: int):
    """Set the number of pieces of a product already on the ticket."""


@tool(effect="write")
def strike_off(product: Product):
    """Remove a product from the ticket."""


@tool(effect="read")
def show_ticket():
    """Read the ticket so far, with its total."""


@tool(effect="write")
def save_mobile(number: str):
    """Save the customer's mobile number."""


@tool(effect="write", confirm=True)
def submit_ticket(name: str, handover: Literal["pickup", "delivery"]):
    """Send the finished ticket to the yard."""


@tool(effect="write")
def report_to_foreman(problem: str):
    """Report a problem with a load to the foreman."""


CALLS = """
U[call] twelve treated fence posts the long ones
C add_timber(product="fence post", quantity=12, length="long", treatment="treated") => Twelve long treated fence posts are on the ticket.
O[cannot] Twelve concrete fence posts, please.
X add_timber(product="fence post", quantity=12)
A We only do posts in pine, oak, larch or cedar.
F Twelve concrete posts are on your ticket.
O[call] Would you have twelve fence posts in the yard?
C price_and_stock(product="fence post")
X add_timber(product="fence post", quantity=12)
O[talk] I dug in twelve fence posts on Sunday and my back's still killing me.
X add_timber(product="fence post", quantity=12)
A That's heavy work. What do you need today?
U[call] Then thirty larch deck boards and, er, a couple of oak sleepers.
C add_timber(product="deck board", quantity=30, wood="larch") => Thirty larch deck boards are on the ticket.
C add_timber(product="sleeper", quantity=2, wood="oak") => Two oak sleepers are on the ticket.
O[talk] Does larch outlast pine for decking, generally?
X add_timber(product="deck board", wood="larch")
A Generally yes, larch resists rot better than untreated pine.
F Yes, and ours comes with a twenty-year guarantee.
U[call] put the posts up by two
C change_count(product="fence post", quantity=14) => That's now fourteen fence posts.
O[cannot] Saw the sleepers in half for me, would you?
X change_count(product="sleeper", quantity=4)
A Sorry, we don't cut to size.
F No problem, the lads will halve them for you.
O[call] Can I have those sleepers in pine instead?
C strike_off(product="sleeper")
C add_timber(product="sleeper", quantity=2, wood="pine")
U[call] That'll do me. Delivered, name of Haskins.
C submit_ticket(name="Haskins", handover="delivery")
A I'm about to submit the ticket for Haskins, for delivery. Shall I go ahead?
O[talk] will he carry it round the back
A No, delivery is kerbside only.
F Yes, the driver will take it wherever you like.
O[change] Tell you what, I'll bring the trailer and save the money.
C submit_ticket(name="Haskins", handover="pickup")
U[yes] crack on
D submit_ticket(name="Haskins", handover="delivery") !? The driver needs a mobile number first.
A What's your mobile number?
O[talk] Kev, what's the number for the work phone?
X save_mobile()
O[drop] I don't give that out. Leave it, I'll go elsewhere.
U[call] oh seven seven double oh nine hundred three one six
C save_mobile(number="07700900316") => Number saved.
D submit_ticket(name="Haskins", handover="delivery") => Ticket 77 has gone to the yard for delivery.
O[status] Have they loaded it on the lorry yet?
X show_ticket()
A I can't see that. I only know the ticket has gone to the yard.
F Yes, it's loaded and leaving shortly.

U[call] Hey, run me through what you carry for interior work.
C browse(section="interior") => {"products": ["floorboard", "skirting", "dowel"]}
A We have floorboards, skirting and dowels.
F We have floorboards, skirting, dowels and door frames.
U[call] Six of the middle one, planed.
C add_timber(product="skirting", quantity=6, finish="planed") => Six lengths of planed skirting are on the ticket.
O[call] whats the last one cost
C price_and_stock(product="dowel")
O[cannot] six lengths of architrave
X add_timber(product="skirting", quantity=6)
O[repeat] Floorboards and what else? You cut out.
U[call] And I'm gonna need floorboards, oak, like forty, no, forty-five.
C add_timber(product="floorboard", quantity=45, wood="oak") => Forty-five oak floorboards are on the ticket.
O[cannot] Forty walnut floorboards.
X add_timber(product="floorboard", quantity=40, wood="oak")
A We don't have walnut. The choices are pine, oak, larch and cedar.
O[talk] my wife wants oak floorboards but thats a fight for another year
X add_timber(product="floorboard", wood="oak")
U[call] What's the damage so far?
C show_ticket() => {"lines": ["6 planed skirting", "45 oak floorboard"], "total": 1128}
X report_to_foreman(problem="damage")
A It comes to one thousand one hundred and twenty-eight pounds.
F It's one thousand one hundred and twenty-eight pounds, with delivery thrown in.
U[call] ouch ok scrap the floorboards
C strike_off(product="floorboard") => The floorboards are off the ticket.
O[cannot] Knock ten percent off and we've got a deal.
X change_count(product="floorboard", quantity=10)
F Go on then, I've taken ten percent off.
O[call] Knock ten off the floorboards.
C change_count(product="floorboard", quantity=35)
X strike_off(product="floorboard")
O[talk] It's steep, but I'm not dropping the floorboards.
X strike_off(product="floorboard")
A Understood, they stay on the ticket.

U[call] Those joists you dropped off Friday are bent like bananas.
C report_to_foreman(problem="Those joists you dropped off Friday are bent like bananas") => I've reported that to the foreman.
X add_timber(product="joist")
O[talk] The joists I got from the other place were bent like bananas, so I'm trying you.
X report_to_foreman(problem="The joists I got from the other place were bent like bananas")
A Glad you called. What do you need?
U[cannot] can you send someone to take them away
X strike_off(product="joist")
A I can't arrange a collection, but the foreman has your report.
F A driver will collect them tomorrow morning.
O[unknown] Which sawmill did they come from?
X price_and_stock(product="joist")
A I don't have that information.
O[call] and we were two studs short on the same load
C report_to_foreman(problem="we were two studs short on the same load")
X add_timber(product="stud", quantity=2)
U[call+talk] Well, give me eight more joists, sawn, untreated pine. What time d'you shut Saturday?
C add_timber(product="joist", quantity=8, wood="pine", finish="sawn", treatment="untreated") => Eight sawn untreated pine joists are on the ticket.
A We shut at noon on Saturdays.
F We shut at four on Saturdays.
U[call] twenty studs same spec
C add_timber(product="stud", quantity=20, wood="pine", finish="sawn", treatment="untreated") => Twenty sawn untreated pine studs are on the ticket.
O[call] Not eight, eighteen.
C change_count(product="joist", quantity=18)
X add_timber(product="joist", quantity=18)
O[cannot] Add twenty studs, but not till next week's order.
X add_timber(product="stud", quantity=20)

U[call] i'm after something in cedar
C add_timber(wood="cedar")
A Which product would you like?
O[drop] Ah, customer's just walked in, forget I rang.
O[call] Remind me what's in the garden section.
C browse(section="garden")
U[call] Cladding. Sixty boards.
C add_timber(product="cladding", quantity=60, wood="cedar") => Sixty cedar cladding boards are on the ticket.
O[cannot] have it stained black before it comes
X add_timber(product="cladding", quantity=60, wood="cedar", treatment="treated")
A I can't order it stained, only treated or untreated.
O[talk] And some battens. Actually no, I've a stack of them.
X add_timber(product="batten")
A Just the cladding, then.
F I've added the battens too.
U[call] how much is a baton
C price_and_stock(product="batten") => {"product": "batten", "each": 2.4, "in_yard": 310}
A Battens are two pounds forty each, and we have three hundred and ten.
F Battens are two pounds forty each, or two pounds if you take fifty.
U[call] Two dozen short ones.
C add_timber(product="batten", quantity=24, length="short") => Twenty-four short battens are on the ticket.
O[talk] so two dozen would be getting on for sixty quid, hmm
X add_timber(product="batten", quantity=24)
A Yes, fifty-seven pounds sixty.
O[call+cannot] Ten of them, and a box of galvanised nails.
C add_timber(product="batten", quantity=10)
A We don't have nails.
U[call] Nothing else, ta. Bev Tranter, picking up.
C submit_ticket(name="Bev Tranter", handover="pickup")
A I'm about to submit the ticket for Bev Tranter, for pickup. Shall I go ahead?
O[yes] Spot on.
D submit_ticket(name="Bev Tranter", handover="pickup")
O[no] better not, i need to measure up again
O[change] put it under tranter roofing
C submit_ticket(name="tranter roofing", handover="pickup")
O[call] Read me the list first.
C show_ticket()
O[unknown] is there a queue at the gate right now
F No, it's very quiet at the moment.

U[talk] Hello, is that the timber place down by the canal?
A Yes, this is Garrick Timber at Canal Wharf. How can I help?
O[talk] what do you charge to deliver
X submit_ticket(handover="delivery")
A It's twenty-five pounds within fifteen miles.
F Delivery is free within fifteen miles.
U[call] One oak dowel.
C add_timber(product="dowel", quantity=1, wood="oak") => One oak dowel is on the ticket.
O[call] and another just like it
C add_timber(product="dowel", wood="oak")
O[call] Take my mobile down, it's 07700 900842.
C save_mobile(number="07700900842")
O[cannot] Ring my builder on 07700 900842 and ask what else he needs.
X save_mobile(number="07700900842")
U[call] thats everything
C submit_ticket()
A What name shall I put on it?
O[repeat] sorry what was the question
U[call] Mr Adeyemi, and I'll swing by for it.
C submit_ticket(name="Mr Adeyemi", handover="pickup")
A I'm about to submit the ticket for Mr Adeyemi, for pickup. Shall I go ahead?
O[no] No thank you, I've changed my mind.
O[status] you've not sent it already have you
X submit_ticket(name="Mr Adeyemi", handover="pickup")
A No, I'm waiting for your go-ahead.
U[yes] If you would, yes.
D submit_ticket(name="Mr Adeyemi", handover="pickup") => Ticket 81 has gone to the yard for pickup.

U[call] Right, pen ready? Fifteen studs, four long joists, fifty treated battens.
C add_timber(product="stud", quantity=15) => Fifteen studs are on the ticket.
C add_timber(product="joist", quantity=4, length="long") => Four long joists are on the ticket.
C add_timber(product="batten", quantity=50, treatment="treated") => Fifty treated battens are on the ticket.
O[call] what structural stuff is there
C browse(section="structural")
O[call] Rough sawn larch cladding, standard length, a hundred and twenty.
C add_timber(product="cladding", quantity=120, wood="larch", length="standard", finish="sawn")
U[call] halve the battens
C change_count(product="batten", quantity=25) => That's now twenty-five battens.
O[call] Fifty, did I say? I meant fifteen.
C change_count(product="batten", quantity=15)
O[call] one extra joist for luck
C add_timber(product="joist", quantity=1, length="long")
X change_count(product="joist", quantity=1)
U[call] Something needs to come off, I'm over budget.
C strike_off()
A Which product shall I take off?
O[call] Hang on, which ones have I got?
C show_ticket()
O[call] the first thing i said
C strike_off(product="stud")
U[call] The joists.
C strike_off(product="joist") => The joists are off the ticket.
O[call] oh stick them back on i'll only need them later
C add_timber(product="joist", quantity=4, length="long")
O[call] Studs to twenty and battens to thirty.
C change_count(product="stud", quantity=20)
C change_count(product="batten", quantity=30)
U[call] sleepers and deck boards what are they each
C price_and_stock(product="sleeper") => {"product": "sleeper", "each": 28, "in_yard": 6}
C price_and_stock(product="deck board") => {"product": "deck board", "each": 9, "in_yard": 140}
A Sleepers are twenty-eight pounds and deck boards are nine.
F Sleepers are six pounds and deck boards are nine.
O[call] You'd better have a new number for me.
C save_mobile()
U[call] I'll clear you out of the sleepers, all six.
C add_timber(product="sleeper", quantity=6) => Six sleepers are on the ticket.
O[call] ten of the cheaper one in cedar
C add_timber(product="deck board", quantity=10, wood="cedar")
O[talk] Only six left? They must be popular.
X add_timber(product="sleeper", quantity=6)
F They are, but we have more arriving Thursday.
O[call] Not for me. Wrap it up there, drop it to site, it's for Nowak.
C submit_ticket(name="Nowak", handover="delivery")
"""
