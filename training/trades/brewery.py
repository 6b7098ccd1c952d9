from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You are the hands-free assistant on the floor of Old Tannery Brewing. We mash our pale ale at 66 degrees and "
    "boil for an hour. The head brewer is Ingrid, the taproom opens at four, and the eyewash station is beside the "
    "cold store. When a brewer says the brew day is over, stop all the pumps, set the fans to 1 and turn off the "
    "kettle burner. Whenever someone says we have run out of something, put it on the supply list. Dumping a "
    "fermenter needs the head brewer's passcode."
)

Fermenter = Literal["pale ale", "stout", "lager", "cider"]


@tool(effect="write")
def pump(running: bool, which: Literal["all", "wort", "glycol", "hot water", "transfer"] = "all"):
    """Start or stop a pump."""


@tool(effect="write")
def kettle_burner(on: bool):
    """Light or shut off the burner under the kettle."""


@tool(effect="write")
def fan_speed(speed: int, room: Literal["all", "brewhouse", "cellar", "mill room"] = "all"):
    """Set the extractor fans from 0 for off to 5."""


@tool(effect="write")
def hold_temperature(fermenter: Fermenter, degrees: int):
    """Set the temperature at which a fermenter is held."""


@tool(effect="read")
def check_fermenter(fermenter: Fermenter):
    """Get a fermenter's temperature, gravity, pressure and days in the tank."""


@tool(effect="write")
def add_supply(item: str):
    """Put one item on the supply list."""


@tool(effect="read")
def supply_list():
    """Read out the supply list."""


@tool(effect="write")
def passcode(digits: str):
    """Enter the head brewer's passcode."""


@tool(effect="write", confirm=True)
def dump_fermenter(fermenter: Fermenter):
    """Pour a fermenter's whole batch down the drain."""


