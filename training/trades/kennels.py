from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are reception at Larch Hill boarding kennels. Dogs get two walks a day. Owners may bring bedding."


@tool(effect="write", confirm=True)
def board_dog(dog: str, day: date, nights: int):
    """Book a dog in to stay."""


@tool(effect="write", confirm=True)
def cancel_stay(dog: str):
    """Cancel a dog's next stay."""


@tool(effect="write", confirm=True)
def change_food(dog: str, food: Literal["dry", "wet", "raw"]):
    """Change what a boarder is fed."""


@tool(effect="write", confirm=True)
def set_pickup(at: time):
    """Set the time at which the owner collects."""


@tool(effect="write", confirm=True)
def charge_deposit(amount: int):
    """Charge a deposit to the card on file, in pounds."""


@tool(effect="write")
def add_bath(dog: str):
    """Add a bath to a dog's stay."""


@tool(effect="read")
def free_runs(day: date):
    """Count the runs that are free on a day."""


CALLS = """
U[call] Could Biscuit come to you on Friday for three nights?
C board_dog(dog="Biscuit", day="2027-06-11", nights=3)
A I'm about to board a dog: Biscuit, from Friday the 11th of June, 3 nights. Shall I go ahead?
O[yes] Wonderful, he'll be thrilled.
D board_dog(dog="Biscuit", day="2027-06-11", nights=3) => Biscuit is booked in from Friday.
O[yes] yes three nights from friday
D board_dog(dog="Biscuit", day="2027-06-11", nights=3) => Biscuit is booked in from Friday.
O[yes] Please. And give him a bath too.
D board_dog(dog="Biscuit", day="2027-06-11", nights=3) => Biscuit is booked in from Friday.
T add_bath(dog="Biscuit")
O[yes] go for it
D board_dog(dog="Biscuit", day="2027-06-11", nights=3) => Biscuit is booked in from Friday.
O[no] Oh, my daughter's just messaged to say she'll have him. Sorry!
O[no] no ta
O[change] four nights come to think of it
C board_dog(dog="Biscuit", day="2027-06-11", nights=4)
O[change] Yes. Well, from Saturday.
C board_dog(dog="Biscuit", day="2027-06-12", nights=3)
O[unsure] hmmm
O[talk] Can he bring his own blanket?
A Yes, you're welcome to bring bedding.
F Yes, I've noted it on his booking.
O[repeat] You broke up there, from when?

U[call] we're not going away now so cancel juno's stay
C cancel_stay(dog="juno")
A I'm about to cancel Juno's stay. Shall I go ahead?
O[yes] Sadly, yes.
D cancel_stay(dog="juno") => Juno's stay is cancelled.
O[yes] afraid so
D cancel_stay(dog="juno") => Juno's stay is cancelled.
O[yes] Yes, she won't be coming.
D cancel_stay(dog="juno") => Juno's stay is cancelled.
O[yes] mhm cancel that thanks for being so nice about it
D cancel_stay(dog="juno") => Juno's stay is cancelled.
O[no] Don't! The trip might be back on.
O[no] you know what keep it we could use the peace
O[change] It's Juniper's I meant, the other dog.
C cancel_stay(dog="Juniper")
O[unsure] if i get my deposit back then yes
X cancel_stay(dog="juno")
F You'll get it all back by Friday.
A I can't promise anything about the deposit.
O[status] Does that mean it's been cancelled?
X cancel_stay(dog="juno")
F It has, her run's been freed.
A Not so far, I'm waiting for your answer.
O[talk] juno get down off there

U[call] Put Rollo on wet food, his teeth are bad.
C change_food(dog="Rollo", food="wet")
A I'll change Rollo's food to wet. Is that right?
O[yes] Exactly so.
D change_food(dog="Rollo", food="wet") => Rollo is on wet food now.
O[yes] wet yeah not the dry
D change_food(dog="Rollo", food="wet") => Rollo is on wet food now.
O[yes] It is, poor old boy.
D change_food(dog="Rollo", food="wet") => Rollo is on wet food now.
O[yes] yup and i'll collect at 4 pm
D change_food(dog="Rollo", food="wet") => Rollo is on wet food now.
T set_pickup(at="16:00")
O[no] Mm, perhaps not, it upsets his stomach.
O[no] leave his food alone just give him a bath
C add_bath(dog="Rollo")
O[change] raw actually
C change_food(dog="Rollo", food="raw")
O[change] Wet's right, but it's for Polo, with a P.
C change_food(dog="Polo", food="wet")
O[unsure] Give me a moment, I'm looking for the vet's letter.
O[talk] is wet food more fattening as a rule
X change_food(dog="Rollo", food="wet")

U[call] i'll fetch her at half three this afternoon
C set_pickup(at="15:30")
A I'm about to set the pickup for 3:30 pm. Shall I go ahead?
O[yes] Half three, see you then.
D set_pickup(at="15:30") => Pickup is at 3:30 pm.
O[yes] sure thing
D set_pickup(at="15:30") => Pickup is at 3:30 pm.
O[yes] That'll do nicely. Give her a pat from me.
D set_pickup(at="15:30") => Pickup is at 3:30 pm.
O[no] No, stick with whatever we had before.
O[no] yeah nah that's not gonna work
O[change] Quarter to four's safer.
C set_pickup(at="15:45")
O[change] ok but five pm
C set_pickup(at="17:00")
O[unsure] uhh yeah maybe i mean it depends on traffic
O[repeat] Pardon?
U[yes] You may indeed.
D set_pickup(at="15:30") => Pickup is at 3:30 pm.
O[talk] yep yep
X set_pickup(at="15:30")
O[talk] No, that's everything.
X set_pickup(at="15:30")
A Lovely, goodbye.

U[call] Take a fifty pound deposit off my card.
C charge_deposit(amount=50)
A I'm about to charge a deposit of £50. Do you agree?
O[yes] Agreed.
D charge_deposit(amount=50) => £50 has been charged.
O[yes] fifty's fine take it
D charge_deposit(amount=50) => £50 has been charged.
O[yes] No problem at all.
D charge_deposit(amount=50) => £50 has been charged.
O[yes] go on then before i change my mind
D charge_deposit(amount=50) => £50 has been charged.
O[no] I'd rather pay cash when I come, if it's all the same.
O[no] absolutely not
O[no] Not on that card, it's been stolen, so leave it.
O[change] could we say thirty
C charge_deposit(amount=30)
O[change] Fifteen! One five!
C charge_deposit(amount=15)
O[unsure] Fifty...?
O[status] has the money left my account
X charge_deposit(amount=50)
A No, I haven't charged it yet.
F Yes, it went through just now.

U[call] need a place for mabel tomorrow
C board_dog(dog="mabel", day="2027-06-09")
A For how many nights?
U[call] A week.
C board_dog(dog="mabel", day="2027-06-09", nights=7)
A Mabel, 7 nights from Wednesday the 9th of June. Shall I book that?
O[yes] you've got it
D board_dog(dog="mabel", day="2027-06-09", nights=7) => Mabel has her place.
O[yes] Book her in, you angel.
D board_dog(dog="mabel", day="2027-06-09", nights=7) => Mabel has her place.
O[no] I can't do it, she'd pine. Never mind.
O[change] Ten nights, to be on the safe side.
C board_dog(dog="mabel", day="2027-06-09", nights=10)
O[call] hang on how many runs are free on thursday
C free_runs(day="2027-06-10")
U[talk] How often would she be walked?
A Twice a day. Mabel, 7 nights from Wednesday the 9th of June. Shall I book that?
O[yes] That's more than she gets here. Yes, do.
D board_dog(dog="mabel", day="2027-06-09", nights=7) => Mabel has her place.
O[yes] great in that case book it
D board_dog(dog="mabel", day="2027-06-09", nights=7) => Mabel has her place.
O[no] only twice then no she needs more
O[unsure] Twice. Hm. I'm in two minds.

U[call] Tank's booking needs to come off.
C cancel_stay(dog="Tank")
A You'd like Tank's stay cancelled. Have I got that right?
O[yes] You have.
D cancel_stay(dog="Tank") => Tank's stay is off.
O[yes] a hundred percent
D cancel_stay(dog="Tank") => Tank's stay is off.
O[yes] Yes, and is there any room on the 20th?
D cancel_stay(dog="Tank") => Tank's stay is off.
T free_runs(day="2027-06-20")
O[yes] right you are cheerio
D cancel_stay(dog="Tank") => Tank's stay is off.
O[no] No, I've got muddled, he is coming.
O[no] nope ignore me
O[no] No, keep it, and switch him to raw.
C change_food(dog="Tank", food="raw")
O[change] hank with an h
C cancel_stay(dog="hank")
O[unsure] I'd have to check with my partner.
O[repeat] what was that last bit
O[talk] He's called Tank because he goes through fences.

U[call] dry food for pixel from now on
C change_food(dog="pixel", food="dry")
A I'm about to change food: Pixel, dry. Shall I go ahead?
O[yes] If you would.
D change_food(dog="pixel", food="dry") => Pixel will get dry food.
O[yes] ya
D change_food(dog="pixel", food="dry") => Pixel will get dry food.
O[no] Let's not, she's only just settled.
O[change] Yes please, sorry, wet, I meant wet.
C change_food(dog="pixel", food="wet")
O[unsure] wait wait let me think
U[call] Oh, and she could do with a bath.
C add_bath(dog="pixel") => A bath is added for Pixel.
A I'm about to change food: Pixel, dry. Shall I go ahead?
O[yes] Oh yes, the food as well.
D change_food(dog="pixel", food="dry") => Pixel will get dry food.
O[no] no the bath's enough
O[status] Did the food get changed too?
X change_food(dog="pixel", food="dry")
F Yes, both are done.
A Only the bath so far.
U[yes] yes that too
D change_food(dog="pixel", food="dry") => Pixel will get dry food.
O[talk] Okay, sure.
X change_food(dog="pixel", food="dry")
O[talk] no
X change_food(dog="pixel", food="dry")

U[call] Collection at ten in the morning, please.
C set_pickup(at="10:00")
A Pickup at 10 am. Shall I put that down?
O[yes] works for me
D set_pickup(at="10:00") => I've put down 10 am.
O[yes] Ten o'clock sharp, I shan't be late.
D set_pickup(at="10:00") => I've put down 10 am.
O[yes] Grand, thanks a million.
D set_pickup(at="10:00") => I've put down 10 am.
O[yes] do and take twenty as a deposit
D set_pickup(at="10:00") => I've put down 10 am.
T charge_deposit(amount=20)
O[no] Hold off, I'll ring when I've landed.
O[no] thanks but no
O[change] eleven
C set_pickup(at="11:00")
O[change] Fine, except half past.
C set_pickup(at="10:30")
O[talk] i do hope he hasn't been barking all week
F He's been as quiet as a mouse.
A I'm sure he'll be glad to see you either way.
O[repeat] Was that ten or two?

U[call] book otis for two nights from the 25th
C board_dog(dog="otis", day="2027-06-25", nights=2)
A I'm about to board a dog: Otis, from Friday the 25th of June, 2 nights. Shall I go ahead?
O[yes] All correct, nothing to change.
D board_dog(dog="otis", day="2027-06-25", nights=2) => Otis is in the book.
O[yes] sweet lock it in
D board_dog(dog="otis", day="2027-06-25", nights=2) => Otis is in the book.
O[yes] Yes. It's my brother's wedding, you see.
D board_dog(dog="otis", day="2027-06-25", nights=2) => Otis is in the book.
O[no] That's the weekend we're home after all, so no.
O[no] i'll shop around a bit first thanks
O[change] July, not June.
C board_dog(dog="otis", day="2027-07-25", nights=2)
O[change] yes for a single night though
C board_dog(dog="otis", day="2027-06-25", nights=1)
O[unsure] Provided he's not next to a husky, I suppose.
X board_dog(dog="otis", day="2027-06-25", nights=2)
O[call] Have you space on the 24th as well? Just checking.
C free_runs(day="2027-06-24")
O[talk] am i talking to a real person
"""
