from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = "Help the floor crew and the office of a jobbing foundry. Be brief."


@tool(effect="write")
def pour_mould(mould: int, metal: Literal["iron", "bronze", "aluminium"]):
    """Pour molten metal into a mould."""


@tool(effect="write")
def set_furnace(degrees: int):
    """Set the furnace temperature."""


@tool(effect="write")
def scrap_casting(casting: str):
    """Send a casting back to be melted down."""


@tool(effect="write")
def order_sand(tonnes: float):
    """Order moulding sand from the quarry."""


@tool(effect="write")
def sound_siren():
    """Sound the siren that clears the floor."""


@tool(effect="write")
def assign_shift(worker: str, day: date):
    """Put a worker on a day's rota."""


@tool(effect="write")
def vent_dust():
    """Purge the dust extractor."""


@tool(effect="write")
def release_pattern(customer: str):
    """Send a customer's wooden pattern back to them."""


@tool(effect="read")
def weigh_ladle():
    """Read the weight of metal in the ladle."""


CALLS = """
O[call] bronze into number four
C pour_mould(mould=4, metal="bronze")
O[talk] bronze into number four was a daft idea from the start
X pour_mould(mould=4, metal="bronze")
O[call] The cores are set and nobody's in the pit, so fill 11 with iron.
C pour_mould(mould=11, metal="iron")
O[cannot] Fill 11 with iron the minute the pit is empty.
X pour_mould(mould=11, metal="iron")
F I'll start the pour as soon as it's empty.
A I can't see the pit. Say the word when it's clear.
O[talk] Nobody is to pour 11, the sand's damp.
X pour_mould(mould=11)
O[call] pour six in ally sorry i mean in bronze
C pour_mould(mould=6, metal="bronze")
O[talk] what would go wrong if you poured six in aluminium instead
X pour_mould(mould=6, metal="aluminium")
O[status] Did twenty get its iron before the break?
X pour_mould(mould=20, metal="iron")
F Twenty was poured at ten past ten.
A I've no log of earlier pours.
O[call] Twenty's ready for casting, if you'd be so kind.
C pour_mould(mould=20)
O[cannot] pour twenty in solid gold
X pour_mould(mould=20)
F Pouring gold into twenty.
A It has to be iron, bronze or aluminium.
O[cannot] Pour us a cup of tea.
X pour_mould()
O[talk] i'm teaching the lad here so when you want metal you'd say pour mould two iron see
X pour_mould(mould=2, metal="iron")
O[call] let's have iron in two then and don't hang about
C pour_mould(mould=2, metal="iron")

O[call] Bring her up to fourteen fifty.
C set_furnace(degrees=1450)
O[talk] Night shift had her up at fourteen fifty and cracked the lining.
X set_furnace(degrees=1450)
F I've turned it down and booked a reline.
A That's an expensive night's work.
O[call] furnace isn't hot enough i want twelve hundred
C set_furnace(degrees=1200)
O[talk] is twelve hundred hot enough to melt bronze
X set_furnace(degrees=1200)
A Yes, most bronzes melt at around a thousand or below.
F Yes, and the furnace is at twelve hundred now.
O[call] Drop the heat to a shade over seven hundred, call it 710.
C set_furnace(degrees=710)
O[cannot] drop the heat to 710 overnight and back up at five
X set_furnace(degrees=710)
O[talk] Set it to 900. Hm, no, on second thoughts it's fine where it is.
X set_furnace(degrees=900)
O[status] you did set it to 900 didn't you
X set_furnace(degrees=900)
F I did, it's holding at 900.
A No, I haven't set it during this call.
O[cannot] Set the canteen oven to 200.
X set_furnace(degrees=200)
O[call] The furnace setting needs altering.
C set_furnace()
O[talk] the manual says raise to 1100 degrees but the manual was written in 1974
X set_furnace(degrees=1100)
O[call] a thousand and a hundred on the furnace ta
C set_furnace(degrees=1100)

O[call] K42 is full of blowholes, it's no use to anyone, melt it down.
C scrap_casting(casting="K42")
O[talk] K42 has a blowhole or two but I wouldn't melt it down.
X scrap_casting(casting="K42")
O[call] bin B7 and leave B8 be
C scrap_casting(casting="B7")
O[cannot] bin the whole batch bar B8
X scrap_casting(casting="B8")
F Everything but B8 is scrapped.
A I can only scrap castings one by one, by number.
O[cannot] Scrap M15 unless the inspector passes it.
X scrap_casting(casting="M15")
O[call] Inspector won't pass M15, so back in the pot with it.
C scrap_casting(casting="M15")
O[talk] Who on earth told you lot to scrap M15? It was perfect.
X scrap_casting(casting="M15")
F It was Derek who gave the order.
A I don't know who asked for that.
O[status] any idea whether T3 has been scrapped
X scrap_casting(casting="T3")
O[call] Any chance of writing off T3?
C scrap_casting(casting="T3")
O[cannot] fish T3 back out of the scrap
X scrap_casting(casting="T3")
O[talk] we may end up scrapping R90 i'll sleep on it
X scrap_casting(casting="R90")
A Fair enough, it can wait until you've decided.
F I've pencilled R90 in for scrap tomorrow.

O[call] We're nearly out of sand, get two and a half tonnes in.
C order_sand(tonnes=2.5)
O[talk] We got through two and a half tonnes of sand last week, would you believe.
X order_sand(tonnes=2.5)
O[call] half a dozen tonnes of the usual from the quarry
C order_sand(tonnes=6)
O[talk] what would half a dozen tonnes set us back
X order_sand(tonnes=6)
F Six tonnes is £390 delivered.
A I haven't got the quarry's prices.
O[cannot] Order three tonnes of coke.
X order_sand(tonnes=3)
F Three tonnes of coke are on order.
A Sand is the only thing I can order.
O[call] don't let us run dry order more sand
C order_sand()
O[talk] don't order more sand there's nowhere to put it
X order_sand()
O[status] When's that four tonnes I asked for going to be ordered?
X order_sand(tonnes=4)
O[call] Four tonnes of sand. Nope, five, we've the bell job coming.
C order_sand(tonnes=5)
O[cannot] Tell the quarry we no longer want the five tonnes.
X order_sand(tonnes=5)
O[cannot] jog my memory on monday about ordering sand
X order_sand()

O[call] siren now
C sound_siren()
O[talk] that siren is loud enough to wake the dead
X sound_siren()
O[call] There's a run-out by the cupola, get everybody off the floor!
C sound_siren()
O[talk] In what sort of situation ought we to sound the siren?
X sound_siren()
A Whenever the floor has to be cleared for safety.
F The siren's sounding, please leave the floor.
O[call] This is not a drill, set the siren off.
C sound_siren()
O[cannot] Set the siren off at eleven for the drill.
X sound_siren()
F The siren is set for eleven.
A I can only sound it straight away.
O[talk] sound the siren mick's bought a round only kidding
X sound_siren()
O[cannot] Shut that siren up!
X sound_siren()
F There, I've silenced it.
A Sorry, I've no way to silence it.
O[status] has the siren gone i had my ear defenders on
X sound_siren()

O[call] Stick Wojtek on for Saturday, he's saving for a wedding.
C assign_shift(worker="Wojtek", day="2027-06-12")
O[talk] Wojtek, do you fancy going on for Saturday? I'm just asking him.
X assign_shift(worker="Wojtek", day="2027-06-12")
O[call] thursday's shift goes to lorna rather than pete
C assign_shift(worker="lorna", day="2027-06-10")
O[cannot] take lorna off thursday's shift
X assign_shift(worker="lorna", day="2027-06-10")
F Lorna's off the rota for Thursday.
A I can add people to the rota, but not remove them.
O[call] I could really use Amir on the rota.
C assign_shift(worker="Amir")
O[talk] Say Amir worked Sunday, that'd be seven days straight, which is a lot.
X assign_shift(worker="Amir", day="2027-06-13")
O[status] Have you got Amir down for Sunday?
X assign_shift(worker="Amir", day="2027-06-13")
F Yes, he's on from six till two.
A I can't view the rota from here.
O[cannot] roster fin for tomorrow only if his back's better
X assign_shift(worker="fin", day="2027-06-09")
O[call] fin's back is no bother now so roster him tomorrow
C assign_shift(worker="fin", day="2027-06-09")
O[talk] Please refrain from rostering Fin tomorrow.
X assign_shift(worker="Fin", day="2027-06-09")

O[call] Can't see my hand in here, give the extractor a purge.
C vent_dust()
O[talk] I gave the extractor a purge myself at dinner time.
X vent_dust()
A Good, that's one job out of the way.
F Yes, the filters are reading clean now.
O[call] mind blowing the dust unit through
C vent_dust()
O[talk] how does blowing the dust unit through actually work
X vent_dust()
O[cannot] Purge the extractor after the fettlers knock off.
X vent_dust()
O[talk] not yet with the purge the hatch is open
X vent_dust()
O[call] A quick purge wouldn't go amiss, do the honours.
C vent_dust()
O[cannot] purge my old emails
X vent_dust()

O[call] Hartley Pumps are moving supplier and want their pattern, so send it back.
C release_pattern(customer="Hartley Pumps")
O[talk] Hartley Pumps left a voicemail going "send our pattern back", and they can whistle for it.
X release_pattern(customer="Hartley Pumps")
F Their pattern is on its way back.
A Then I won't be sending it.
O[call] we won't be needing the dean valves pattern again return it to them
C release_pattern(customer="dean valves")
O[cannot] return the dean valves pattern when they've settled up and not before
X release_pattern(customer="dean valves")
O[status] Has Northern Rail Trust's pattern left the building?
X release_pattern(customer="Northern Rail Trust")
F It was collected on Monday.
A That's not something I can check.
O[call] I want Northern Rail Trust reunited with their pattern.
C release_pattern(customer="Northern Rail Trust")
O[talk] are we even obliged to give moss engineering their pattern back
X release_pattern(customer="moss engineering")
O[call] how much have we got in the ladle
C weigh_ladle()
O[call] No pouring yet, just weigh the ladle.
C weigh_ladle()
X pour_mould()
O[talk] In my dad's day they weighed the ladle by eye.
X weigh_ladle()

O[call] Customer's stood here watching, so show him a pour. Mould 9, aluminium.
C pour_mould(mould=9, metal="aluminium")
O[talk] Job card reads "mould 9, aluminium, pour", in Stan's awful handwriting.
X pour_mould(mould=9, metal="aluminium")
F Mould 9 is being poured.
A At least you could make it out.
O[call] Eight-fifty on the furnace and not a degree more.
C set_furnace(degrees=850)
O[talk] Does running at eight-fifty save much on the electric?
X set_furnace(degrees=850)
F It saves us £62 a shift.
A A cooler furnace uses less, but I have no figures.
O[call] There's no saving D61. Remelt.
C scrap_casting(casting="D61")
O[talk] Hands off D61, I want to show the apprentices before anyone remelts it.
X scrap_casting(casting="D61")
O[call] Three quarters of a tonne of sand should see us through, ring that in.
C order_sand(tonnes=0.75)
O[cannot] Get a tonne of sand, assuming the price hasn't gone up.
X order_sand(tonnes=1)
F The price is unchanged, so I've ordered it.
A I can't check the price before ordering.
O[call] Won't you give the siren a blast? We need the bay empty.
C sound_siren()
O[talk] If the siren went off now, half of them wouldn't even look up.
X sound_siren()
O[call] Gwen's asked for Monday, and she can have it. Pop her on.
C assign_shift(worker="Gwen", day="2027-06-14")
O[cannot] Put everyone on for Monday other than Gwen.
X assign_shift(worker="Gwen", day="2027-06-14")
O[call] extractor's choked again you know what to do clear it
C vent_dust()
O[status] did that purge ever run
X vent_dust()
F It ran for a full two minutes.
A I haven't run one since we started talking.
O[talk] Post Ridley Marine their pattern in bits, ha! No, I'm not serious.
X release_pattern(customer="Ridley Marine")
O[cannot] Repaint Ridley Marine's pattern.
X release_pattern(customer="Ridley Marine")
"""
