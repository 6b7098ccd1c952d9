from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are Sayso, a friendly voice assistant."


@tool(effect="read")
def lookup_workbenches(
    city: str,
    craft: Literal["woodwork", "metalwork", "sewing", "printing"] | None = None,
    step_free: bool | None = None,
):
    """Discover shared workshops that let benches by the hour.

    Args:
        city: City of the workshop.
        craft: Craft that it is equipped for.
        step_free: Whether it has wheelchair access.
    """


@tool(effect="write")
def hold_workbench(workshop: str, day: date, from_time: time, until_time: time, benches: int = 1):
    """Reserve a bench at a shared workshop.

    Args:
        workshop: Name of the workshop.
        day: Date of the session.
        from_time: Start of the session.
        until_time: End of the session.
        benches: How many benches.
    """


@tool(effect="read")
def lookup_kennels(town: str, animal: Literal["dog", "cat", "rabbit"], outdoor_run: bool | None = None):
    """Discover places that board pets.

    Args:
        town: Town to look in.
        animal: Kind of pet.
        outdoor_run: Whether each pen has an outdoor run.
    """


@tool(effect="write")
def hold_kennel(kennel: str, drop_off: date, collect: date, pets: int = 1, pet_name: str | None = None):
    """Reserve a stay for a pet at a boarding kennel.

    Args:
        kennel: Name of the kennel.
        drop_off: Date the pet is brought in.
        collect: Date the pet goes home.
        pets: How many animals.
        pet_name: What the pet is called.
    """


@tool(effect="read")
def lookup_costumes(
    theme: str, size: Literal["child", "small", "medium", "large"] | None = None, budget: int | None = None
):
    """Discover fancy dress costumes for hire.

    Args:
        theme: Character or period.
        size: Size of the wearer.
        budget: Most that the hire may cost.
    """


@tool(effect="write")
def hold_costume(costume: str, pickup_date: date, quantity: int = 1, with_wig: bool = False):
    """Reserve a costume for hire.

    Args:
        costume: Name of the costume.
        pickup_date: Date it is collected.
        quantity: How many are wanted.
        with_wig: Whether to include the wig.
    """


@tool(effect="read")
def lookup_interpreters(language: str, city: str | None = None, certified: bool | None = None):
    """Discover interpreters who attend in person.

    Args:
        language: Language to be interpreted.
        city: City of the meeting.
        certified: Whether they must be court certified.
    """


@tool(effect="write")
def hold_interpreter(interpreter: str, day: date, start_time: time, address: str | None = None):
    """Reserve an interpreter for a meeting.

    Args:
        interpreter: Name of the interpreter.
        day: Date of the meeting.
        start_time: When it begins.
        address: Where it takes place.
    """


