from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You take phone orders for Park Street Flowers, at 40 Park Street. We are open from 9 am to 6 pm, Monday to "
    "Saturday. Delivery costs seven dollars. We accept cards and cash. Plants are 10 percent off on Wednesdays. When "
    "the customer is done and you have their name and whether it is pickup or delivery, submit the order. If they "
    "complain about an earlier order, put them through to the staff."
)

Item = Literal[
    "red roses",
    "white roses",
    "tulips",
    "sunflowers",
    "lilies",
    "daisies",
    "orchid",
    "fern",
    "cactus",
    "glass vase",
    "greeting card",
    "balloon",
]


@tool(effect="read")
def list_products(category: Literal["bouquets", "plants", "extras"]):
    """List the products in a category."""


@tool(effect="read")
def product_details(item: Item):
    """Get the price and details of one product."""


@tool(effect="write")
def add_product(item: Item, quantity: int = 1):
    """Add a product to the basket."""


@tool(effect="write")
def change_quantity(item: Item, quantity: int):
    """Set the quantity of a product that is in the basket."""


@tool(effect="write")
def remove_product(item: Item):
    """Remove a product from the basket."""


@tool(effect="read")
def view_basket():
    """Read the basket and its total."""


@tool(effect="write", confirm=True)
def submit_order(name: str, method: Literal["pickup", "delivery"]):
    """Submit the finished order."""


@tool(effect="write")
def put_through_to_staff(reason: str):
    """Put the caller through to a member of staff."""