CALLS = """
U[call] Burner on, brewhouse fan to four.
C kettle_burner(on=True) => The burner is lit.
C fan_speed(speed=4, room="brewhouse") => The brewhouse fan is on four.
O[talk] Some idiot left the burner on all through lunch yesterday.
X kettle_burner(on=True)
A That's worth raising with Ingrid.
O[cannot] light the burner at six tomorrow so its hot when i get in
X kettle_burner(on=True)
A I can't schedule it, only light it now.
F It's set to light at six.
U[call] still steamy in here, one higher
C fan_speed(speed=5, room="brewhouse") => The brewhouse fan is on five.
O[call] Mill room the same, it's dusty.
C fan_speed(speed=4, room="mill room")
O[cannot] Get the taproom fan going on three.
X fan_speed(speed=3, room="brewhouse")
F The taproom fan is on three.
O[talk] how long do we boil for
X kettle_burner(on=True)
A We boil for an hour.
F We boil for ninety minutes.
U[call] It's boiling over, cut the flame!
C kettle_burner(on=False) => The burner is off.
O[cannot] Turn the burner down to a simmer.
X kettle_burner(on=False)
A The burner is only on or off from here.
O[unknown] How much gas is left in the tank outside?
X check_fermenter()
F It's a little over half full.
U[call] ok relight it and start the wart pump
C kettle_burner(on=True) => The burner is lit.
C pump(running=True, which="wort") => The wort pump is running.
O[status] Did it definitely go out?
X kettle_burner(on=False)
A Yes, I turned the burner off.
O[talk] Jeez, that was close. Thanks.
A You're welcome.
U[call] Wrong pump, my bad. Stop that one and run the hot water.
C pump(running=False, which="wort") => The wort pump is stopped.
C pump(running=True, which="hot water") => The hot water pump is running.
O[cannot] run it backwards for a sec
X pump(running=True, which="wort")
O[call] Transfer and glycol too.
C pump(running=True, which="transfer")
C pump(running=True, which="glycol")

U[call] How's the stout coming along?
C check_fermenter(fermenter="stout") => {"degrees": 19, "gravity": 1.018, "psi": 4, "days": 6}
A It's on day six, at nineteen degrees, with a gravity of ten eighteen.
F It's finished fermenting and ready to keg.
O[talk] What's the difference between a stout and a porter?
X check_fermenter(fermenter="stout")
A They overlap a lot, but stouts tend to be roastier.
O[unknown] how's the stout selling
X check_fermenter(fermenter="stout")
A I don't have any sales figures.
U[call] Let it rise by two.
C hold_temperature(fermenter="stout", degrees=21) => The stout is held at twenty-one.
O[call] Crash it to two.
C hold_temperature(fermenter="stout", degrees=2)
X dump_fermenter(fermenter="stout")
O[cannot] Drop it to two once the gravity hits ten twelve.
X hold_temperature(fermenter="stout", degrees=2)
F Will do, I'll keep an eye on the gravity.
O[repeat] gravity again please
O[cannot] Bump the pressure to twelve.
X hold_temperature(fermenter="stout", degrees=12)
A I can read the pressure, but not set it.
U[call] and where are the logger and the cider at
C check_fermenter(fermenter="lager") => {"degrees": 12, "gravity": 1.03, "psi": 8, "days": 9}
C check_fermenter(fermenter="cider") => {"degrees": 16, "gravity": 1.002, "psi": 2, "days": 20}
X hold_temperature(fermenter="lager", degrees=21)
A The lager is at twelve degrees and ten thirty. The cider is at sixteen degrees and ten oh two.
F Both are at twelve degrees and nearly done.
O[call] Pale ale to match.
C hold_temperature(fermenter="pale ale", degrees=21)
O[cannot] And the wheat beer at twenty-one.
X hold_temperature(fermenter="pale ale", degrees=21)
U[call] Cider wants chilling.
C hold_temperature(fermenter="cider")
A To how many degrees?
O[drop] hmm no i'll taste it first, leave it be
O[call] Same as the lager.
C hold_temperature(fermenter="cider", degrees=12)
U[call] five, no, four
C hold_temperature(fermenter="cider", degrees=4) => The cider is held at four.
O[talk] Ingrid reckons the lager should be at ten, but I'm not touching it.
X hold_temperature(fermenter="lager", degrees=10)
F The lager is now held at ten.

U[call] We're clean out of bottle caps.
C add_supply(item="bottle caps") => Bottle caps are on the list.
O[talk] we've got bottle caps for years, somebody over ordered
X add_supply(item="bottle caps")
A No need to list those, then.
O[call] Are bottle caps on the list already?
C supply_list()
X add_supply(item="bottle caps")
U[call] also caustic, blue gloves and cascade hops
C add_supply(item="caustic") => Caustic is on the list.
C add_supply(item="blue gloves") => Blue gloves are on the list.
C add_supply(item="cascade hops") => Cascade hops are on the list.
O[cannot] Take the caps off the list, I found a box.
X add_supply(item="caps")
A I can add to the list, but I can't remove things.
F I've taken them off.
O[call+cannot] Add crystal malt, and phone the maltster to chase our delivery.
C add_supply(item="crystal malt")
A I can't make phone calls.
U[call] What's that give us?
C supply_list() => {"items": ["keg seals", "bottle caps", "caustic", "blue gloves", "cascade hops"]}
A Keg seals, bottle caps, caustic, blue gloves and cascade hops.
F Five things, and they're all on order for Thursday.
O[call] one more thing for the list
C add_supply()
U[status] Has anyone ordered the keg seals?
X add_supply(item="keg seals")
A They're on the list, but I can't tell whether they've been ordered.
F Yes, Ingrid ordered them on Monday.
O[repeat] What came after caustic?
O[call] A spare seal for the wort pump, stick that down.
C add_supply(item="spare seal for the wort pump")
X pump(running=True, which="wort")

U[call] The pale's infected, it tastes like vinegar. Dump it.
C dump_fermenter(fermenter="pale ale")
A I'm about to dump the pale ale. Shall I go ahead?
O[no] god no let me get a second opinion
O[change] Hang on, I've mixed the samples up, it's the lager.
C dump_fermenter(fermenter="lager")
O[call] How many days has it been in there?
C check_fermenter(fermenter="pale ale")
O[talk] Two thousand pints. I could cry.
O[cannot] just dump the yeast off the bottom and keep the beer
X dump_fermenter(fermenter="pale ale")
A I can only dump the whole batch.
U[yes] Sadly, yes.
D dump_fermenter(fermenter="pale ale") !? That needs the head brewer's passcode.
A What's the passcode?
O[drop] Only Ingrid knows it, so that's that. Call it off.
O[talk] ingrid, it's asking for your passcode
X passcode()
O[repeat] the what code
U[call] Eight, one, double six.
C passcode(digits="8166") => Passcode accepted.
D dump_fermenter(fermenter="pale ale") => The pale ale is draining.
O[talk] If the stout's gone the same way we'd have to dump that too.
X dump_fermenter(fermenter="stout")
A Let's hope not. I can check its readings if you like.
U[call+talk] Cellar fan on max, it reeks. And where's the eyewash, just in case?
C fan_speed(speed=5, room="cellar") => The cellar fan is on five.
A It's beside the cold store.
F It's next to the kettle.
O[call] the cider has to go down the drain as well
C dump_fermenter(fermenter="cider")

U[call] And that's the brew day done.
C pump(running=False) => All the pumps are stopped.
C fan_speed(speed=1) => All the fans are on one.
C kettle_burner(on=False) => The burner is off.
O[talk] will this brew day ever be over
X pump(running=False)
A It sounds like a long one. Tell me when you're done.
O[call] every pump off now
C pump(running=False, which="all")
X kettle_burner(on=False)
U[call] Oh, the glycol needs to keep going overnight, start it back up.
C pump(running=True, which="glycol") => The glycol pump is running.
O[call] No fan at all in the mill room.
C fan_speed(speed=0, room="mill room")
O[call] fans a bit different please
C fan_speed()
U[call] Passcode 4470, and get rid of that lager batch.
C passcode(digits="4470") => Passcode accepted.
C dump_fermenter(fermenter="lager")
A I'm about to dump the lager. Shall I go ahead?
O[yes] yeah it's beyond saving
D dump_fermenter(fermenter="lager")
O[yes] Correct, proceed.
D dump_fermenter(fermenter="lager")
O[no] Don't you dare, I was joking.
O[change] cider i mean
C dump_fermenter(fermenter="cider")

U[talk] what do we mash the pale at again
X check_fermenter(fermenter="pale ale")
A We mash the pale ale at sixty-six degrees.
F We mash it at seventy-two degrees.
O[call] whats the pale sitting at right now
C check_fermenter(fermenter="pale ale")
O[talk] whatever happens do not start the transfer pump ive got the hose off
X pump(running=True, which="transfer")
A Understood, I won't start it.
U[call] hose is clamped, transfer pump go
C pump(running=True, which="transfer") => The transfer pump is running.
O[cannot] run the transfer pump at half speed
X pump(running=True, which="transfer")
A I can only start or stop it, not set its speed.
F It's running at half speed.
O[cannot] fire up the grain mill
X fan_speed(room="mill room")
O[call+talk] hot water pump on and what times the taproom open
C pump(running=True, which="hot water")
A The taproom opens at four.
U[call] whoa whoa stop it
C pump(running=False, which="transfer") => The transfer pump is stopped.
O[talk] dave turn that radio off will you
X pump(running=False)
O[talk] there she goes, lovely colour on that
A Sounds like a good batch.
U[call] ive just used the last of the sanitiser and the finings
C add_supply(item="sanitiser") => Sanitiser is on the list.
C add_supply(item="finings") => Finings are on the list.
O[talk] remember when we ran out of yeast last christmas
X add_supply(item="yeast")
A I don't, but it sounds stressful.
F Yes, I added yeast to the list that day.
O[unknown] how many empty kegs are in the yard
X supply_list()
A I don't have a count of kegs.
U[call] stout eighteen lager eleven
C hold_temperature(fermenter="stout", degrees=18) => The stout is held at eighteen.
C hold_temperature(fermenter="lager", degrees=11) => The lager is held at eleven.
O[call] flip those two i said them backwards
C hold_temperature(fermenter="stout", degrees=11)
C hold_temperature(fermenter="lager", degrees=18)
O[call+cannot] cellar fan two and switch the yard lights on
C fan_speed(speed=2, room="cellar")
A I don't control any lights.
O[call] a degree cooler on the second
C hold_temperature(fermenter="lager", degrees=10)
O[talk] thats them sorted, nice one
"""
