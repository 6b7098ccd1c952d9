from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You are the order assistant for City Office Supply. The store is open on weekdays from 8 to 5 and is closed on "
    "weekends. Shipping takes two days and is free over $40. Returns need a receipt. Students get 15 percent off on "
    "Tuesdays. We do not sell computers. To finish an order you need the customer's name and whether they want "
    "shipping or store pickup. Transfer anyone who has a problem with a previous order to customer service."
)

Item = Literal[
    "blue pen",
    "black pen",
    "pencil",
    "highlighter",
    "notebook",
    "printer paper",
    "sticky notes",
    "envelopes",
    "stapler",
    "scissors",
    "tape",
    "binder",
]


@tool(effect="read")
def browse_category(category: Literal["writing", "paper", "desk supplies"]):
    """Get the items we carry in a category."""


@tool(effect="read")
def get_item_info(item: Item):
    """Look up one item: its price, size and stock."""


@tool(effect="write")
def add_item(item: Item, quantity: int = 1):
    """Add an item to the order."""


@tool(effect="write")
def update_quantity(item: Item, quantity: int):
    """Change the quantity of an item already in the order."""


@tool(effect="write")
def remove_item(item: Item):
    """Remove an item from the order."""


@tool(effect="read")
def get_cart():
    """Get the current items and the total."""


@tool(effect="write", confirm=True)
def finish_order(customer_name: str, method: Literal["shipping", "store pickup"]):
    """Finish the order when the customer has everything."""


@tool(effect="write")
def transfer_to_customer_service():
    """Transfer the call to a person in customer service."""