CALLS = """
U[call] What do you have in bouquets?
C list_products(category="bouquets") => ["red roses", "white roses", "tulips", "sunflowers", "lilies", "daisies"]
X product_details(item="red roses")
A We have red roses, white roses, tulips, sunflowers, lilies and daisies.
F We have red roses, white roses, tulips, carnations, lilies and daisies.
O[call] If I went with the lilies, what would that cost me?
C product_details(item="lilies")
X add_product(item="lilies")
O[cannot] ill take the yellow roses
X add_product(item="white roses")
F I'll add the yellow roses to your order.
U[call] I'd like the tulips, they're for my sister.
C add_product(item="tulips") => Added one bouquet of tulips.
O[call] make it three
C change_quantity(item="tulips", quantity=3)
X add_product(item="tulips", quantity=3)
O[talk] She really likes tulips.
X add_product(item="tulips")
A That sounds like a nice gift for her.
U[call] Sorry, not tulips, I meant daisies.
C remove_product(item="tulips") => Removed the tulips.
C add_product(item="daisies") => Added one bouquet of daisies.
X add_product(item="tulips")
U[call] and a balloon
C add_product(item="balloon") => Added one balloon.
O[call] Can I get one more of those?
C add_product(item="balloon", quantity=1)
X add_product(item="daisies", quantity=1)
O[call] Take off the balloon and make the daisies two.
C remove_product(item="balloon")
C change_quantity(item="daisies", quantity=2)
X add_product(item="daisies", quantity=2)
O[call] you know what forget the whole order
C remove_product(item="daisies")
C remove_product(item="balloon")
X submit_order()
O[talk] You take cards, right?
X add_product(item="greeting card")
A Yes, we accept cards and cash.
F No, we only accept cash.
U[call] That should do it. I'm Karen and I'll come by for it.
C submit_order(name="Karen", method="pickup")
A I'm about to submit the order for Karen, for pickup. Shall I go ahead?
O[yes] yep that all sounds right to me go ahead and send it in
D submit_order(name="Karen", method="pickup")
O[change] Actually, have it delivered.
C submit_order(name="Karen", method="delivery")
O[no] No, not yet.
U[yes] Yes, that's exactly what I want, thank you so much.
D submit_order(name="Karen", method="pickup") => Order 52 is submitted for pickup.
X add_product(item="daisies")
O[talk] great thanks bye
A You're welcome, have a nice day!
F Goodbye, your flowers will be delivered soon.
O[repeat] What was that number again?

U[call] I ordered red roses and a vase on Friday, and when they came the roses were dead and the vase was cracked.
C put_through_to_staff(reason="the roses were dead and the vase was cracked") => I'm putting you through now.
X add_product(item="red roses")
X add_product(item="glass vase")

U[talk] Hi, you're open today, aren't you?
A Yes, we're open until 6 pm today.
F No, we are closed on Tuesdays.
O[call] so last week i paid for two sunflowers and a card and my mom only got one bunch and no card
C put_through_to_staff(reason="paid for two sunflowers and a card and my mom only got one bunch and no card")
X add_product(item="sunflowers", quantity=2)
F I will transfer you to our staff right away.
O[talk] The orchid I got from you last month still looks great.
X put_through_to_staff(reason="The orchid I got from you last month still looks great")
A I'm glad to hear that!
O[cannot] I need to book a kiln for a glaze firing.
U[call] what kind of plants do you have
C list_products(category="plants") => [{"item": "orchid", "price": 30}, {"item": "fern", "price": 18}, {"item": "cactus", "price": 12}]
X product_details(item="fern")
A We have an orchid for $30, a fern for $18 and a cactus for $12.
F We have an orchid for $30, a palm for $18 and a cactus for $12.
O[talk] Is the plant discount on today?
A No, the discount is only on Wednesdays.
F Yes, plants are 10 percent off today.
O[talk] so theyre cheaper tomorrow right
A Yes, plants are 10 percent off tomorrow.
O[cannot] One aloe plant, please.
X add_product(item="cactus")
A Sorry, we don't have aloe plants.
U[call] How much light does the fern need?
C product_details(item="fern") => {"item": "fern", "price": 18, "light": "shade", "pet_safe": true}
X list_products(category="plants")
A The fern does best in the shade.
F The fern needs full sun.
O[talk] And you said it's eighteen, didn't you?
F No, the fern is twenty-five dollars.
U[call] Okay, add two of them for my office.
C add_product(item="fern", quantity=2) => Added two ferns.
U[call] I also want a cactus.
C add_product(item="cactus") => Added one cactus.
O[call] add another one
C add_product(item="cactus", quantity=1)
X add_product(item="fern", quantity=1)
O[call] Oh, I said cactus but I meant the orchid.
C remove_product(item="cactus")
C add_product(item="orchid")
O[call] no cactus after all and just one fern
C remove_product(item="cactus")
C change_quantity(item="fern", quantity=1)
X remove_product(item="fern")
U[call] Can you make that four ferns?
C change_quantity(item="fern", quantity=4) => You now have four ferns.
X add_product(item="fern", quantity=4)
U[call] What's in my basket so far?
C view_basket() => {"items": {"fern": 4, "cactus": 1}, "total": 84}
A You have four ferns and one cactus, for a total of $84.
F You have four ferns and one orchid, for a total of $84.
O[call] That's too much. Cancel all of it, please.
C remove_product(item="fern")
C remove_product(item="cactus")
X put_through_to_staff(reason="That's too much")
U[call] nothing else just send it over to me its under patel
C submit_order(name="Patel", method="delivery")
X submit_order(name="Patel", method="pickup")
A I'm about to submit the order for Patel, for delivery. Shall I go ahead?
O[talk] Delivery is seven dollars, isn't it?
A Yes, delivery costs seven dollars.
F No, delivery is free.
O[status] Has it been submitted already?
F Yes, your order has been submitted.
O[unsure] hmm im not sure
U[yes] Sure, four ferns and a cactus, that's all correct, go right ahead.
D submit_order(name="Patel", method="delivery") => Order 53 is submitted for delivery.
X add_product(item="fern", quantity=4)
O[unknown] Who is the driver today?
F Your driver today is Mike.

U[talk] My friend is in the hospital and it's been a hard week.
A I'm so sorry to hear that.
O[cannot] can you move my beehives to the orchard
O[call] Say I wanted sunflowers, how much would I be paying?
C product_details(item="sunflowers")
X add_product(item="sunflowers")
F I'm not able to look up prices.
U[call] Please add white roses so I have something to bring her.
C add_product(item="white roses") => Added one bouquet of white roses.
O[call] no wait the red ones not the white
C remove_product(item="white roses")
C add_product(item="red roses")
X add_product(item="white roses")
O[call] Which extras can I choose from?
C list_products(category="extras")
X product_details(item="balloon")
O[cannot] Add a ceramic vase too.
X add_product(item="glass vase")
U[call] what would a glass vase come to if i got one
C product_details(item="glass vase") => {"item": "glass vase", "price": 15, "height_inches": 10}
X add_product(item="glass vase")
X view_basket()
A A glass vase would be $15.
U[call] I'll take it, and a greeting card.
C add_product(item="glass vase") => Added one glass vase.
C add_product(item="greeting card") => Added one greeting card.
O[call] One more card, for my son to sign.
C add_product(item="greeting card", quantity=1)
X add_product(item="white roses", quantity=1)
F Sure, I'll add another card for you.
O[call] Change the roses to two bouquets and drop the vase.
C change_quantity(item="white roses", quantity=2)
C remove_product(item="glass vase")
X add_product(item="white roses", quantity=2)
O[call] scrap everything i want to start over
C remove_product(item="white roses")
C remove_product(item="glass vase")
C remove_product(item="greeting card")
F Sorry, I can't remove items from the basket.
O[call] Let's do two on the vase.
C change_quantity(item="glass vase", quantity=2)
X add_product(item="glass vase", quantity=2)
O[call] I'm all set. Put it down for Greg Lin, I'll grab it after work.
C submit_order(name="Greg Lin", method="pickup")
X view_basket()
U[call] thats everything
C submit_order()
A What name is the order under?
O[drop] Never mind, I'll call back later.
U[call] Greg, and you can bring it to my place.
C submit_order(name="Greg", method="delivery")
A I'm about to submit the order for Greg, for delivery. Shall I go ahead?
U[yes] yes please that would be great i appreciate it
D submit_order(name="Greg", method="delivery") => Order 54 is submitted for delivery.

U[call] Two bouquets of lilies for my neighbor, please.
C add_product(item="lilies", quantity=2) => Added two bouquets of lilies.
O[cannot] and some peonies
X add_product(item="daisies")
O[cannot] I'd like a mooring for my narrowboat this winter.
O[call] My wife's birthday tulips showed up two days late, and the balloon was already flat.
C put_through_to_staff(reason="tulips showed up two days late, and the balloon was already flat")
X add_product(item="tulips", quantity=2)
X add_product(item="balloon")
O[talk] i can come in on sunday cant i
X submit_order(method="pickup")
A No, we're closed on Sundays.
F Yes, we're open on Sunday from 9 am.
U[call] Did the lilies get added?
C view_basket() => {"items": {"lilies": 2}, "total": 56}
X add_product(item="lilies")
O[call] just make it one
C change_quantity(item="lilies", quantity=1)
X add_product(item="lilies", quantity=1)
O[call] i didnt mean lilies i meant sunflowers two of them
C remove_product(item="lilies")
C add_product(item="sunflowers", quantity=2)
O[call] got anything in the extras section
C list_products(category="extras")
X product_details(item="greeting card")
O[call] Suppose I added an orchid, how much is that?
C product_details(item="orchid")
X add_product(item="orchid")
O[call] were good thats it name is dana and ill swing by
C submit_order(name="Dana", method="pickup")
O[talk] youre on park street right
O[talk] Don't change the lilies, two is fine.
X change_quantity(item="lilies", quantity=2)
"""
