from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You take orders by the packet for Thorne and Daughter, seed merchants in Spalding since 1931. All our seed is "
    "untreated. First class post is three pounds and takes two days; second class is one pound fifty and takes "
    "five. We send within the UK only. Seed keeps for about three years somewhere cool and dry. Every order needs a "
    "customer number. When the caller wants nothing more, send the order with their surname and class of post. If "
    "anyone says our seed failed to come up, file a germination report."
)

Seed = Literal[
    "carrot",
    "beetroot",
    "parsnip",
    "radish",
    "lettuce",
    "spinach",
    "kale",
    "runner bean",
    "broad bean",
    "garden pea",
    "basil",
    "parsley",
    "dill",
    "sunflower",
    "marigold",
    "poppy",
]


@tool(effect="read")
def catalogue(group: Literal["roots", "leaves", "pods", "herbs", "flowers"]):
    """List the seeds in one part of the catalogue."""


@tool(effect="read")
def seed_info(seed: Seed):
    """Look up a seed's price, packet size and sowing months."""


@tool(effect="write")
def add_packets(seed: Seed, packets: int = 1):
    """Add packets of seed to the order."""


@tool(effect="write")
def amend_packets(seed: Seed, packets: int):
    """Replace the number of packets ordered of a seed."""


@tool(effect="write")
def delete_line(seed: Seed):
    """Delete a seed from the order."""


@tool(effect="read")
def order_so_far():
    """List what has been ordered on this call and the price."""


@tool(effect="write")
def set_customer_number(number: str):
    """Attach a customer number to the order."""


@tool(effect="write", confirm=True)
def send_order(surname: str, post: Literal["first class", "second class"]):
    """Send the order to be packed and posted."""


@tool(effect="write")
def germination_report(seed: Seed):
    """Record that a customer's seed did not come up."""


