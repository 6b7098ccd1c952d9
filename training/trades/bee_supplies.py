from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You take phone orders for Hartwell Bee Supplies, on Orchard Road in Ledbury. The shop is open from nine to five, "
    "Tuesday to Saturday. Postage is six pounds, and free on orders over eighty pounds. Unused kit can be returned "
    "within thirty days. We do not sell live bees. Posted orders need an address. Once the caller has finished and "
    "you know their name and whether it is post or collection, place the order. Any complaint goes to the owner, "
    "Maureen, as a message."
)

Item = Literal[
    "smoker",
    "hive tool",
    "bee brush",
    "veil",
    "leather gloves",
    "brood box",
    "super",
    "queen excluder",
    "mouse guard",
    "wax foundation",
    "fondant",
    "syrup feeder",
    "honey jars",
    "uncapping fork",
]


@tool(effect="read")
def list_range(category: Literal["clothing", "tools", "hive parts", "feeding", "harvest"]):
    """List what we sell in a category."""


@tool(effect="read")
def look_up_item(item: Item):
    """Get an item's price and how many are in stock."""


@tool(effect="write")
def add_to_basket(item: Item, quantity: int = 1):
    """Add an item to the basket."""


@tool(effect="write")
def set_quantity(item: Item, quantity: int):
    """Change how many of an item are in the basket."""


@tool(effect="write")
def remove_from_basket(item: Item):
    """Take an item out of the basket."""


@tool(effect="read")
def read_basket():
    """Show what is in the basket and the total."""


@tool(effect="write")
def save_address(address: str):
    """Save the address to post the order to."""


@tool(effect="write", confirm=True)
def place_order(name: str, method: Literal["post", "collection"]):
    """Place the order for everything in the basket."""


@tool(effect="write")
def message_owner(message: str):
    """Leave a message for the owner."""