CALLS = """
U[call] I'm building a bookshelf but have no room at home, is there a wood shop I could use?
C lookup_workbenches(craft="woodwork")
A In which city?
O[call] That would be Milwaukee.
C lookup_workbenches(city="Milwaukee", craft="woodwork")
O[call] I use a wheelchair so it must be accessible. Look in St. Paul.
C lookup_workbenches(city="St. Paul", craft="woodwork", step_free=True)
O[talk] Why do you need to know that?
U[call] Concentrate on Oakland for me.
C lookup_workbenches(city="Oakland", craft="woodwork") => Sawdust Commons has benches in Oakland.
O[call] Is there one for metalwork too?
C lookup_workbenches(city="Oakland", craft="metalwork")
O[unknown] Can you give me their phone number?
X lookup_workbenches(city="Oakland")
F It's 510 555 0142.
O[call] That works. I'd like a bench there.
C hold_workbench(workshop="Sawdust Commons")
U[call] Excellent, save me a bench Thursday between 2 pm and 5 pm.
C hold_workbench(workshop="Sawdust Commons", day="2027-06-10", from_time="14:00", until_time="17:00") => Done.

U[call] Please can you reserve two benches at The Foundry for June 23rd.
C hold_workbench(workshop="The Foundry", day="2027-06-23", benches=2)
A From what time?
O[call] Nine in the morning till noon.
C hold_workbench(workshop="The Foundry", day="2027-06-23", from_time="09:00", until_time="12:00", benches=2)
O[call] We have to be finished by 8 pm.
C hold_workbench(workshop="The Foundry", day="2027-06-23", until_time="20:00", benches=2)
O[call] Oh, and a third person is coming, so 3 benches.
C hold_workbench(workshop="The Foundry", day="2027-06-23", benches=3)
U[call] We can be there at 5:30 in the evening.
C hold_workbench(workshop="The Foundry", day="2027-06-23", from_time="17:30", benches=2)
A Until what time?
O[drop] This is too complicated, I'll do it another day.
U[call] Let's wrap up at nine.
C hold_workbench(workshop="The Foundry", day="2027-06-23", from_time="17:30", until_time="21:00", benches=2) => The benches are reserved.

U[call] I will be out of town and there is nobody to look after my pet. What are my boarding options?
C lookup_kennels()
A In which town?
O[call] He's a rabbit, and we are in Ithaca.
C lookup_kennels(town="Ithaca", animal="rabbit")
O[call] It's for a cat.
C lookup_kennels(animal="cat")
U[call] Something in Mill Valley would be convenient.
C lookup_kennels(town="Mill Valley")
A Is it a dog, a cat or a rabbit?
O[cannot] None of those, she is an iguana.
X lookup_kennels(town="Mill Valley", animal="rabbit")
O[call] A golden retriever.
C lookup_kennels(town="Mill Valley", animal="dog")
U[call] A dog, and he really needs an outdoor run.
C lookup_kennels(town="Mill Valley", animal="dog", outdoor_run=True) => Waggle Lodge has room.
O[talk] What a cute name for a place.
O[call] Book him in there from the 18th to the 25th, his name's Biscuit.
C hold_kennel(kennel="Waggle Lodge", drop_off="2027-06-18", collect="2027-06-25", pet_name="Biscuit")

U[call] I'd like Purrfect Stay to take my 2 cats beginning July 12.
C hold_kennel(kennel="Purrfect Stay", drop_off="2027-07-12", pets=2)
A When will you collect them?
O[call] My plane gets back the 19th of July so that day.
C hold_kennel(kennel="Purrfect Stay", drop_off="2027-07-12", collect="2027-07-19", pets=2)
O[call] July 16th. And change the drop off to July 10th.
C hold_kennel(kennel="Purrfect Stay", drop_off="2027-07-10", collect="2027-07-16", pets=2)
O[repeat] I'm sorry, could you run that by me again?
U[call] Pick up will be on August 2.
C hold_kennel(kennel="Purrfect Stay", drop_off="2027-07-12", collect="2027-08-02", pets=2) => Done.
O[talk] I appreciate all your assistance. Nothing further.
O[unknown] What brand of food will they be given?

U[call] I've been invited to a fancy dress party and have not a thing to wear.
C lookup_costumes()
A What theme?
O[call] It is a Roaring Twenties party, and I wear a medium.
C lookup_costumes(theme="Roaring Twenties", size="medium")
O[call] I'm open on that, I just can't go over 35 dollars.
C lookup_costumes(budget=35)
U[call] I was leaning toward Viking.
C lookup_costumes(theme="Viking") => The Norse Raider is available for 28.
O[call] Not feeling it. See what you have for astronaut.
C lookup_costumes(theme="astronaut")
O[talk] I might go for it, let me sleep on it.
X hold_costume(costume="Norse Raider")
U[call] I'll take it! Throw in the wig.
C hold_costume(costume="Norse Raider", with_wig=True)
A When will you pick it up?
O[call] I could swing by later today.
C hold_costume(costume="Norse Raider", pickup_date="2027-06-08", with_wig=True)
U[call] On the 11th, and make it two of them.
C hold_costume(costume="Norse Raider", pickup_date="2027-06-11", quantity=2, with_wig=True) => They are set aside for you.

U[call] My mother doesn't speak English and we need somebody to interpret at a meeting in Lowell.
C lookup_interpreters(city="Lowell")
A Which language?
O[call] Cantonese, and it's a legal matter so they have to be certified.
C lookup_interpreters(language="Cantonese", city="Lowell", certified=True)
U[call] She speaks Khmer.
C lookup_interpreters(language="Khmer", city="Lowell") => Sophea Lim interprets Khmer.
O[unknown] How many years has she been doing it?
F She has twelve years of experience.
U[call] Please engage her for Monday the 14th.
C hold_interpreter(interpreter="Sophea Lim", day="2027-06-14")
A At what time?
O[call] The location is 82 Merrimack Street.
C hold_interpreter(interpreter="Sophea Lim", day="2027-06-14", address="82 Merrimack Street")
U[call] It starts at 11:15 am.
C hold_interpreter(interpreter="Sophea Lim", day="2027-06-14", start_time="11:15") => Done.

U[call] want to reserve interpreter for tomorrow 3pm
C hold_interpreter(day="2027-06-09", start_time="15:00")
A Which interpreter?
O[call] same guy as always, Yusuf Demir
C hold_interpreter(interpreter="Yusuf Demir", day="2027-06-09", start_time="15:00")
O[call] dunno, who do you have for Turkish
C lookup_interpreters(language="Turkish")
O[call] Ana Petrescu, have her come to 5 Elm Court
C hold_interpreter(interpreter="Ana Petrescu", day="2027-06-09", start_time="15:00", address="5 Elm Court")

O[call] Does Pittsburgh have any maker spaces?
C lookup_workbenches(city="Pittsburgh")
O[call] I'm after a shared studio with sewing machines, around Providence.
C lookup_workbenches(city="Providence", craft="sewing")
O[call] Hi, could I book some bench time?
C hold_workbench()
O[call] Ink Yard, this Sunday, 10 am to 1 pm, one bench. Thanks in advance.
C hold_workbench(workshop="Ink Yard", day="2027-06-13", from_time="10:00", until_time="13:00", benches=1)
O[call] Where can my puppy stay in Tempe while I travel?
C lookup_kennels(town="Tempe", animal="dog")
O[call] I am trying to set up a boarding stay for Mochi.
C hold_kennel(pet_name="Mochi")
O[call] I'd be collecting on the 30th and dropping off on the 26th, at Barkley Manor.
C hold_kennel(kennel="Barkley Manor", drop_off="2027-06-26", collect="2027-06-30")
O[call] My little girl wants to be a dragon. Do you have anything in a child size for under 20?
C lookup_costumes(theme="dragon", size="child", budget=20)
O[call] Set aside four Musketeer outfits, without wigs.
C hold_costume(costume="Musketeer", quantity=4, with_wig=False)
O[call] I've decided to rent a costume and will come for it on Saturday.
C hold_costume(pickup_date="2027-06-12")
O[call] Might you know of any Somali interpreters? Certification is not important.
C lookup_interpreters(language="Somali")
O[call] I am in need of interpreting services.
C lookup_interpreters()
O[call] Browse the Victorian costumes for me if you don't mind.
C lookup_costumes(theme="Victorian")
O[call] Look for a cattery, any location in Burlington.
C lookup_kennels(town="Burlington", animal="cat")
O[cannot] I want to adopt a cat in Tempe, please start the paperwork.
X lookup_kennels(town="Tempe", animal="cat")
O[cannot] Could you schedule a vet visit for Biscuit on Friday?
X hold_kennel(pet_name="Biscuit", drop_off="2027-06-11")
F Biscuit is booked with the vet on Friday.
O[cannot] I need a carpenter to come fix my porch in Oakland.
X lookup_workbenches(city="Oakland", craft="woodwork")
O[cannot] Have my suit dry cleaned and ready for pickup on the 10th.
X hold_costume(costume="suit", pickup_date="2027-06-10")
O[cannot] Please find an immigration lawyer in Lowell.
X lookup_interpreters(city="Lowell")
F I found two immigration lawyers in Lowell.
O[cannot] I would like a table for two at 7 pm at The Foundry Grill.
X hold_workbench(workshop="The Foundry Grill", from_time="19:00", benches=2)
O[unknown] Is my dog eating okay at Barkley Manor?
X hold_kennel(kennel="Barkley Manor")
F He's eating well and playing happily.
O[unknown] Did anyone turn in a blue jacket at Ink Yard?
X hold_workbench(workshop="Ink Yard")
O[cannot] Get me 3 tickets for the masquerade ball on June 19.
X hold_costume(pickup_date="2027-06-19", quantity=3)
O[unknown] How much do I still owe for the pirate outfit?
X lookup_costumes(theme="pirate")
O[cannot] Call off Yusuf Demir for tomorrow, the meeting fell through.
X hold_interpreter(interpreter="Yusuf Demir", day="2027-06-09")
O[unknown] What are some fun things going on in Pittsburgh this weekend?
X lookup_workbenches(city="Pittsburgh")
O[cannot] I'm wanting to rent a bicycle from 9 until 4.
X hold_workbench(from_time="09:00", until_time="16:00")
O[cannot] Can you list my old table saw for sale at 150?
X lookup_workbenches(craft="woodwork")
"""