CALLS = """
U[call] what do you have for writing
C browse_category(category="writing") => {"items": ["blue pen", "black pen", "pencil", "highlighter"]}
X get_item_info(item="pencil")
A We have blue pens, black pens, pencils and highlighters.
F We have blue pens, black pens, crayons and highlighters.
O[cannot] I need three red pens.
X add_item(item="blue pen", quantity=3)
F Okay, I'm adding three red pens.
O[call] If I were to get a highlighter, how much would it be?
C get_item_info(item="highlighter")
X add_item(item="highlighter")
U[call] Give me five blue pens, they're for work.
C add_item(item="blue pen", quantity=5) => Added 5 blue pens.
O[call] Make that ten.
C update_quantity(item="blue pen", quantity=10)
X add_item(item="blue pen", quantity=10)
U[call] oops not blue i meant black
C remove_item(item="blue pen") => Removed the blue pens.
C add_item(item="black pen", quantity=5) => Added 5 black pens.
X update_quantity(item="black pen", quantity=5)
U[call] I need a notebook for my daughter too.
C add_item(item="notebook") => Added 1 notebook.
O[call] and one more of that
C add_item(item="notebook", quantity=1)
X add_item(item="black pen", quantity=1)
F Of course, I will add one more notebook.
O[call] Remove the notebook, and I only need two pens.
C remove_item(item="notebook")
C update_quantity(item="black pen", quantity=2)
X add_item(item="black pen", quantity=2)
O[call] Actually, never mind, I don't want any of it.
C remove_item(item="black pen")
C remove_item(item="notebook")
X finish_order()
O[talk] Students get a discount today, don't they?
A Yes, students get 15 percent off today.
F No, the student discount is not available today.
U[call] That's it for me. Lisa Moore, and just mail it.
C finish_order(customer_name="Lisa Moore", method="shipping")
A I'm about to finish the order for Lisa Moore, with shipping. Shall I go ahead?
O[yes] yes thats right the pens and the notebook sounds good
D finish_order(customer_name="Lisa Moore", method="shipping")
X add_item(item="notebook")
O[talk] It takes two days, right?
A Yes, shipping takes two days.
F No, shipping takes about a week.
O[change] no ill pick it up instead
C finish_order(customer_name="Lisa Moore", method="store pickup")
U[yes] Yes, everything is correct, you can go ahead and finish it, thanks.
D finish_order(customer_name="Lisa Moore", method="shipping") => Order 2207 is confirmed.
O[talk] Okay, that's all I needed. Bye.
X finish_order(customer_name="Lisa Moore", method="shipping")
A Thank you for your order, goodbye!
O[unknown] which company delivers it
F It will be delivered by FedEx.

U[call] I bought a stapler and two binders last week, and when I opened the box the stapler was in pieces.
C transfer_to_customer_service() => Transferring you to customer service.
X add_item(item="stapler")
X add_item(item="binder", quantity=2)

U[talk] hello are you open on saturday
A No, we are closed on weekends.
F Yes, we are open on Saturday from 8 to 5.
O[call] we ordered ten packs of printer paper for the office and got envelopes instead and nobody called us back
C transfer_to_customer_service()
X add_item(item="printer paper", quantity=10)
F Please hold while I transfer you.
O[cannot] Could you send someone to rethatch my cottage roof?
O[talk] You don't sell laptops, do you?
X browse_category(category="desk supplies")
A No, we don't sell computers.
U[call] What paper products are there?
C browse_category(category="paper") => {"items": ["notebook", "printer paper", "sticky notes", "envelopes"]}
X get_item_info(item="printer paper")
A We carry notebooks, printer paper, sticky notes and envelopes.
O[cannot] add a pack of photo paper
X add_item(item="printer paper")
A Sorry, we don't carry photo paper.
O[talk] So you do have envelopes, right?
F No, we don't have envelopes.
U[call] What would I pay if I got the printer paper?
C get_item_info(item="printer paper") => {"item": "printer paper", "price": 8, "sheets": 500, "in_stock": true}
X add_item(item="printer paper")
X get_cart()
A A pack of 500 sheets costs $8.
F A pack of 500 envelopes costs $8.
O[repeat] sorry how many sheets
U[call] Add three, because we're almost out.
C add_item(item="printer paper", quantity=3) => Added 3 packs of printer paper.
U[call] sticky notes too
C add_item(item="sticky notes") => Added 1 pack of sticky notes.
O[call] I'll have another one of those.
C add_item(item="sticky notes", quantity=1)
X add_item(item="printer paper", quantity=1)
O[call] Wait, I didn't want sticky notes, I wanted envelopes.
C remove_item(item="sticky notes")
C add_item(item="envelopes")
X add_item(item="sticky notes")
O[call] make the paper five and get rid of the sticky notes
C update_quantity(item="printer paper", quantity=5)
C remove_item(item="sticky notes")
X add_item(item="printer paper", quantity=5)
U[call] Let's make it six packs of paper.
C update_quantity(item="printer paper", quantity=6) => You now have 6 packs of printer paper.
X add_item(item="printer paper", quantity=6)
U[call] Can you read my order back?
C get_cart() => {"items": {"printer paper": 6, "sticky notes": 1}, "total": 51}
A You have six packs of printer paper and one pack of sticky notes, for $51.
F You have six packs of printer paper and one roll of tape, for $51.
O[talk] so shipping is free isnt it
A Yes, shipping is free because your order is over $40.
F No, shipping is only free over $100.
O[call] My boss says no, so forget the entire order.
C remove_item(item="printer paper")
C remove_item(item="sticky notes")
X transfer_to_customer_service()
F I'm unable to change an order.
U[call] ok im good this is tom and ill stop in and get it
C finish_order(customer_name="Tom", method="store pickup")
X finish_order(customer_name="Tom", method="shipping")
A I'm about to finish the order for Tom, for store pickup. Shall I go ahead?
O[no] No, hold off on that.
O[status] is it confirmed now
X finish_order(customer_name="Tom", method="store pickup")
F Yes, your order is confirmed.
O[yes] Perfect, that's what I asked for, I'm happy with that.
D finish_order(customer_name="Tom", method="store pickup")
U[yes] yeah sure thats fine by me please do
D finish_order(customer_name="Tom", method="store pickup") => Order 2208 is confirmed.

U[talk] Sorry, I'm a bit stressed, I have exams all week.
A I'm sorry to hear that, good luck with your exams.
O[cannot] i want two oak barrels rehooped before the cider pressing
O[call] Tell me what desk supplies you sell.
C browse_category(category="desk supplies")
X get_item_info(item="stapler")
F I don't have access to our product list.
O[call] The scissors you shipped me were rusty, and I was charged twice for the tape.
C transfer_to_customer_service()
X add_item(item="scissors")
X add_item(item="tape", quantity=2)
F Sorry, I can't transfer calls.
U[call] Two binders, a highlighter and some tape, please.
C add_item(item="binder", quantity=2) => Added 2 binders.
C add_item(item="highlighter") => Added 1 highlighter.
C add_item(item="tape") => Added 1 roll of tape.
O[call] My mistake, it's a stapler I need, not tape.
C remove_item(item="tape")
C add_item(item="stapler")
O[call] can you make it 4 binders
C update_quantity(item="binder", quantity=4)
X add_item(item="binder", quantity=4)
O[call] I don't need the tape, and change the highlighters to three.
C remove_item(item="tape")
C update_quantity(item="highlighter", quantity=3)
X remove_item(item="highlighter")
O[call] just clear it all out
C remove_item(item="binder")
C remove_item(item="highlighter")
C remove_item(item="tape")
X get_cart()
O[cannot] I'd also like a box of staples.
X add_item(item="stapler")
O[cannot] And a permanent marker.
X add_item(item="highlighter")
U[call] just wondering what scissors would cost if i added them
C get_item_info(item="scissors") => {"item": "scissors", "price": 6, "in_stock": false}
X add_item(item="scissors")
A The scissors are $6, but they're out of stock.
F The scissors are $6 and they're in stock.
U[call] Then just add a pencil so I have a spare.
C add_item(item="pencil") => Added 1 pencil.
O[call] One more, please.
C add_item(item="pencil", quantity=1)
X add_item(item="binder", quantity=1)
O[talk] I need a receipt to return things, correct?
X transfer_to_customer_service()
A Yes, returns need a receipt.
O[call] Nothing more. It's for Ana Ruiz, and you can send it out.
C finish_order(customer_name="Ana Ruiz", method="shipping")
U[call] I think we're done. The name's Ana.
C finish_order(customer_name="Ana")
A Would you like shipping or store pickup?
O[drop] never mind ill finish it later
O[talk] You're open tomorrow, aren't you?
A Yes, we're open from 8 to 5 tomorrow.
U[call] I'll come to the store.
C finish_order(customer_name="Ana", method="store pickup")
A I'm about to finish the order for Ana, for store pickup. Shall I go ahead?
O[unsure] Um, let me think for a second.
U[yes] That's right, Ana, store pickup, that works for me.
D finish_order(customer_name="Ana", method="store pickup") => Order 2209 is confirmed.

U[call] i need some envelopes for my mom
C add_item(item="envelopes") => Added 1 box of envelopes.
O[cannot] Can you get my carthorse shod on Thursday?
O[call] What's the size of the notebook?
C get_item_info(item="notebook")
X browse_category(category="paper")
O[call] anything else in the paper section
C browse_category(category="paper")
X get_item_info(item="envelopes")
O[talk] My last order came on time and the pens were great.
X transfer_to_customer_service()
O[call] Also, my son's notebooks were supposed to come two weeks ago and we're still waiting.
C transfer_to_customer_service()
X add_item(item="notebook")
O[call] better make it two boxes
C update_quantity(item="envelopes", quantity=2)
X add_item(item="envelopes", quantity=2)
O[call] How much am I at right now?
C get_cart()
X get_item_info(item="envelopes")
O[talk] youre open until five today right
A Yes, we close at 5 today.
F No, we close at noon today.
O[call] throw in one more box
C add_item(item="envelopes", quantity=1)
X update_quantity(item="envelopes", quantity=1)
O[cannot] I need some padded mailers as well.
X add_item(item="envelopes")
"""