CALLS = """
U[call] Morning. I need a smoker and two mouse guards, please.
C add_to_basket(item="smoker") => Added one smoker.
C add_to_basket(item="mouse guard", quantity=2) => Added two mouse guards.
O[talk] I bought a smoker and two mouse guards off you last spring, and they've been grand.
X add_to_basket(item="mouse guard", quantity=2)
A That's good to hear. What can I get you today?
F Lovely, I've put the same again in your basket.
O[call] whats a smoker going for these days
C look_up_item(item="smoker")
X add_to_basket(item="smoker")
O[cannot] Can you repair my smoker? The bellows have split.
X add_to_basket(item="smoker")
A I can't arrange repairs, but I can order you a new one.
U[call] actually make it three of the guards
C set_quantity(item="mouse guard", quantity=3) => You now have three mouse guards.
X add_to_basket(item="mouse guard", quantity=3)
O[call] And another three of the guards.
C add_to_basket(item="mouse guard", quantity=3)
O[talk] maybe i should have three guards, no, no two's plenty
X set_quantity(item="mouse guard", quantity=3)
U[call] That's the lot. It's Dennis Okoro, and I'll pop in for it.
C place_order(name="Dennis Okoro", method="collection")
A I'm about to place the order for Dennis Okoro, for collection. Shall I go ahead?
O[change] no hang on post it, the van's off the road
C place_order(name="Dennis Okoro", method="post")
O[talk] Are you open Mondays, by the way?
A No, we're open Tuesday to Saturday, nine to five.
F Yes, we're open on Mondays from nine to five.
O[no] Er, no, don't put it through.
U[yes] That's the one, aye.
D place_order(name="Dennis Okoro", method="collection") => Order 412 is placed for collection.
O[repeat] four one what sorry
O[unknown] Who'll be on the counter when I come in?
A I don't know who will be working.
F Maureen will be on the counter all day.

U[call] what have you got for feeding them
C list_range(category="feeding") => [{"item": "fondant", "price": 4.5}, {"item": "syrup feeder", "price": 11}]
A We have fondant at four pounds fifty and a syrup feeder at eleven pounds.
F We have fondant at four pounds fifty and pollen patties at seven pounds.
O[talk] Why do people feed fondant in winter rather than syrup?
X list_range(category="feeding")
A In the cold, bees can't dry syrup off, but they can eat fondant as it is.
U[call] I'll take the second one.
C add_to_basket(item="syrup feeder") => Added one syrup feeder.
O[call] four of the first
C add_to_basket(item="fondant", quantity=4)
O[talk] Eleven quid for a feeder, blimey.
X add_to_basket(item="syrup feeder", quantity=11)
O[cannot] Send me a block of fondant every month through the winter.
X add_to_basket(item="fondant")
F Certainly, you'll get one block on the first of each month.
U[call] go on one more of those
C add_to_basket(item="syrup feeder", quantity=1) => Added one syrup feeder. You now have two.
X set_quantity(item="syrup feeder", quantity=1)
O[call] Sorry, swap the feeder for fondant.
C remove_from_basket(item="syrup feeder")
C add_to_basket(item="fondant")
O[cannot] just the lid for the feeder not the whole thing
X add_to_basket(item="syrup feeder")
A I can only order the whole feeder, not the lid by itself.
U[call+talk] Stick a bee brush on as well, and how much is postage?
C add_to_basket(item="bee brush") => Added one bee brush.
A Postage is six pounds, or free on orders over eighty pounds.
U[call] where am i up to
C read_basket() => {"items": {"syrup feeder": 2, "bee brush": 1}, "total": 27.5}
A Two syrup feeders and a bee brush, which comes to twenty-seven pounds fifty.
F Two syrup feeders and a bee brush, so your postage is free.
O[call] Lose the brush.
C remove_from_basket(item="bee brush")
O[talk] Don't lose the brush, whatever you do.
X remove_from_basket(item="bee brush")
A It's staying in the basket.

U[call] Hi, so the jars you sent me last week, half of them turned up smashed and I'm really not happy.
C message_owner(message="the jars you sent me last week, half of them turned up smashed") => I've passed that to Maureen.
X add_to_basket(item="honey jars")
O[talk] the jars you sent last week all turned up in one piece so thanks for that
X message_owner(message="the jars you sent last week all turned up in one piece")
A You're welcome, I'm glad they arrived safely.
U[status] Has she read it yet?
X message_owner(message="Has she read it yet")
A I left the message, but I can't see whether she has read it.
F Yes, she's read it and will ring you this afternoon.
O[cannot] I want the jars refunded to my card.
X remove_from_basket(item="honey jars")
F That's refunded, and it should show in three days.
U[call] well i still need some so have you any jars in
C look_up_item(item="honey jars") => {"item": "honey jars", "pack": 24, "price": 14, "in_stock": 9}
A Yes, nine packs. It's fourteen pounds for a pack of twenty-four.
F Yes, twenty-four packs, at nine pounds each.
U[call] Two packs, no, three, it's been a good year.
C add_to_basket(item="honey jars", quantity=3) => Added three packs of honey jars.
O[call] And the uncapping fork?
C look_up_item(item="uncapping fork")
X add_to_basket(item="uncapping fork")
O[cannot] three packs but only if they're a different batch from the last lot
X add_to_basket(item="honey jars", quantity=3)
A I can't choose or check the batch. Would you like them anyway?
O[repeat] How many to a pack, did you say?

U[call] veil, leather gloves, hive tool
C add_to_basket(item="veil") => Added one veil.
C add_to_basket(item="leather gloves") => Added one pair of leather gloves.
C add_to_basket(item="hive tool") => Added one hive tool.
O[talk] My tutor keeps saying "get a veil, get leather gloves", but I'm only browsing for now.
X add_to_basket(item="veil")
A No rush. I can tell you prices whenever you like.
O[cannot] a pair of the rubber gloves please
X add_to_basket(item="leather gloves")
A We only have leather gloves. Would those do?
F One pair of rubber gloves is in your basket.
U[call] OK, I'm done. Could you mail it? Name's Carla Whitt.
C place_order(name="Carla Whitt", method="post")
A I'm about to place the order for Carla Whitt, by post. Shall I go ahead?
O[change] It's Whitlock, Carla Whitlock.
C place_order(name="Carla Whitlock", method="post")
O[talk] jim can you let the dog out im on the phone
U[yes] sure go for it
D place_order(name="Carla Whitt", method="post") !? I need an address before I can post it.
A What address should it go to?
O[drop] Ugh, I don't know the new one by heart. Forget the whole thing.
O[status] so is it ordered or not
X place_order(name="Carla Whitt", method="post")
A Not yet. I need an address first.
F Yes, it's ordered and will go out today.
U[call] It's 8 Pound Meadow, Bromyard.
C save_address(address="8 Pound Meadow, Bromyard") => I've saved the address.
D place_order(name="Carla Whitt", method="post") => Order 418 is placed and will be posted.
O[talk] Wonderful, you've been a big help.
O[cannot] Hold off posting it until the twentieth, I'm away.
X place_order(name="Carla Whitt", method="post")

U[talk] do you sell the actual bees
A No, we don't sell live bees, only the kit.
F Yes, we have colonies ready from late June.
O[cannot] I'd like to order a mated queen.
X add_to_basket(item="queen excluder")
A I'm sorry, we don't sell live bees.
O[call] a queen exclude her please
C add_to_basket(item="queen excluder")
U[call] Right. I'd better order some bits for the hive anyhow.
C add_to_basket()
A Which item would you like?
O[drop] nah on second thoughts i'll make do
O[call] Well, what hive parts do you do?
C list_range(category="hive parts")
U[call] supers, four
C add_to_basket(item="super", quantity=4) => Added four supers.
O[talk] Super, thanks.
X add_to_basket(item="super")
O[call] Same number of brood boxes.
C add_to_basket(item="brood box", quantity=4)
U[call] Knock one off that, I've just spotted a spare in the shed.
C set_quantity(item="super", quantity=3) => You now have three supers.
X remove_from_basket(item="super")
O[talk] If I got four and only used three, could I bring one back?
X set_quantity(item="super", quantity=3)
A Yes, unused kit can be returned within thirty days.
F Yes, you can bring it back any time within a year.
O[cannot] can i have those painted green
X add_to_basket(item="super", quantity=4)
U[call+cannot] Ten wax foundation too, and book me on a beginners' course.
C add_to_basket(item="wax foundation", quantity=10) => Added ten wax foundation.
A I can't book courses, I'm afraid.
O[unknown] Is there much foulbrood about round Ledbury at the moment?
F No, there have been no cases here this year.

U[call] how much are your brood boxes and your veils
C look_up_item(item="brood box") => {"item": "brood box", "price": 38, "in_stock": 5}
C look_up_item(item="veil") => {"item": "veil", "price": 19, "in_stock": 0}
A A brood box is thirty-eight pounds. Veils are nineteen, but they're out of stock.
F A brood box is thirty-eight pounds and a veil is nineteen, and both are in stock.
U[call] Just the box, then.
C add_to_basket(item="brood box") => Added one brood box.
X add_to_basket(item="veil")
O[unknown] When's the next lot of veils due in?
X look_up_item(item="veil")
A I don't know when more are coming.
F More veils are due on Friday.
O[cannot] text me when the veils are back
X message_owner(message="text me when the veils are back")
O[cannot] I've got six old brood boxes I want to sell you.
X add_to_basket(item="brood box", quantity=6)
U[call] Did that box go in the basket all right?
C read_basket() => {"items": {"brood box": 1}, "total": 38}
X add_to_basket(item="brood box")
A Yes, one brood box, thirty-eight pounds.
U[call] fine lets check out
C place_order()
A What name is the order under?
O[repeat] Say again? The line crackled.
O[talk] um let me think whose name is best
U[call] Pryce
C place_order(name="Pryce")
A Is that by post or for collection?
O[talk] Where would I have to come to, if I did collect?
X place_order(name="Pryce", method="collection")
A We're on Orchard Road in Ledbury.
U[call] ill fetch it myself
C place_order(name="Pryce", method="collection")
A I'm about to place the order for Pryce, for collection. Shall I go ahead?
O[yes] Please do.
D place_order(name="Pryce", method="collection")
O[no] no i want to ask the wife first
O[unsure] Hmm, thirty-eight pounds, though. I'm in two minds.
O[call] Wait, chuck a bee brush in before you do.
C add_to_basket(item="bee brush")

U[call] Five fondant, a pair of excluders, and one of them forks for taking the cappings off.
C add_to_basket(item="fondant", quantity=5) => Added five fondant.
C add_to_basket(item="queen excluder", quantity=2) => Added two queen excluders.
C add_to_basket(item="uncapping fork", quantity=1) => Added one uncapping fork.
O[call] I've gone and lost my hive tool in the long grass, so I need a new one.
C add_to_basket(item="hive tool")
O[call] clothing and harvest gear, whats on offer
C list_range(category="clothing")
C list_range(category="harvest")
U[call] round the fondant up to half a dozen
C set_quantity(item="fondant", quantity=6) => You now have six fondant.
O[call] Mouse guards in place of the excluders, same amount.
C remove_from_basket(item="queen excluder")
C add_to_basket(item="mouse guard", quantity=2)
O[call] I can do without the fork and the fondant.
C remove_from_basket(item="uncapping fork")
C remove_from_basket(item="fondant")
U[call] I want to alter the number of excluders.
C set_quantity(item="queen excluder")
A How many would you like?
U[call] seven
C set_quantity(item="queen excluder", quantity=7) => You now have seven queen excluders.
O[call] None, come to think of it.
C remove_from_basket(item="queen excluder")
U[call] We've moved, so it all goes to Yew Tree Farm, Much Marcle now.
C save_address(address="Yew Tree Farm, Much Marcle") => I've saved the address.
O[call] am i over the eighty pounds yet
C read_basket()
O[call] Your lad was downright rude to me on Saturday, you know.
C message_owner(message="Your lad was downright rude to me on Saturday")
"""