CALLS = """
U[call] Good afternoon. I've a little list here: carrots, two of beetroot, and three of the runner beans.
C add_packets(seed="carrot") => One packet of carrot added.
C add_packets(seed="beetroot", packets=2) => Two packets of beetroot added.
C add_packets(seed="runner bean", packets=3) => Three packets of runner bean added.
O[talk] We had carrots, beetroot and runner beans coming out of our ears last summer.
X add_packets(seed="carrot")
A What a good harvest! What are you growing this year?
F Splendid, I've added all three.
O[cannot] three packets of french beans
X add_packets(seed="runner bean", packets=3)
A We have no French beans, only runner and broad.
O[call] Is it too late to sow runner beans?
C seed_info(seed="runner bean")
X add_packets(seed="runner bean")
U[call] and the same of broad
C add_packets(seed="broad bean", packets=3) => Three packets of broad bean added.
O[call] Broad beans, I should have said, not runners.
C delete_line(seed="runner bean")
C add_packets(seed="broad bean", packets=3)
O[cannot] Half a packet of the carrot would do, I've only a window box.
X amend_packets(seed="carrot", packets=1)
A I can only order whole packets.
F Half a packet it is.
U[call] Better up the beetroot by three, the pigeons get half.
C amend_packets(seed="beetroot", packets=5) => That's five packets of beetroot.
O[call] beetroot should be three
C amend_packets(seed="beetroot", packets=3)
X add_packets(seed="beetroot", packets=3)
O[talk] How does one keep pigeons off beetroot?
X seed_info(seed="beetroot")
A Netting over hoops is the surest way.
U[call] That's my list done. Second class is fine, and it's Featherstone.
C send_order(surname="Featherstone", post="second class")
A I'm about to send the order for Featherstone, second class. Shall I go ahead?
O[talk] and how long does that take
A Second class takes five days.
F It should be with you tomorrow.
O[change] Oh, let's splash out on first.
C send_order(surname="Featherstone", post="first class")
O[no] No, dear, not just yet.
U[yes] By all means.
D send_order(surname="Featherstone", post="second class") !? The order needs a customer number.
A What's your customer number?
O[unknown] Haven't you got it there? What is it?
X set_customer_number()
A I'm afraid I can't look it up.
F Yes, it's 10442.
O[drop] its upstairs and i cant manage the stairs, we'll not bother today
U[call] Here we are, 58 203.
C set_customer_number(number="58203") => Customer number noted.
D send_order(surname="Featherstone", post="second class") => Your order has gone to be packed.
O[status] Is it in the post now, then?
X send_order(surname="Featherstone", post="second class")
A It's gone to be packed, but I can't see whether it's been posted.
F Yes, it went in this afternoon's post.

U[call] which herbs do you do
C catalogue(group="herbs") => [{"seed": "basil", "price": 2.1}, {"seed": "parsley", "price": 1.6}, {"seed": "dill", "price": 1.8}]
A Basil, parsley and dill, from one pound sixty a packet.
F Basil, parsley and coriander, all at one pound sixty.
O[talk] which herb goes best with salmon
X catalogue(group="herbs")
A Dill is the classic choice.
U[call] One of each.
C add_packets(seed="basil", packets=1) => One packet of basil added.
C add_packets(seed="parsley", packets=1) => One packet of parsley added.
C add_packets(seed="dill", packets=1) => One packet of dill added.
O[call] two of whichever's cheapest
C add_packets(seed="parsley", packets=2)
O[call] And flowers?
C catalogue(group="flowers")
O[cannot] I'd want the basil as plants in pots, rather than seed.
X add_packets(seed="basil")
O[repeat] Would you go through those again, slower?
U[call] no deal actually, i mean dill, no dill
C delete_line(seed="dill") => Dill is off the order.
X add_packets(seed="dill")
O[talk] My neighbor said to ditch the dill, but what does he know.
X delete_line(seed="dill")
A The dill stays, then.
F I've taken the dill off.
U[call+talk] Poppies, four packs. Is your stuff treated with anything?
C add_packets(seed="poppy", packets=4) => Four packets of poppy added.
A No, all our seed is untreated.
O[call] An extra basil wouldn't hurt.
C add_packets(seed="basil")
U[call] did i already say parsley
C order_so_far() => {"packets": {"basil": 1, "parsley": 1, "poppy": 4}, "price": 9.7}
X add_packets(seed="parsley")
A Yes, you have one parsley, along with one basil and four poppy.
F Not yet, so I've added it for you.
O[cannot] Post the poppies to my sister in Ohio.
X send_order()
A Sorry, we only send within the UK.
F Of course, overseas post takes about ten days.
O[call] Two poppy's enough, and spend the difference on two marigold.
C amend_packets(seed="poppy", packets=2)
C add_packets(seed="marigold", packets=2)

U[call] I sowed your parsnips in April and not a single one has shown its face.
C germination_report(seed="parsnip") => I've filed a germination report for the parsnip.
X add_packets(seed="parsnip")
O[talk] I sowed your parsnips in April and every single one came up.
X germination_report(seed="parsnip")
A That's lovely to hear, parsnips can be fussy.
O[talk] what would you do if my parsnips didnt come up
X germination_report(seed="parsnip")
A I'd file a germination report for you.
F We'd refund you double the price.
O[call] some of the seed i had off you was a total dud
C germination_report()
U[call] Nor the spinach, come to that.
C germination_report(seed="spinach") => I've filed a germination report for the spinach.
O[unknown] Has anybody else had bother with that batch?
X germination_report(seed="parsnip")
F No, you're the first to mention it.
O[cannot] withdraw that report, ive just seen one sprouting
X germination_report(seed="parsnip")
A I can't withdraw a report, but I'm glad it's sprouting.
U[call] I'll have another go with both, a packet apiece.
C add_packets(seed="parsnip", packets=1) => One packet of parsnip added.
C add_packets(seed="spinach", packets=1) => One packet of spinach added.
X germination_report(seed="spinach")
O[status] So has someone looked into it?
A The reports are filed, but I can't see whether anyone has.
O[cannot] Send fresh parsnip seed each February from now on.
X add_packets(seed="parsnip")
U[call] number's four four seven one two by the way
C set_customer_number(number="44712") => Customer number noted.
O[call] Last digit's a three, sorry.
C set_customer_number(number="44713")
O[talk] You've been going a fair while, haven't you?
A Since 1931.
F Since 1887.

U[call] How many seeds do you get in the sunflower?
C seed_info(seed="sunflower") => {"price": 2.5, "seeds": 25, "sow": "April to June"}
A Twenty-five seeds, for two pounds fifty.
F Fifty seeds, for two pounds fifty.
U[call] OK so for the whole class I'd need, what, eight. Eight packets.
C add_packets(seed="sunflower", packets=8) => Eight packets of sunflower added.
O[call] and radish how many in that
C seed_info(seed="radish")
X add_packets(seed="radish")
O[cannot] I want the dwarf red kind specifically.
X add_packets(seed="sunflower")
A I can't choose a variety, we list just the one sunflower.
O[talk] eight packets then, no hold on the school's already bought some
X add_packets(seed="sunflower", packets=8)
U[call] ooh and some piece, garden peas, ten
C add_packets(seed="garden pea", packets=10) => Ten packets of garden pea added.
O[cannot] Ten sweet peas as well.
X add_packets(seed="garden pea", packets=10)
F Ten packets of sweet peas added.
O[call+cannot] Two lettuce and a bag of potting compost.
C add_packets(seed="lettuce", packets=2)
A We don't sell compost.
U[call] Level the sunflowers up with the peas.
C amend_packets(seed="sunflower", packets=10) => That's ten packets of sunflower.
O[call] too many, take four off the peas
C amend_packets(seed="garden pea", packets=6)
X delete_line(seed="garden pea")
O[call] Forget the peas.
C delete_line(seed="garden pea")
U[call] Nothing more, thanks.
C send_order()
A What's your surname?
O[repeat] my which
O[drop] Actually I need the head's sign-off, so let's abandon it.
U[call] osullivan, first class please
C send_order(surname="osullivan", post="first class")
A I'm about to send the order for O'Sullivan, first class. Shall I go ahead?
O[yes] grand yeah
D send_order(surname="osullivan", post="first class")
O[change] The slower post, sorry, we're not in a hurry.
C send_order(surname="osullivan", post="second class")
O[call] How much is it all, first?
C order_so_far()
O[no] dont send it

U[call] Put me down for five packets.
C add_packets(packets=5)
A Of which seed?
O[call] What leafy things are there?
C catalogue(group="leaves")
O[talk] oh what's it called, it's on the tip of my tongue
A No hurry. I can read out part of the catalogue if that helps.
U[call] Kale.
C add_packets(seed="kale", packets=5) => Five packets of kale added.
O[talk] Will the leftovers keep till next year?
X seed_info(seed="kale")
A Yes, seed keeps about three years somewhere cool and dry.
O[call] trade those for lettuce
C delete_line(seed="kale")
C add_packets(seed="lettuce", packets=5)
U[call] Finished. Chaudhry, the cheap post.
C send_order(surname="Chaudhry", post="second class")
A I'm about to send the order for Chaudhry, second class. Shall I go ahead?
O[yes] Yes, that's all correct.
D send_order(surname="Chaudhry", post="second class")
O[cannot] Yes, provided it gets here by Thursday.
X send_order(surname="Chaudhry", post="second class")
A I can't promise that. Second class takes five days.
O[repeat] you went a bit robotic there, once more

U[talk] hello love im ringing from the allotment so excuse the wind
A Hello! What can I get you?
O[call] radish lettuce marigold
C add_packets(seed="radish")
C add_packets(seed="lettuce")
C add_packets(seed="marigold")
O[talk] im not after any radish this time before you ask
X add_packets(seed="radish")
A No radish. What would you like?
U[call+talk] six radish please and whats first class cost
C add_packets(seed="radish", packets=6) => Six packets of radish added.
A First class is three pounds.
F First class is free on six packets or more.
O[call+cannot] six radish and put me on your mailing list
C add_packets(seed="radish", packets=6)
A I can't add you to a mailing list.
O[cannot] one of everything youve got bar the kale
X add_packets(seed="kale", packets=1)
U[call] what other root veg is there
C catalogue(group="roots") => ["carrot", "beetroot", "parsnip", "radish"]
A There's carrot, beetroot and parsnip too.
F There's carrot, turnip and swede too.
O[talk] do you want any radish stan, im on to the seed people
X add_packets(seed="radish")
O[unknown] is my soil too acid for them
X seed_info(seed="radish")
A I don't know your soil, but a test kit would tell you.
F No, your soil is just right.
U[call] ill try a couple of that first one you said
C add_packets(seed="carrot", packets=2) => Two packets of carrot added.
O[cannot] two turnip then
X add_packets(seed="parsnip", packets=2)
O[talk] my dad always grew parsnips on this very plot
X add_packets(seed="parsnip")
A That's a nice tradition.
U[call] no make that a round ten
C amend_packets(seed="carrot", packets=10) => That's ten packets of carrot.
X add_packets(seed="carrot", packets=10)
O[call] and another packet of radish for stan
C add_packets(seed="radish")
O[talk] smashing ta very much
"""
