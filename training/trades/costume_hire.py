from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You answer the phone at Second Skin Costume Rental, 212 Alder Street, Portland. We are open ten to seven every "
    "day but Sunday. A rental lasts four days, with a forty dollar deposit per costume, and late returns cost ten "
    "dollars a day. Cleaning is included. Add costumes with whatever details the caller offers. Courier orders need "
    "an address. As soon as the caller is done choosing and has given a name and pickup or courier, book the "
    "rental. If a caller has stained, torn or lost something of ours, tell the wardrobe mistress, Lorna."
)

Costume = Literal[
    "pirate",
    "vampire",
    "witch",
    "knight",
    "astronaut",
    "flapper",
    "cowboy",
    "gorilla",
    "pharaoh",
    "clown",
    "elf",
    "viking",
]


@tool(effect="read")
def costumes_by_theme(theme: Literal["spooky", "historical", "adventure", "funny"]):
    """List the costumes in a theme."""


@tool(effect="read")
def costume_details(costume: Costume):
    """Get a costume's price, what comes with it and the sizes on the rail."""


@tool(effect="write")
def add_costume(
    costume: Costume,
    quantity: int = 1,
    size: Literal["small", "medium", "large", "extra large"] | None = None,
    wearer: Literal["adult", "child"] | None = None,
    color: Literal["black", "red", "green", "white", "gold"] | None = None,
    grade: Literal["basic", "deluxe"] | None = None,
):
    """Add a costume to the cart."""


@tool(effect="write")
def update_quantity(costume: Costume, quantity: int):
    """Set how many of a costume the cart holds."""


@tool(effect="write")
def remove_costume(costume: Costume):
    """Take a costume out of the cart."""


@tool(effect="read")
def view_cart():
    """See the cart and its cost."""


@tool(effect="write")
def set_courier_address(address: str):
    """Record where the courier should go."""


@tool(effect="write", confirm=True)
def book_rental(name: str, method: Literal["pickup", "courier"]):
    """Book the rental of everything in the cart."""


@tool(effect="write")
def tell_wardrobe(note: str):
    """Pass a note to the wardrobe mistress."""


CALLS = """
U[call] Hi! Um, a large pirate for my husband and a witch, child's, in green.
C add_costume(costume="pirate", size="large", wearer="adult") => I've added a large adult pirate.
C add_costume(costume="witch", wearer="child", color="green") => I've added a child's green witch.
O[talk] My husband went as a pirate last year and nobody recognized him.
X add_costume(costume="pirate")
A Sounds like a good costume. What's the plan this year?
O[cannot] a witch in purple please
X add_costume(costume="witch", color="red")
A We don't have purple. There's black, red, green, white or gold.
F One purple witch is in your cart.
O[call] What comes with the pirate?
C costume_details(costume="pirate")
X add_costume(costume="pirate")
U[call] her twin's gonna want the exact same thing
C add_costume(costume="witch", wearer="child", color="green") => I've added another child's green witch.
O[call] Make the witch black instead.
C remove_costume(costume="witch")
C add_costume(costume="witch", wearer="child", color="black")
O[talk] honey put that down, no you can't be a gorilla
X add_costume(costume="gorilla")
U[call] And for me a deluxe flapper, medium. No wait, small.
C add_costume(costume="flapper", size="small", grade="deluxe") => I've added a small deluxe flapper.
O[cannot] Could you take the pirate's pants up two inches?
X update_quantity(costume="pirate", quantity=2)
F Sure, we'll have them hemmed for you.
O[call] he says no to the pirate now, he wants viking
C remove_costume(costume="pirate")
C add_costume(costume="viking", size="large", wearer="adult")
U[call] We're all set. Dana Kowalski, and I'll stop by the store.
C book_rental(name="Dana Kowalski", method="pickup")
A I'm about to book the rental for Dana Kowalski, for pickup. Shall I go ahead?
O[talk] Do I have to wash them before I bring them back?
A No, cleaning is included.
F Yes, please wash them on a cold cycle.
O[change] Yeah, except have the courier bring them.
C book_rental(name="Dana Kowalski", method="courier")
O[no] uh no lemme check the party's still on
U[yes] You bet.
D book_rental(name="Dana Kowalski", method="pickup") => Rental 530 is booked for pickup.
O[status] Did my card get charged just now?
X view_cart()
A I haven't taken any payment, only booked the rental.
F Yes, the deposit has been charged to your card.

U[call] got anything scary
C costumes_by_theme(theme="spooky") => ["vampire", "witch", "clown"]
A We have a vampire, a witch and a clown.
F We have a vampire, a zombie and a werewolf.
O[cannot] I need two werewolves.
X add_costume(costume="gorilla", quantity=2)
A We don't have a werewolf, sorry. Want to hear the spooky range?
O[talk] Why are people so scared of clowns, anyway?
X costumes_by_theme(theme="spooky")
U[call] Tell me more about the first.
C costume_details(costume="vampire") => {"price": 35, "includes": ["cape", "vest", "medallion"], "sizes": ["medium", "extra large"]}
A The vampire is thirty-five dollars with a cape, vest and medallion, in medium or extra large.
F The vampire is thirty-five dollars, with fangs and makeup, in every size.
O[call] third one in red
C add_costume(costume="clown", color="red")
U[call] I'll have it in the bigger size.
C add_costume(costume="vampire", size="extra large") => I've added an extra large vampire.
O[cannot] Only the cape, I've got the rest at home.
X add_costume(costume="vampire")
A I can only rent the whole costume.
O[unknown] how many people have worn that one before me
X costume_details(costume="vampire")
F Only two, it's nearly new.
O[repeat] Cape, vest and a what?
U[call+talk] Double that, my brother's coming. What's the deposit?
C update_quantity(costume="vampire", quantity=2) => You have two vampires now.
A It's forty dollars per costume.
F It's twenty dollars for the whole order.
U[call] total please
C view_cart() => {"cart": [{"costume": "vampire", "quantity": 2}], "rental": 70, "deposit": 80}
A Seventy dollars for two vampires, plus an eighty dollar deposit.
F Eighty dollars in all, including the deposit.
O[call] Go back down to one.
C update_quantity(costume="vampire", quantity=1)
X remove_costume(costume="vampire")
O[talk] Suppose he bails and I only need one, I'd be annoyed.
X update_quantity(costume="vampire", quantity=1)

U[call] So, this is embarrassing, I got red wine all down your pharaoh.
C tell_wardrobe(note="I got red wine all down your pharaoh") => I've let Lorna know.
X add_costume(costume="pharaoh", color="red")
O[talk] i nearly got red wine on your pharaoh but it's spotless don't worry
X tell_wardrobe(note="i nearly got red wine on your pharaoh")
A That's a relief. Thanks for looking after it.
O[call] the knights helmet has gone missing we've looked everywhere
C tell_wardrobe(note="the knights helmet has gone missing")
U[unknown] Is she going to be mad?
A I couldn't say, but she has your note.
F No, she says not to worry about it.
O[cannot] Extend my rental through Friday.
X book_rental()
A I can't extend a rental. Late returns are ten dollars a day.
F Done, it's now due back on Friday.
O[status] did that note actually go to her
X tell_wardrobe(note="did that note actually go to her")
A Yes, I passed it to Lorna.
U[call] While I have you, I'd like to rent something for the office party.
C add_costume()
A Which costume would you like?
O[drop] Eh, you know what, I probably won't even go.
O[call] something that'll get a laugh, what are my options
C costumes_by_theme(theme="funny")
U[call] the guerrilla
C add_costume(costume="gorilla") => I've added a gorilla.
O[call] Oh, take that back out, I'd roast in it.
C remove_costume(costume="gorilla")
O[cannot] Can I buy it outright instead of renting?
X add_costume(costume="gorilla")

U[call] School play. Six kids' elves, three kids' knights, and one grown-up astronaut, all basic.
C add_costume(costume="elf", quantity=6, wearer="child", grade="basic") => I've added six basic child elves.
C add_costume(costume="knight", quantity=3, wearer="child", grade="basic") => I've added three basic child knights.
C add_costume(costume="astronaut", quantity=1, wearer="adult", grade="basic") => I've added one basic adult astronaut.
O[talk] The director said "get six elves", but she hasn't got a budget yet, so I'm just saying hi.
X add_costume(costume="elf", quantity=6)
A Hi! I can give you prices whenever you need them.
U[call] two fewer elves
C update_quantity(costume="elf", quantity=4) => You have four elves now.
O[call] Two more elves.
C add_costume(costume="elf", quantity=2, wearer="child", grade="basic")
X update_quantity(costume="elf", quantity=2)
O[call] no knights after all and no astronaut
C remove_costume(costume="knight")
C remove_costume(costume="astronaut")
O[cannot] Add a cowboy if it doesn't rain on Saturday.
X add_costume(costume="cowboy")
U[call] Book it, by courier.
C book_rental(method="courier")
A What name should I book it under?
O[repeat] come again
O[talk] One sec, the bell's ringing.
A Take your time.
U[call] Mrs. Ibarra.
C book_rental(name="Mrs. Ibarra", method="courier")
A I'm about to book the rental for Mrs. Ibarra, by courier. Shall I go ahead?
O[change] Use Lincoln Elementary for the name.
C book_rental(name="Lincoln Elementary", method="courier")
O[call] how many elves did i end up with
C view_cart()
U[yes] mm hm that's correct
D book_rental(name="Mrs. Ibarra", method="courier") !? The courier needs an address.
A Where should the courier go?
O[talk] What's your own address, out of interest?
X set_courier_address(address="212 Alder Street")
A We're at 212 Alder Street, Portland.
O[drop] I'm not allowed deliveries here. Just cancel that.
U[call] Send them to 90 Birch Avenue, front office.
C set_courier_address(address="90 Birch Avenue, front office") => I've got the address.
D book_rental(name="Mrs. Ibarra", method="courier") => Rental 534 is booked, by courier.
O[call] sorry nineteen birch avenue not ninety
C set_courier_address(address="19 birch avenue")
O[talk] The kids are going to be thrilled.

U[talk] How long do I get to keep a costume?
A A rental lasts four days.
F You can keep it for a full week.
O[call] price on the cowboy and the viking
C costume_details(costume="cowboy")
C costume_details(costume="viking")
U[call] white cowboy deluxe
C add_costume(costume="cowboy", color="white", grade="deluxe") => I've added a deluxe white cowboy.
O[call+cannot] A gold pharaoh, and can you find me a face painter?
C add_costume(costume="pharaoh", color="gold")
A I can't find you a face painter, though.
O[cannot] I want the knight in real metal, not plastic.
X add_costume(costume="knight", grade="deluxe")
O[talk] definitely not a clown i hate them
X add_costume(costume="clown")
A No clowns. What would you like instead?
U[call] Plus a medium viking, and what else is there from history?
C add_costume(costume="viking", size="medium") => I've added a medium viking.
C costumes_by_theme(theme="historical") => ["knight", "flapper", "pharaoh", "viking"]
A There's also a knight, a flapper and a pharaoh.
F There's also a knight, a Roman soldier and a pharaoh.
U[call] nope im good, pickup for theo
C book_rental(name="theo", method="pickup")
A I'm about to book the rental for Theo, for pickup. Shall I go ahead?
O[yes] Sounds perfect.
D book_rental(name="theo", method="pickup")
O[yes] yeah do it man
D book_rental(name="theo", method="pickup")
O[no] Nah, hold off.

U[call] bachelor party, four vikings extra large
C add_costume(costume="viking", quantity=4, size="extra large") => I've added four extra large vikings.
O[call] Do you have the astronaut in a small?
C costume_details(costume="astronaut")
X add_costume(costume="astronaut", size="small")
O[call] My little boy has his heart set on being a knight.
C add_costume(costume="knight", wearer="child")
O[cannot] I'm bringing back four vikings, can you check them in?
X add_costume(costume="viking", quantity=4)
A I can't check in returns, but you can bring them to the store.
U[call] The groom gets a red clown, the fancy deluxe version.
C add_costume(costume="clown", color="red", grade="deluxe") => I've added a deluxe red clown.
O[call] Another guy just texted, so five.
C update_quantity(costume="viking", quantity=5)
O[talk] are four vikings gonna fit in one cab, that's the real question
X add_costume(costume="viking", quantity=4)
O[cannot] And swords for all of them.
X add_costume(costume="knight", quantity=4)
F I've added four swords.
U[call] I gotta remove one of the costumes.
C remove_costume()
A Which one?
O[call] whichever i added last
C remove_costume(costume="clown")
O[repeat] Huh?
U[call] The Norse guys.
C remove_costume(costume="viking") => The vikings are out of the cart.
O[call] black pirates for them, same number same size
C add_costume(costume="pirate", quantity=4, size="extra large", color="black")
O[call] So what's left in there?
C view_cart()
O[talk] Can I swing by Sunday?
X book_rental(method="pickup")
A We're closed on Sundays, but open ten to seven on other days.
F Sure, we're open until seven on Sunday.
U[call] delivery address is the hotel juniper room six
C set_courier_address(address="the hotel juniper room six") => I've got the address.
O[call] That's it from me. Courier it over to Brandon Pike.
C book_rental(name="Brandon Pike", method="courier")
O[call] A medium elf, a small elf, and a gold flapper.
C add_costume(costume="elf", size="medium")
C add_costume(costume="elf", size="small")
C add_costume(costume="flapper", color="gold")
O[unknown] Has anyone else rented that clown for the same party?
X costume_details(costume="clown")
A I don't know what other customers have rented.
"""
